import { type Cells, findFeature, isPassable, isWalkable } from '../../src/shared/grid/cells';
import { NO_CELL } from '../../src/shared/grid/grid';
import { DEFAULT_SPEED, methodOf, type SearchMethod } from '../../src/shared/protocol/search-method';
import type { Journey } from '../../src/shared/protocol/trace';
import type { Ends, Query } from '../../src/shared/protocol/workshop';
import { planJourney } from '../map/journey';
import type { EditedMap } from './edited-map';

/** On a smaller map plain A* crosses it within a few milliseconds. */
const FEWEST_CELLS_TO_PREPARE = 100_000;
/** An edit makes what is prepared stale, so nothing is prepared until the map has been left alone for this long. */
const QUIET_MS = 250;

/** With no algorithm, a large map prepares a quicker way in the background, and uses plain A* until that is ready. */
export function journeyOn(map: EditedMap, { start, goal, method, mover }: Query, trace: boolean): Journey {
  const { cells, planner } = map;
  // The unit on the start is never in the way, so its list need not be copied without it.
  const moved = map.units.find(({ id, cell }) => id === mover && cell !== start);
  const occupied = moved ? map.occupied.filter((cell) => cell !== moved.cell) : map.occupied;
  const options = { ...method, occupied, trace };
  if (method.algorithm || cells.words.length < FEWEST_CELLS_TO_PREPARE || !isPassable(cells, start))
    return planJourney(cells, planner, start, goal, options);

  // One flood from the start serves every hover. A search that is to be shown must head for its goal, so it uses landmarks.
  const byLandmarks = { ...options, ...methodOf('landmarks', method) };
  const flood = trace ? null : planner.floodFrom(start, options);
  const preparation = flood ?? planner.preparationFor(byLandmarks);
  preparation?.finishInBackground(QUIET_MS);
  if (!preparation?.isReady) return planJourney(cells, planner, start, goal, options);
  return planJourney(
    cells,
    flood ? { route: () => flood.finish().routeTo(goal) } : planner,
    start,
    goal,
    byLandmarks,
  );
}

export function reachOn(map: EditedMap, start: number, { speed = DEFAULT_SPEED }: SearchMethod): number[] {
  if (map.cells.shape === 'square' || !isWalkable(map.cells, start)) return [];
  return map.planner.search.flood(start, { speed, limit: speed, occupied: map.occupied });
}

export function longestQueryOn(
  map: EditedMap,
  given: number | null,
  { speed, diagonals }: SearchMethod,
): Ends | null {
  const start = given !== null && isWalkable(map.cells, given) ? given : likelyStart(map.cells);
  if (start === NO_CELL) return null;
  const reached = map.planner.search.flood(start, { speed, diagonals, occupied: map.occupied });
  return { start, goal: reached[reached.length - 1] };
}

/** The up stairs, or else the first open cell of the middle row or after. */
function likelyStart(cells: Cells): number {
  const stairs = findFeature(cells, 'stairsUp');
  if (stairs !== NO_CELL) return stairs;
  const count = cells.words.length;
  const first = (cells.rows >> 1) * cells.columns + (cells.columns >> 2);
  for (let step = 0; step < count; step++)
    if (isWalkable(cells, (first + step) % count)) return (first + step) % count;
  return NO_CELL;
}
