import type { SearchMethod } from '../../src/shared/protocol/search-method';
import type { LandmarkBound } from './landmark-bound';

/** An extra cost on every step out of some hexes. */
export interface Surcharge {
  readonly cells: readonly number[];
  readonly extra: number;
  /** The surcharge lifts no step above this. */
  readonly cap: number;
}

/** What every method takes. */
export interface PlanOptions extends SearchMethod {
  /** Cells that cannot be entered. The start may be among them. */
  readonly occupied?: readonly number[];
  readonly trace?: boolean;
}

/** What varies from one search to the next. None of it changes the edge table, so a large map adds no set-up. */
export interface SearchOptions extends PlanOptions {
  /** Points of the first turn that are gone already. Every cost in the answer includes them. */
  readonly spent?: number;
  readonly surcharge?: Surcharge;
  /** Cells that would cost more than this are not reached. For A* and Dijkstra. */
  readonly limit?: number;
  /** Raises the estimate wherever it can. It must have been aimed at this search's goal. */
  readonly bound?: LandmarkBound;
}
