import { type FloorRequest, resolveParameters } from '../../src/shared/generator';
import { normaliseSeed } from '../../src/shared/seed';
import { Random } from '../random';
import { removeDeadEnds } from './dead-ends';
import { Draft } from './draft';
import { dress } from './dressing';
import type { Floor, Observer } from './floor';
import { growFeatures } from './grow';
import { addHazards } from './hazards';
import { placeInhabitants } from './inhabitants';
import { closeLoops } from './loops';
import { addMasonry } from './masonry';
import { raiseGround } from './relief';
import { layRoads } from './roads';
import { placeStairs } from './stairs';
import { placeTreasure } from './treasure';
import { raiseWalls } from './walls';

/** Goes up whenever a seed's floor changes. */
export const GENERATOR_VERSION = 1;

const PASSES: readonly [caption: string, pass: (draft: Draft) => void][] = [
  ['Ledges, terraces and pits', raiseGround],
  ['Pools and brinks', addHazards],
  ['Pillars and parapets', addMasonry],
  ['Roads', layRoads],
  ['Clutter, tall growth and doors', dress],
  ['Walls', raiseWalls],
  ['Stairs, far apart', placeStairs],
  ['Shrines and caches', placeTreasure],
  ['Inhabitants', placeInhabitants],
];

/** Layouts may be tried until they have covered this many cells in all, so a large map gets only one. */
const LAYOUT_BUDGET = 100_000;
/** Of the whole map, in per cent. Pools and pillars will take a little of it. */
const LEAST_OPEN_SHARE = 25;

/** The floor of a seed at a depth. Refuses impossible parameters by name. */
export function generateFloor(request: FloorRequest, observer?: Observer): Floor {
  const draft = layOut(request, observer);
  for (const [caption, pass] of PASSES) {
    pass(draft);
    draft.report?.(caption);
  }
  const places = new Map(draft.rooms.map((room, place) => [room, place]));
  return {
    cells: draft.cells,
    units: draft.units,
    stairsUp: draft.stairsUp,
    stairsDown: draft.stairsDown,
    rooms: draft.rooms.map(({ shape, cells }) => ({ name: shape.name, cells })),
    corridors: draft.corridors.map(({ cells, rooms: [from, to] }) => ({
      cells,
      rooms: [places.get(from) as number, places.get(to) as number],
    })),
  };
}

/** Rooms and corridors. A poor layout is thrown away, unless the parameters seem to allow no better. */
function layOut({ seed, depth, parameters: given }: FloorRequest, observer?: Observer): Draft {
  const parameters = resolveParameters(depth, given);
  const area = parameters.columns * parameters.rows;
  const name = [GENERATOR_VERSION, normaliseSeed(seed), depth];
  const attempt = (number: number, watcher?: Observer): Draft => {
    const draft = new Draft(depth, parameters, Random.named(...name, number), watcher);
    growFeatures(draft);
    closeLoops(draft);
    removeDeadEnds(draft);
    return draft;
  };

  let best = { draft: attempt(0), number: 0 };
  for (let number = 1; faults(best.draft) > 0 && number * area < LAYOUT_BUDGET; number++) {
    const draft = attempt(number);
    if (faults(draft) < faults(best.draft)) best = { draft, number };
  }
  // An observer is shown only the layout that was kept.
  return observer ? attempt(best.number, observer) : best.draft;
}

/** Zero for a good layout. Having no loop counts for more than the rest together. */
function faults({ rooms, corridors, arena, cells }: Draft): number {
  const open = rooms.reduce((sum, room) => sum + room.cells.length, 0);
  const hasNoLoop = corridors.length < rooms.length;
  const isCramped = open * 100 < cells.words.length * LEAST_OPEN_SHARE;
  const isTrap = arena !== null && arena.doorways.length < 2;
  return 3 * Number(hasNoLoop) + Number(isCramped) + Number(isTrap);
}
