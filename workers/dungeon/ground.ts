import { SHUT_ROOM } from '../../src/shared/grid/level';
import { type FloorRequest, resolveParameters } from '../../src/shared/protocol/generator';
import { GENERATOR_VERSION, normaliseSeed } from '../../src/shared/seed';
import { Random } from '../random';
import { placeCentrepieces } from './centrepieces';
import { removeDeadEnds } from './dead-ends';
import { Draft, type Room } from './draft';
import { paintShutRooms } from './drawn-rooms';
import { dress } from './dressing';
import type { Observer } from './floor';
import { growFeatures } from './grow';
import { closeLoops } from './loops';
import { addPillars } from './pillars';
import { planFloor } from './plan';
import { addPools } from './pools';
import { raiseGround, sinkHollows } from './relief';
import { layRoads } from './roads';
import { raiseWalls } from './walls';

const PASSES: readonly [caption: string, pass: (draft: Draft) => void][] = [
  ['Rises and pits', raiseGround],
  ['Pillars', addPillars],
  ['Hollows in the halls', sinkHollows],
  ['Pools', addPools],
  ['Shut rooms and their doors', paintShutRooms],
  ['Roads', layRoads],
  ['Clutter and tall growth', dress],
  ['Walls', raiseWalls],
  ['Stairs, shrines and caches', placeCentrepieces],
];

interface Attempt {
  readonly draft: Draft;
  /** Which try it was. */
  readonly number: number;
  readonly faults: number;
}

const MAX_LAYOUTS = 256;
/** Layouts are tried until they have covered this many cells in all, so a large map gets only one. */
const LAYOUT_BUDGET = 250_000;
/** How much of the map rooms should cover, in per cent. */
const OPEN_SHARE = { least: 18, greatest: 43 };

/** A floor with nobody on it. Refuses impossible parameters by name. */
export function buildGround(request: FloorRequest, observer?: Observer): Draft {
  const draft = layOut(request, observer);
  for (const [caption, pass] of PASSES) {
    pass(draft);
    draft.report?.(caption);
  }
  return draft;
}

/** Rooms and corridors. A poor layout is thrown away, unless the parameters seem to allow no better. */
function layOut(request: FloorRequest, observer?: Observer): Draft {
  const { depth } = request;
  const parameters = resolveParameters(depth, request.parameters);
  const layouts = Math.min(MAX_LAYOUTS, LAYOUT_BUDGET / (parameters.columns * parameters.rows));
  const seed = normaliseSeed(request.seed);
  const plan = planFloor(seed, depth, parameters);
  const attempt = (number: number, watcher?: Observer): Attempt => {
    const random = Random.named(GENERATOR_VERSION, seed, depth, number);
    const draft = new Draft(depth, parameters, plan, random, watcher);
    const isRouteWhole = growFeatures(draft);
    closeLoops(draft);
    removeDeadEnds(draft);
    return { draft, number, faults: faultsOf(draft, isRouteWhole) };
  };

  let best = attempt(0);
  for (let number = 1; best.faults > 0 && number < layouts; number++) {
    const layout = attempt(number);
    if (layout.faults < best.faults) best = layout;
  }
  // An observer is shown only the layout that was kept.
  return observer ? attempt(best.number, observer).draft : best.draft;
}

/** Zero for a good layout. Having no loop counts for more than the rest together. */
function faultsOf({ rooms, corridors, cells }: Draft, isRouteWhole: boolean): number {
  const areaOf = (some: readonly Room[]): number => some.reduce((sum, room) => sum + room.cells.length, 0);
  const hasNoLoop = corridors.length < rooms.length;
  const share = (100 * areaOf(rooms)) / cells.words.length;
  const isOutOfScale = share < OPEN_SHARE.least || share > OPEN_SHARE.greatest;
  const zone = rooms.find(({ purpose }) => purpose === 'hall')?.zone;
  const isHallShut =
    zone !== undefined &&
    rooms.some(({ drawn }) => drawn) &&
    areaOf(rooms.filter((room) => room.zone === zone && !room.drawn)) <= SHUT_ROOM.mostCells;
  return 4 * Number(hasNoLoop) + 2 * Number(!isRouteWhole) + Number(isOutOfScale || isHallShut);
}
