import { NO_CELL } from '../../../src/shared/grid/grid';
import type { EdgeTable } from '../../search/edge-table';
import { Search } from '../../search/search';

/** However large the map, a field covers no more cells than this. */
const HORIZON = 16_384;

/** How far cells are from a goal, units aside. All who make for one goal share one search. */
export class DistanceField {
  readonly #search: Search;
  #goal = NO_CELL;
  #reachesHorizon = false;

  constructor(table: EdgeTable) {
    this.#search = new Search(table);
  }

  /** Covers every cell that is nearer to the goal than `walker`. False if no way joins the two. */
  spread(goal: number, walker: number): boolean {
    const isShared = goal === this.#goal;
    if (!isShared || (!this.#reachesHorizon && this.#search.costTo(walker) === null)) {
      // If a second walker is further out, more are likely to follow, so this search runs to the horizon.
      const last = isShared ? NO_CELL : walker;
      let covered = 0;
      this.#search.find(goal, (cell) => cell === last || ++covered === HORIZON);
      this.#goal = goal;
      this.#reachesHorizon = isShared;
    }
    return this.#search.costTo(walker) !== null;
  }

  costFrom(cell: number): number {
    return this.#search.costTo(cell) ?? Infinity;
  }

  forget(): void {
    this.#goal = NO_CELL;
  }
}
