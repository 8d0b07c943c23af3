import { type FloorRequest, GENERATOR_VERSION, resolveParameters } from '../../src/shared/protocol/generator';
import { normaliseSeed } from '../../src/shared/seed';
import { Random } from '../random';
import { removeDeadEnds } from './dead-ends';
import { Draft } from './draft';
import { dress } from './dressing';
import type { Floor, Observer } from './floor';
import { growFeatures } from './grow';
import { addBrinks, addPools, fillBasins } from './hazards';
import { placeInhabitants } from './inhabitants';
import { closeLoops } from './loops';
import { addMasonry } from './masonry';
import { raiseGround } from './relief';
import { layRoads } from './roads';
import { placeStairs } from './stairs';
import { placeTreasure } from './treasure';
import { raiseWalls } from './walls';

const PASSES: readonly [caption: string, pass: (draft: Draft) => void][] = [
  ['Ledges, terraces and pits', raiseGround],
  ['Pools', addPools],
  ['Pillars and parapets', addMasonry],
  ['Brinks and bridges', addBrinks],
  ['Water and lava find their level', fillBasins],
  ['Roads', layRoads],
  ['Clutter, tall growth and doors', dress],
  ['Walls', raiseWalls],
  ['Stairs, far apart', placeStairs],
  ['Shrines and caches', placeTreasure],
  ['Inhabitants', placeInhabitants],
];

const MAX_LAYOUTS = 64;
/** Layouts are tried until they have covered this many cells in all, so a large map gets only one. */
const LAYOUT_BUDGET = 50_000;
/** How much of the map rooms should cover, in per cent. In play this gives 400 to 900 walkable cells. */
const OPEN_SHARE = { least: 25, greatest: 43 };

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
  const layouts = Math.min(MAX_LAYOUTS, LAYOUT_BUDGET / (parameters.columns * parameters.rows));
  const name = [GENERATOR_VERSION, normaliseSeed(seed), depth];
  const attempt = (number: number, watcher?: Observer): Draft => {
    const draft = new Draft(depth, parameters, Random.named(...name, number), watcher);
    growFeatures(draft);
    closeLoops(draft);
    removeDeadEnds(draft);
    return draft;
  };

  let best = { draft: attempt(0), number: 0 };
  for (let number = 1; faults(best.draft) > 0 && number < layouts; number++) {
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
  const share = (100 * open) / cells.words.length;
  const isOutOfScale = share < OPEN_SHARE.least || share > OPEN_SHARE.greatest;
  const isTrap = arena !== null && arena.doorways.length < 2;
  return 3 * Number(hasNoLoop) + Number(isOutOfScale) + Number(isTrap);
}
