import { cellsThrough } from '../../src/shared/grid/squares';
import { ALGORITHMS, type SearchMethod, usesLandmarks } from '../../src/shared/protocol/search-method';
import type { Route } from '../../src/shared/protocol/trace';
import type { EdgeTable } from './edge-table';
import { landmarkTurn, prepareLandmarks } from './grid-landmarks';
import type { LandmarkBound } from './landmark-bound';
import type { PlanOptions } from './options';
import { Preparation } from './preparation';
import { checkOnMap, Search } from './search';
import { BidirectionalSearch } from './squares/bidirectional';
import { JumpPointSearch } from './squares/jump-points';
import type { Outline } from './squares/moves';
import { prepareSubgoals, type SubgoalSearch } from './squares/subgoal-search';
import { OCCUPIED, UnitMarks } from './squares/unit-marks';

const NO_CELLS: readonly number[] = [];
const NO_OUTLINE: Outline = { waypoints: NO_CELLS, cost: null, expanded: 0 };

/**
 * Routes by every method on one edge table. What a method prepares is kept, and is checked against the table,
 * the units and the mover before each use, so that it is never stale.
 */
export class Planner {
  readonly search: Search;
  readonly #table: EdgeTable;
  #units: UnitMarks | null = null;
  #jumpPoints: JumpPointSearch | null = null;
  #bidirectional: BidirectionalSearch | null = null;
  #landmarks: Preparation<LandmarkBound> | null = null;
  #subgoals: Preparation<SubgoalSearch> | null = null;
  #flood: Preparation<Search> | null = null;
  #floodSearch: Search | null = null;

  constructor(table: EdgeTable) {
    this.#table = table;
    this.search = new Search(table);
  }

  /** First prepares whatever the method needs and does not yet have. */
  route(start: number, goal: number, options: PlanOptions = {}): Route {
    if (usesLandmarks(options)) return this.#routeByLandmarks(start, goal, options);
    if (ALGORITHMS.hex.includes(options.algorithm ?? 'astar')) return this.search.route(start, goal, options);
    const { waypoints, cost, expanded, trace } = this.outline(start, goal, options);
    const path = cellsThrough(this.#table.lattice, waypoints, options.diagonals ?? true);
    return { path, turns: [], cost, expanded, ...(trace && { trace }) };
  }

  /** The waypoints of a route by one of the methods that are only for squares. */
  outline(start: number, goal: number, options: PlanOptions): Outline {
    const table = this.#table;
    if (table.lattice.shape !== 'square')
      throw new RangeError(`${options.algorithm} needs a map of squares.`);
    checkOnMap(table, start, 'start');
    checkOnMap(table, goal, 'goal');
    const units = this.#unitsAt(options);
    if (goal !== start && units.marks[goal] === OCCUPIED) return NO_OUTLINE;
    if (options.algorithm === 'subgoals')
      return this.#subgoalsFor(units, options).finish().run(start, goal, options.trace);
    if (options.algorithm === 'jps') {
      this.#jumpPoints ??= new JumpPointSearch(table, units);
      return this.#jumpPoints.run(start, goal, options);
    }
    this.#bidirectional ??= new BidirectionalSearch(table, units);
    return this.#bidirectional.run(start, goal, options);
  }

  /** What a method needs for the map as it is now, or null. Ask again after any pause: it may have gone stale. */
  preparationFor(options: PlanOptions): Preparation<unknown> | null {
    if (options.algorithm === 'subgoals') return this.#subgoalsFor(this.#unitsAt(options), options);
    return usesLandmarks(options) ? this.#landmarksFor(options) : null;
  }

  /** A search that has reached every cell from one start, so that `routeTo` answers at once. `occupied` is compared by identity. */
  floodFrom(start: number, { speed, diagonals, occupied }: PlanOptions): Preparation<Search> {
    const flood = (): Search => {
      this.#floodSearch ??= new Search(this.#table);
      this.#floodSearch.find(start, null, { speed, diagonals, occupied });
      return this.#floodSearch;
    };
    this.#flood = this.#renewed(this.#flood, [start, speed, diagonals, occupied], () => ({
      next: () => ({ done: true, value: flood() }),
    }));
    return this.#flood;
  }

  #routeByLandmarks(start: number, goal: number, options: PlanOptions): Route {
    const bound = this.#landmarksFor(options).finish();
    bound.choose(start, goal);
    bound.aimAt(goal);
    const route = this.search.route(start, goal, { ...options, bound });
    if (!route.trace) return route;
    const landmarks = bound.explain(route.trace.closed, (cell) => this.search.costTo(cell) ?? 0);
    return { ...route, trace: { ...route.trace, landmarks: { ...landmarks, goal } } };
  }

  #unitsAt({ occupied = NO_CELLS }: PlanOptions): UnitMarks {
    this.#units ??= new UnitMarks(this.#table.lattice);
    this.#units.place(occupied);
    return this.#units;
  }

  #landmarksFor(method: SearchMethod): Preparation<LandmarkBound> {
    const table = this.#table;
    const [turn, diagonals] = [landmarkTurn(table, method), method.diagonals ?? true];
    this.#landmarks = this.#renewed(this.#landmarks, [turn, diagonals], () =>
      prepareLandmarks(table, turn, diagonals),
    );
    return this.#landmarks;
  }

  #subgoalsFor(
    { marks, version }: UnitMarks,
    { diagonals = true }: SearchMethod,
  ): Preparation<SubgoalSearch> {
    this.#subgoals = this.#renewed(this.#subgoals, [version, diagonals], () =>
      prepareSubgoals(this.#table, marks, diagonals),
    );
    return this.#subgoals;
  }

  /** The old preparation if it still suits, and otherwise a new one. */
  #renewed<Data>(
    old: Preparation<Data> | null,
    variant: unknown[],
    steps: () => Iterator<void, Data>,
  ): Preparation<Data> {
    if (old?.suits(variant)) return old;
    old?.abandon();
    return new Preparation(this.#table, variant, steps());
  }
}
