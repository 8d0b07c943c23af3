import { type Cells, isWalkable, terrainAt } from '../../src/shared/grid/cells';
import { NO_CELL } from '../../src/shared/grid/grid';
import { ALGORITHMS, DEFAULT_SPEED, type SearchMethod } from '../../src/shared/protocol/search-method';
import type { Journey } from '../../src/shared/protocol/trace';
import type { Contestant, Query } from '../../src/shared/protocol/workshop';
import { planJourney } from '../map/journey';
import type { EditedMap } from './edited-map';

// Repeats are counted in expanded cells, because a browser's clock is coarse and depends on load.
/** A small search is repeated until it has done this much work, which takes about a millisecond. */
const CELLS_A_ROUND = 15_000;
/** The work of all rounds, of which the fastest is reported. Small, because it delays the next search. */
const CELLS_IN_ALL = 190_000;
/** A worker's first comparison runs longer, to let the JIT warm up. */
const CELLS_WHEN_COLD = 700_000;
/** Setting a search up costs about as much as expanding this many cells, and one more for every few units. */
const SET_UP_CELLS = 10;
const UNITS_A_CELL = 4;

export function journeyOn(map: EditedMap, { start, goal, method, mover }: Query, trace: boolean): Journey {
  return planJourney(map.cells, map.search, start, goal, {
    ...method,
    occupied: map.cellsOfUnits(mover),
    trace,
  });
}

/** Every algorithm on one query. Dijkstra's cost is the optimum. */
export function compareOn(map: EditedMap, query: Query, isCold: boolean): Contestant[] {
  const runs = ALGORITHMS.map((algorithm) => {
    const run = (): Journey => journeyOn(map, { ...query, method: { ...query.method, algorithm } }, false);
    const began = performance.now();
    return { algorithm, run, journey: run(), milliseconds: performance.now() - began };
  });
  const workOf = ({ route }: Journey): number => route.expanded + SET_UP_CELLS + map.unitCount / UNITS_A_CELL;
  const roundWork = runs.reduce((sum, { journey }) => sum + Math.max(CELLS_A_ROUND, workOf(journey)), 0);
  const rounds = Math.floor((isCold ? CELLS_WHEN_COLD : CELLS_IN_ALL) / roundWork);
  const times = Array.from({ length: rounds }, () =>
    runs.map(({ run, journey }) => meanTime(run, Math.ceil(CELLS_A_ROUND / workOf(journey)))),
  );

  const optimum = runs.find(({ algorithm }) => algorithm === 'dijkstra')?.journey.route.cost;
  return runs.map(({ algorithm, milliseconds, journey: { cost, turns, route } }, index) => ({
    algorithm,
    cost,
    turns,
    expanded: route.expanded,
    milliseconds: rounds === 0 ? milliseconds : Math.min(...times.map((round) => round[index])),
    isOptimal: route.cost === optimum,
  }));
}

function meanTime(run: () => void, repeats: number): number {
  const began = performance.now();
  for (let repeat = 0; repeat < repeats; repeat++) run();
  return (performance.now() - began) / repeats;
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
  const stairs = cells.words.findIndex((_word, cell) => terrainAt(cells, cell).feature === 'stairsUp');
  if (stairs !== NO_CELL) return stairs;
  const count = cells.words.length;
  const first = (cells.rows >> 1) * cells.columns + (cells.columns >> 2);
  for (let step = 0; step < count; step++)
    if (isWalkable(cells, (first + step) % count)) return (first + step) % count;
  return NO_CELL;
}
