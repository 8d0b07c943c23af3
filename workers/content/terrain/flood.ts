import { TIDE_TURNS } from '../../../src/shared/content/damage';
import { TERRAINS, type TerrainName } from '../../../src/shared/content/terrain';
import { LAYERS, terrainAt } from '../../../src/shared/grid/cells';
import { cellsWithin, distance } from '../../../src/shared/grid/hex';
import { Terrain } from '../../../src/shared/grid/terrain-table';
import { whole } from '../../../src/shared/protocol/schemas';
import { harm } from '../../game/rules/combat/damage';
import { settleWounds } from '../../game/rules/combat/wounds';
import { canBlock, shiftGround } from '../../game/rules/ground/reshaping';
import { react, stir } from '../../game/rules/ground/terrain';
import { brinkOf, holdsOn } from '../../game/rules/movement/push';
import { say, showImpact } from '../../game/rules/narration/cues';
import { saved } from '../../game/state/fields';
import type { HazardHooks, Hooks, Threat } from '../../game/state/hooks';
import { FLOOR_STATE } from '../../game/state/run-state';
import { isInPlay, isThreatened, reshape, unitsOn, type World } from '../../game/state/world';

// Ground that turns into a pit: shoals under the tide, and seams that melt.

/** The tide comes in no further from the hero than this. Patrols beyond it stand still, and could not get clear. */
const TIDE_RADIUS = 12;
const TIDAL: readonly TerrainName[] = ['shoal', 'tidewater'];

const ownOf = FLOOR_STATE.extend({
  /** The turns since the tide went out. */
  tide: saved(whole(0, 2 * TIDE_TURNS - 1), 0),
});

export const shoal: HazardHooks = {
  threat: (world, cell) =>
    ownOf(world.floor).tide === TIDE_TURNS - 1 && isNearHero(world, cell) ? floodOf(cell, 'tidewater') : null,
  onDue(world, cells): void {
    say(world, 'The tide comes in.');
    flood(world, cells, 'tidewater');
  },
};

export const tidewater: HazardHooks = {
  threat: (world, cell) =>
    ownOf(world.floor).tide === 2 * TIDE_TURNS - 1 ? { ...floodOf(cell, 'tidewater'), cells: [] } : null,
  onDue(world, cells): void {
    say(world, 'The tide goes out.');
    for (const cell of cells) stir(world, cell, 'shoal');
  },
};

export const seam: HazardHooks = {
  threat: (_world, cell) => floodOf(cell, 'lava'),
  onDue(world, cells): void {
    say(world, 'The seam melts into lava.');
    for (const cell of cells) reshape(world, cell, LAYERS.surface, 0);
    for (const cell of flood(world, cells, 'lava')) {
      shiftGround(world, cell, -1);
      for (const near of cellsWithin(world.ground.cells, cell, 1)) react(world, near, 'onBurn');
    }
  },
};

/** The tide advances only in a fight, so the player never waits for it. Once marked, it turns even if the fight ends. */
export const tide: Hooks = {
  onDoorsShut(): void {
    ownOf(this.world.floor).tide = 0;
  },
  onMonsterPhase(): void {
    const { world } = this;
    const hasTurned = ownOf(world.floor).tide % TIDE_TURNS === TIDE_TURNS - 1;
    if (hasTurned || (isThreatened(world) && isTidal(world)))
      ownOf(world.floor).tide = (ownOf(world.floor).tide + 1) % (2 * TIDE_TURNS);
  },
  modifyStatuses(statuses): void {
    const { world } = this;
    const turns = TIDE_TURNS - (ownOf(world.floor).tide % TIDE_TURNS);
    if (isThreatened(world) && isTidal(world))
      statuses.push({ name: ownOf(world.floor).tide < TIDE_TURNS ? 'tideRises' : 'tideFalls', turns });
  },
};

function isNearHero({ ground, hero }: World, cell: number): boolean {
  return distance(ground.cells, hero.cell, cell) <= TIDE_RADIUS;
}

function isTidal(world: World): boolean {
  const { cells, restless } = world.ground;
  return restless.some(
    (cell) =>
      TIDAL.includes(terrainAt(cells, cell).ground) && isInPlay(world, cell) && isNearHero(world, cell),
  );
}

function floodOf(cell: number, pit: TerrainName): Threat {
  const { name } = TERRAINS[pit];
  return {
    cells: [cell],
    blowTo: (victim) =>
      holdsOn(victim)
        ? brinkOf(`caught by the ${name}`)
        : { kind: 'pit', amount: victim.health, phrase: `swallowed by the ${name}` },
  };
}

/** Hits every unit on the cells, and then floods each cell that would not block the only route. Returns the flooded cells. */
function flood(world: World, cells: readonly number[], pit: TerrainName): number[] {
  showImpact(world, cells);
  for (const victim of unitsOn(world, cells)) harm(world, victim, floodOf(victim.cell, pit).blowTo(victim));
  settleWounds(world);
  const taken: number[] = [];
  // Flooding one cell can make it safe to flood its neighbour, so this repeats until nothing changes.
  for (let count = -1; count < taken.length; ) {
    count = taken.length;
    for (const cell of cells) {
      if (!canBlock(world, cell)) continue;
      reshape(world, cell, LAYERS.terrain, Terrain[pit]);
      taken.push(cell);
    }
  }
  return taken;
}
