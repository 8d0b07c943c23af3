import { cellsThrough } from '../../src/shared/grid/squares';
import { ALGORITHMS, usesLandmarks } from '../../src/shared/protocol/search-method';
import type { Route } from '../../src/shared/protocol/trace';
import type { EdgeTable } from './edge-table';
import { landmarkTurn, prepareLandmarks } from './grid-landmarks';
import type { LandmarkBound } from './landmark-bound';
import type { PlanOptions } from './options';
import { Preparation } from './preparation';
import { checkOnMap, Search } from './search';
import { searchFromBothEnds } from './squares/bidirectional';
import { Frontier, type Outline } from './squares/frontier';
import { searchByJumps } from './squares/jump-points';
import { prepareSubgoals, type SubgoalSearch } from './squares/subgoal-search';
import { marksOf, OCCUPIED } from './squares/unit-marks';

const NO_CELLS: readonly number[] = [];
const NO_OUTLINE: Outline = { waypoints: [], cost: null, expanded: 0 };

/**
 * Routes by every method on one edge table. What a method prepares is kept, and is checked against the table,
 * the units and the mover before each use, so that it is never stale.
 */
export class Planner {
  readonly search: Search;
  readonly #table: EdgeTable;
  readonly #preparations = new Map<string, Preparation<unknown>>();
  #units: { readonly cells: readonly number[]; readonly marks: Uint8Array } | null = null;
  #frontier: Frontier | null = null;
  #floodSearch: Search | null = null;

  constructor(table: EdgeTable) {
    this.#table = table;
    this.search = new Search(table);
  }

  /** First prepares whatever the method needs and does not yet have. */
  route(start: number, goal: number, options: PlanOptions = {}): Route {
    if (usesLandmarks(options)) return this.#routeByLandmarks(start, goal, options);
    if (ALGORITHMS.hex.includes(options.algorithm ?? 'astar')) return this.search.route(start, goal, options);
    const { waypoints, ...rest } = this.outline(start, goal, options);
    return {
      ...rest,
      path: cellsThrough(this.#table.lattice, waypoints, options.diagonals ?? true),
      turns: [],
    };
  }

  /** The waypoints of a route by one of the methods that are only for squares. */
  outline(start: number, goal: number, options: PlanOptions): Outline {
    const table = this.#table;
    if (table.lattice.shape !== 'square')
      throw new RangeError(`${options.algorithm} needs a map of squares.`);
    checkOnMap(table, start, 'start');
    checkOnMap(table, goal, 'goal');
    const marks = this.#marksFor(options);
    if (goal !== start && marks[goal] === OCCUPIED) return NO_OUTLINE;
    if (options.algorithm === 'subgoals')
      return this.#subgoalsFor(options).finish().run(start, goal, options.trace);
    const search = options.algorithm === 'jps' ? searchByJumps : searchFromBothEnds;
    this.#frontier ??= new Frontier(table.lattice);
    return search({ table, marks, frontier: this.#frontier }, start, goal, options);
  }

  /** What a method needs for the map as it is now, or null. Ask again after any pause: it may have gone stale. */
  preparationFor(options: PlanOptions): Preparation<unknown> | null {
    if (options.algorithm === 'subgoals') return this.#subgoalsFor(options);
    return usesLandmarks(options) ? this.#landmarksFor(options) : null;
  }

  /** A search that has reached every cell from one start, so that `routeTo` answers at once. `occupied` is compared by identity. */
  floodFrom(start: number, { speed, diagonals, occupied }: PlanOptions): Preparation<Search> {
    const flood = (): Search => {
      this.#floodSearch ??= new Search(this.#table);
      this.#floodSearch.find(start, null, { speed, diagonals, occupied });
      return this.#floodSearch;
    };
    return this.#prepared('flood', [start, speed, diagonals, occupied], () => ({
      next: () => ({ done: true, value: flood() }),
    }));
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

  /** The same array for as long as the units stay where they are. */
  #marksFor({ occupied = NO_CELLS }: PlanOptions): Uint8Array {
    if (!this.#units || !isSameList(occupied, this.#units.cells))
      this.#units = { cells: [...occupied], marks: marksOf(this.#table.lattice, occupied) };
    return this.#units.marks;
  }

  #landmarksFor(options: PlanOptions): Preparation<LandmarkBound> {
    const [turn, diagonals] = [landmarkTurn(this.#table, options), options.diagonals ?? true];
    return this.#prepared('landmarks', [turn, diagonals], () =>
      prepareLandmarks(this.#table, turn, diagonals),
    );
  }

  #subgoalsFor(options: PlanOptions): Preparation<SubgoalSearch> {
    const [marks, diagonals] = [this.#marksFor(options), options.diagonals ?? true];
    return this.#prepared('subgoals', [marks, diagonals], () =>
      prepareSubgoals(this.#table, marks, diagonals),
    );
  }

  /** The last preparation of this name if the table and its other inputs are as they were, or else a new one. */
  #prepared<Data>(name: string, inputs: unknown[], steps: () => Iterator<void, Data>): Preparation<Data> {
    const old = this.#preparations.get(name);
    if (old?.isWanted() && isSameList(inputs, old.inputs)) return old as Preparation<Data>;
    const { version } = this.#table;
    const isWanted = (): boolean => version === this.#table.version && this.#preparations.get(name) === fresh;
    const fresh = new Preparation(inputs, steps(), isWanted);
    this.#preparations.set(name, fresh);
    return fresh;
  }
}

function isSameList(one: readonly unknown[], other: readonly unknown[]): boolean {
  return one.length === other.length && one.every((item, place) => item === other[place]);
}
