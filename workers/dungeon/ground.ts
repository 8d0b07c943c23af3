import type { GuardianName } from '../../src/shared/content/monsters';
import { type FloorRequest, GENERATOR_VERSION, resolveParameters } from '../../src/shared/protocol/generator';
import { normaliseSeed } from '../../src/shared/seed';
import { Random } from '../random';
import { removeDeadEnds } from './dead-ends';
import { Draft, ROUTE_LENGTH } from './draft';
import { dress } from './dressing';
import type { Observer } from './floor';
import { growFeatures } from './grow';
import { addBrinks, addPools, fillBasins } from './hazards';
import { closeLoops } from './loops';
import { addMasonry } from './masonry';
import { assignPurposes } from './purposes';
import { raiseGround } from './relief';
import { layRoads } from './roads';
import { placeStairs } from './stairs';
import { placeTreasure } from './treasure';
import { addVault } from './vault';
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
];

interface Layout {
  readonly draft: Draft;
  /** Which try it was. */
  readonly number: number;
  readonly faults: number;
}

const MAX_LAYOUTS = 64;
/** Layouts are tried until they have covered this many cells in all, so a large map gets only one. */
const LAYOUT_BUDGET = 50_000;
/** How much of the map rooms should cover, in per cent. */
const OPEN_SHARE = { least: 22, greatest: 43 };

/** The names of a floor's random streams begin with this. */
export function streamOf({ seed, depth }: FloorRequest): (string | number)[] {
  return [GENERATOR_VERSION, normaliseSeed(seed), depth];
}

/** A floor with nobody on it, whose lair is the arena of `guardian`. Refuses impossible parameters by name. */
export function buildGround(request: FloorRequest, guardian?: GuardianName, observer?: Observer): Draft {
  const draft = layOut(request, guardian, observer);
  addVault(draft);
  for (const [caption, pass] of PASSES) {
    pass(draft);
    draft.report?.(caption);
  }
  return draft;
}

/** Rooms and corridors. A poor layout is thrown away, unless the parameters seem to allow no better. */
function layOut(request: FloorRequest, guardian?: GuardianName, observer?: Observer): Draft {
  const { depth } = request;
  const parameters = resolveParameters(depth, request.parameters);
  const layouts = Math.min(MAX_LAYOUTS, LAYOUT_BUDGET / (parameters.columns * parameters.rows));
  const name = streamOf(request);
  const attempt = (number: number, watcher?: Observer): Layout => {
    const draft = new Draft(depth, parameters, Random.named(...name, number), watcher);
    draft.guardian = guardian;
    const isRouteWhole = growFeatures(draft);
    assignPurposes(draft);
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
function faultsOf({ rooms, corridors, route, parameters, cells }: Draft, isRouteWhole: boolean): number {
  const open = rooms.reduce((sum, room) => sum + room.cells.length, 0);
  const hasNoLoop = corridors.length < rooms.length;
  const share = (100 * open) / cells.words.length;
  const isOutOfScale = share < OPEN_SHARE.least || share > OPEN_SHARE.greatest;
  const isShort =
    !isRouteWhole || route.length < Math.min(ROUTE_LENGTH.least, (parameters.features >> 1) - 1);
  return 4 * Number(hasNoLoop) + 2 * Number(isShort) + Number(isOutOfScale);
}
