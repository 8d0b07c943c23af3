import { TIDE_TURNS } from '../../../src/shared/content/damage';
import { type Cells, elevationAt, isStairsDown, terrainAt } from '../../../src/shared/grid/cells';
import { NO_CELL } from '../../../src/shared/grid/grid';
import { cellsWithin, directionToward, distance, neighbour } from '../../../src/shared/grid/hex';
import { whole } from '../../../src/shared/protocol/schemas';
import { blast } from '../../game/rules/combat/shapes';
import { shiftGround } from '../../game/rules/ground/reshaping';
import { stir } from '../../game/rules/ground/terrain';
import { cue, sayOf } from '../../game/rules/narration/cues';
import { saved } from '../../game/state/fields';
import type { Hooks } from '../../game/state/hooks';
import { UNIT, type Unit } from '../../game/state/unit';
import { heroSees, isInPlay, seesHero, type World } from '../../game/state/world';
import { crack } from '../terrain/ledge';
import { setDown } from '../terrain/loose';

// How each guardian changes its arena. Whatever can hurt is marked a turn ahead, like any other ground.

const DAIS_RADIUS = 3;
const SHORE_RADIUS = 3;
const CHANNEL_CELLS = 4;

const ownOf = UNIT.extend({
  /** The turns for which a guardian has been working on its arena. */
  arenaTurns: saved(whole(), 0),
});

type Work = (world: World, guardian: Unit, round: number) => void;

export const ARENA_TRAITS = {
  // Only one ring falls, because on a smaller dais the hero has no room to get round the King's sweep.
  collapses: every(1, (world, guardian, round) => {
    if (round > 0) return;
    const { cells } = world.ground;
    const isStairs = (cell: number): boolean => isStairsDown(cells, cell);
    const centre = cellsWithin(cells, guardian.cell, DAIS_RADIUS + 2).find(isStairs) ?? guardian.cell;
    const cracks = circle(cells, centre, DAIS_RADIUS).filter((cell) => crack(world, cell));
    if (cracks.length > 0) sayOf(world, guardian, 'stamps, and a ring of the floor cracks', 'warning');
  }),

  heaps: every(2, (world, guardian) => {
    const mound = blast(world.ground.cells, guardian.cell);
    sayOf(world, guardian, 'raises the ground around it', 'warning');
    for (const cell of mound) shiftGround(world, cell, 1);
  }),

  floods: every(TIDE_TURNS, (world, guardian) => {
    const { cells } = world.ground;
    const isWet = (cell: number): boolean =>
      terrainAt(cells, cell).material === 'water' || terrainAt(cells, cell).ground === 'shoal';
    const shore = cellsWithin(cells, guardian.cell, SHORE_RADIUS).filter(
      (cell) =>
        isPlainGround(world, cell) && (cell === guardian.cell || cellsWithin(cells, cell, 1).some(isWet)),
    );
    const lowest = Math.min(...shore.map((cell) => elevationAt(cells, cell)));
    if (shore.length > 0) sayOf(world, guardian, 'calls the sea, and the shore sinks', 'warning');
    for (const cell of shore.filter((other) => elevationAt(cells, other) === lowest)) {
      shiftGround(world, cell, -1);
      stir(world, cell, 'shoal');
    }
  }),

  sows: every(2, (world, guardian) => {
    const { cells } = world.ground;
    const { hero } = world;
    const gap = distance(cells, guardian.cell, hero.cell);
    const behind = cellsWithin(cells, hero.cell, 2).filter(
      (cell) => distance(cells, guardian.cell, cell) > gap && isPlainGround(world, cell),
    );
    if (behind.length > 0) sayOf(world, guardian, 'grows briars behind you', 'warning');
    for (const cell of behind) {
      shiftGround(world, cell, 1);
      stir(world, cell, 'growth');
    }
  }),

  pours: every(3, (world, guardian) => {
    const { cells } = world.ground;
    const way = directionToward(cells, guardian.cell, world.hero.cell);
    const channel = Array.from({ length: CHANNEL_CELLS }, (_, index) =>
      neighbour(cells, guardian.cell, way, index + 1),
    ).filter((cell) => cell !== NO_CELL && isPlainGround(world, cell));
    if (channel.length > 0) sayOf(world, guardian, 'opens a glowing seam in the floor', 'warning');
    for (const cell of channel) stir(world, cell, 'seam');
  }),

  bombards: every(3, (world, guardian) => {
    const { cells } = world.ground;
    const gapTo = (cell: number): number => distance(cells, guardian.cell, cell);
    const furthestFirst = circle(cells, world.hero.cell, 2).sort(
      (first, second) => gapTo(second) - gapTo(first),
    );
    const to = setDown(
      world,
      'litKeg',
      furthestFirst.filter((cell) => heroSees(world, cell)),
    );
    if (to === undefined) return;
    cue(world, { type: 'missile', from: guardian.cell, to, lobbed: true });
    sayOf(world, guardian, 'tosses a lit keg', 'warning');
  }),
} satisfies Record<string, Hooks>;

/** Does some work in one of every so many turns in which a guardian hunts with the hero in sight. */
function every(turns: number, work: Work): Hooks {
  return {
    onMonsterTurn(): void {
      const { world, owner } = this;
      if (!owner.pursuit || !seesHero(world, owner)) return;
      const count = ownOf(owner).arenaTurns++;
      if (count % turns === 0) work(world, owner, count / turns);
    },
  };
}

function circle(cells: Cells, centre: number, radius: number): number[] {
  return cellsWithin(cells, centre, radius).filter((cell) => distance(cells, centre, cell) === radius);
}

function isPlainGround(world: World, cell: number): boolean {
  return isInPlay(world, cell) && terrainAt(world.ground.cells, cell).isBareFloor;
}
