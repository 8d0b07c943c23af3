import { cellsThrough } from '../../src/shared/grid/squares';
import { ONLY_ON_SQUARES, type SearchMethod, usesLandmarks } from '../../src/shared/protocol/search-method';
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

  constructor(table: EdgeTable) {
    this.#table = table;
    this.search = new Search(table);
  }

  /** First prepares whatever the method needs and does not yet have. */
  route(start: number, goal: number, options: PlanOptions = {}): Route {
    if (usesLandmarks(options)) return this.#routeByLandmarks(start, goal, options);
    if (!ONLY_ON_SQUARES.includes(options.algorithm ?? 'astar'))
      return this.search.route(start, goal, options);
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
    const variant = 2 * turn + (diagonals ? 1 : 0);
    if (this.#landmarks?.suits(variant)) return this.#landmarks;
    this.#landmarks?.abandon();
    this.#landmarks = new Preparation(table, variant, prepareLandmarks(table, turn, diagonals));
    return this.#landmarks;
  }

  #subgoalsFor(units: UnitMarks, { diagonals = true }: SearchMethod): Preparation<SubgoalSearch> {
    const variant = 2 * units.version + (diagonals ? 1 : 0);
    if (this.#subgoals?.suits(variant)) return this.#subgoals;
    this.#subgoals?.abandon();
    this.#subgoals = new Preparation(
      this.#table,
      variant,
      prepareSubgoals(this.#table, units.marks, diagonals),
    );
    return this.#subgoals;
  }
}
