import { type Cells, isWalkable, terrainAt } from '../../src/shared/cells';
import { NO_CELL } from '../../src/shared/grid';
import { ALGORITHMS, type Algorithm, DEFAULT_SPEED, type SearchMethod } from '../../src/shared/search-method';
import { Terrain } from '../../src/shared/terrain';
import type { Journey } from '../../src/shared/trace';
import type { Contestant, Query } from '../../src/shared/workshop';
import { planJourney } from '../map/journey';
import type { EditedMap } from './edited-map';

/** A browser's clock is coarse, so a quick search is repeated until this much time has passed. */
const ROUND_MS = 1.5;
/** The first rounds are slow, until the compiler has caught up, so quick searches get several and keep the best. */
const MOST_ROUNDS = 6;
const TIMING_BUDGET_MS = 60;

export function journeyOn(map: EditedMap, { start, goal, method, mover }: Query, trace: boolean): Journey {
  return planJourney(map.cells, map.search, start, goal, {
    ...method,
    occupied: map.cellsOfUnits(mover),
    trace,
  });
}

/** Every algorithm on one query. Dijkstra's cost is the optimum. */
export function compareOn(map: EditedMap, query: Query): Contestant[] {
  const runOf = (algorithm: Algorithm) => (): Journey =>
    journeyOn(map, { ...query, method: { ...query.method, algorithm } }, false);
  const deadline = performance.now() + TIMING_BUDGET_MS;
  const runs = ALGORITHMS.map((algorithm) => ({ algorithm, ...timed(runOf(algorithm)) }));
  for (let round = 1; round < MOST_ROUNDS && performance.now() < deadline; round++) {
    for (const run of runs)
      run.milliseconds = Math.min(run.milliseconds, timed(runOf(run.algorithm)).milliseconds);
  }
  const optimum = runs.find(({ algorithm }) => algorithm === 'dijkstra')?.journey.route.cost;
  return runs.map(({ algorithm, milliseconds, journey: { cost, turns, route } }) => ({
    algorithm,
    cost,
    turns,
    expanded: route.expanded,
    milliseconds,
    isOptimal: route.cost === optimum,
  }));
}

function timed(run: () => Journey): { journey: Journey; milliseconds: number } {
  const began = performance.now();
  const journey = run();
  let runs = 1;
  for (; performance.now() - began < ROUND_MS; runs++) run();
  return { journey, milliseconds: (performance.now() - began) / runs };
}

export function reachOn(map: EditedMap, start: number, { speed = DEFAULT_SPEED }: SearchMethod): number[] {
  if (map.cells.shape === 'square' || !isWalkable(map.cells, start)) return [];
  return map.search.flood(start, { speed, limit: speed, occupied: map.cellsOfUnits() });
}

export function longestQueryOn(
  map: EditedMap,
  given: number | null,
  { speed, diagonals }: SearchMethod,
): { start: number; goal: number } | null {
  const start = given !== null && isWalkable(map.cells, given) ? given : likelyStart(map.cells);
  if (start === NO_CELL) return null;
  const reached = map.search.flood(start, { speed, diagonals, occupied: map.cellsOfUnits() });
  return { start, goal: reached[reached.length - 1] };
}

/** The up stairs, or else the first open cell of the middle row or after. */
function likelyStart(cells: Cells): number {
  const stairs = cells.words.findIndex((_word, cell) => terrainAt(cells, cell) === Terrain.stairsUp);
  if (stairs !== NO_CELL) return stairs;
  const count = cells.words.length;
  const first = (cells.rows >> 1) * cells.columns + (cells.columns >> 2);
  for (let step = 0; step < count; step++)
    if (isWalkable(cells, (first + step) % count)) return (first + step) % count;
  return NO_CELL;
}
