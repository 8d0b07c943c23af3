import { type Cells, isWalkable, terrainAt } from '../../src/shared/grid/cells';
import { NO_CELL } from '../../src/shared/grid/grid';
import { DEFAULT_SPEED, methodOf, type SearchMethod } from '../../src/shared/protocol/search-method';
import type { Journey } from '../../src/shared/protocol/trace';
import type { Query } from '../../src/shared/protocol/workshop';
import { planJourney } from '../map/journey';
import type { EditedMap } from './edited-map';

/** On a smaller map plain A* crosses it within a few milliseconds. */
const FEWEST_CELLS_FOR_LANDMARKS = 100_000;
/** An edit makes landmarks stale, so none are built until the map has been left alone for this long. */
const QUIET_MS = 250;

export function journeyOn(map: EditedMap, { start, goal, method, mover }: Query, trace: boolean): Journey {
  return planJourney(map.cells, map.planner, start, goal, {
    ...(method.algorithm ? method : quickestExact(map, method)),
    occupied: map.cellsOfUnits(mover),
    trace,
  });
}

/** A* with landmarks on a large map, and without them while they are being built. */
function quickestExact(map: EditedMap, method: SearchMethod): SearchMethod {
  if (map.cells.words.length < FEWEST_CELLS_FOR_LANDMARKS) return method;
  const byLandmarks = methodOf('landmarks', method);
  const landmarks = map.planner.preparationFor(byLandmarks);
  landmarks?.finishInBackground(QUIET_MS);
  return landmarks?.isReady ? byLandmarks : method;
}

export function reachOn(map: EditedMap, start: number, { speed = DEFAULT_SPEED }: SearchMethod): number[] {
  if (map.cells.shape === 'square' || !isWalkable(map.cells, start)) return [];
  return map.planner.search.flood(start, { speed, limit: speed, occupied: map.cellsOfUnits() });
}

export function longestQueryOn(
  map: EditedMap,
  given: number | null,
  { speed, diagonals }: SearchMethod,
): { start: number; goal: number } | null {
  const start = given !== null && isWalkable(map.cells, given) ? given : likelyStart(map.cells);
  if (start === NO_CELL) return null;
  const reached = map.planner.search.flood(start, { speed, diagonals, occupied: map.cellsOfUnits() });
  return { start, goal: reached[reached.length - 1] };
}

/** The up stairs, or else the first open cell of the middle row or after. */
function likelyStart(cells: Cells): number {
  const stairs = cells.words.findIndex((_word, cell) => terrainAt(cells, cell).feature === 'stairsUp');
  if (stairs !== NO_CELL) return stairs;
  const count = cells.words.length;
  const first = (cells.rows >> 1) * cells.columns + (cells.columns >> 2);
  for (let step = 0; step < count; step++)
    if (isWalkable(cells, (first + step) % count)) return (first + step) % count;
  return NO_CELL;
}
