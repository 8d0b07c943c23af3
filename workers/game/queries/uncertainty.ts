import { MONSTER_NAMES, MONSTERS } from '../../../src/shared/content/monsters';
import {
  type Cells,
  elevationAt,
  Fog,
  fogAt,
  isWalkable,
  LAYERS,
  terrainAt,
  withLayer,
} from '../../../src/shared/grid/cells';
import { cellsWithin } from '../../../src/shared/grid/hex';
import { Terrain } from '../../../src/shared/grid/terrain-table';
import { canSee } from '../../map/sight';
import { admit, createMonster } from '../ai/mind';
import { isKnown } from '../rules/ground-memory';
import { observe } from '../rules/sightings';
import type { Unit } from '../state/unit';
import { heroSees, SIGHT_RADIUS, simulate, type World } from '../state/world';

// Whether something unseen could change an outcome is found by supposing it there, and running the rules again.

const STURDY = 99;
/** What the unknown cells beside known ground might be. */
const UNKNOWN_TERRAINS = [Terrain.wall, Terrain.floor, Terrain.chasm];
/** A stranger can bring the cells round it into play, as by bursting. This many such links are followed. */
const LONGEST_CHAIN = 2;

/** One way that things could turn out, and the cells at which something unseen would make it so. */
export interface Possibility<Outcome> {
  readonly outcome: Outcome;
  readonly cells: readonly number[];
}

/** Notes each cell that the rules look for a unit on. */
class WatchedOccupants extends Map<number, Unit> {
  readonly asked = new Set<number>();

  override get(cell: number): Unit | undefined {
    this.asked.add(cell);
    return super.get(cell);
  }

  override has(cell: number): boolean {
    return this.get(cell) !== undefined;
  }
}

/**
 * The outcomes of `finish` for each thing that might be hidden. `walk` is the path that the hero has walked
 * since the known world was made; or null if a turn has passed, so that cells seen empty may no longer be.
 */
export function possibilities<Outcome>(
  known: World,
  walk: readonly number[] | null,
  finish: (world: World) => Outcome,
): Possibility<Outcome>[] {
  const { cells } = known.ground;
  const found: Possibility<Outcome>[] = [];
  const isHidden = (cell: number): boolean => {
    const occupant = known.occupants.get(cell);
    const wasSeen =
      fogAt(cells, cell) === Fog.inSight || walk?.some((step) => canSee(cells, step, cell, SIGHT_RADIUS));
    const isSure = walk !== null && (wasSeen || occupant?.lastSeen !== undefined);
    return isWalkable(cells, cell) && !isSure && !heroSees(known, cell);
  };

  /** Returns the hidden cells that the rules then asked about. */
  const suppose = (
    blamed: readonly number[],
    occupied: readonly number[],
    stranger?: Partial<Unit>,
  ): number[] => {
    const occupants = new WatchedOccupants();
    const supposing = (world: World): Outcome => {
      for (const cell of occupied) replaceOccupant(world, cell, stranger);
      observe(world);
      occupants.asked.clear();
      return finish(world);
    };
    found.push({ outcome: simulate(known, supposing, occupants), cells: blamed });
    return [...occupants.asked].filter((cell) => !occupied.includes(cell) && isHidden(cell));
  };

  const supposeStrangers = (unknown: readonly number[]): void => {
    const hidden = suppose(unknown, []);
    for (const cell of hidden) {
      if (known.occupants.has(cell)) suppose([cell], [cell]);
      for (const stranger of strangersOn(known)) {
        let chain = [cell];
        for (let links = 0, more = chain; links < LONGEST_CHAIN && more.length > 0; links++) {
          more = suppose([cell], chain, stranger).filter((other) => !hidden.includes(other));
          chain = [...chain, ...more];
        }
      }
    }
  };

  supposeStrangers([]);
  const frontier = frontierNear(cells, known.hero.cell);
  for (const terrain of frontier.size > 0 ? UNKNOWN_TERRAINS : []) {
    known.ground.tentatively(() => {
      for (const [cell, elevation] of frontier) known.ground.set(cell, supposedWord(terrain, elevation));
      supposeStrangers([...frontier.keys()]);
    });
  }
  return found;
}

/** Between them, these react to a blow or a push in every way that a monster on this floor could. */
function strangersOn({ run, floor, content, monsters }: World): Partial<Unit>[] {
  const kinds = Object.values(MONSTERS).filter(
    ({ depths, isUnique }) => !isUnique && (run.ruleset.floors === 'map' || depths[0] <= run.depth),
  );
  const traits = [...new Set(kinds.flatMap((kind) => kind.traits ?? []))];
  // Only a trait that acts on a wound could make its death differ from a plain one's.
  const frail = {
    health: 1,
    traits: traits.filter((trait) => content.traits[trait].onWound ?? content.traits[trait].onKill),
  };
  // The keeper's death can end the run, which may hide what another's would do, so it is supposed apart.
  const isKeeperLost = !floor.stairsOpen && monsters.holding('keeper').length === 0;
  const keepers: Partial<Unit>[] = isKeeperLost ? [{ ...frail, keeper: true }] : [];
  return [{ health: STURDY, traits: [] }, { health: STURDY, traits }, frail, ...keepers];
}

/** Takes away a remembered sleeper, and puts a stranger there if one is given. */
function replaceOccupant(world: World, cell: number, stranger?: Partial<Unit>): void {
  const sleeper = world.occupants.get(cell);
  if (sleeper) world.monsters.remove(sleeper);
  world.occupants.delete(cell);
  if (!stranger) return;
  const keeper = (stranger.keeper && world.monsters.holding('keeper').length === 0) || undefined;
  admit(world, { ...createMonster(MONSTER_NAMES[0], cell, 0), ...stranger, keeper }, 'asleep');
}

/** The unknown cells beside open ground, each with the elevation of that ground. */
function frontierNear(cells: Cells, centre: number): Map<number, number> {
  const frontier = new Map<number, number>();
  for (const cell of cellsWithin(cells, centre, SIGHT_RADIUS)) {
    if (isKnown(cells, cell)) continue;
    const open = cellsWithin(cells, cell, 1).find((near) => {
      const { walkable, lethal } = terrainAt(cells, near);
      return walkable || lethal;
    });
    if (open !== undefined) frontier.set(cell, elevationAt(cells, open));
  }
  return frontier;
}

function supposedWord(terrain: number, elevation: number): number {
  return withLayer(
    withLayer(withLayer(0, LAYERS.terrain, terrain), LAYERS.elevation, elevation),
    LAYERS.fog,
    Fog.remembered,
  );
}
