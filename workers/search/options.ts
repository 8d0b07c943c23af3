import type { SearchMethod } from '../../src/shared/protocol/search-method';

/** An extra cost on every step out of some hexes. */
export interface Surcharge {
  readonly cells: readonly number[];
  readonly extra: number;
  /** The surcharge lifts no step above this. */
  readonly cap: number;
}

/** What varies from one search to the next. None of it changes the edge table, so a large map adds no set-up. */
export interface SearchOptions extends SearchMethod {
  /** Points of the first turn that are gone already. Every cost in the answer includes them. */
  readonly spent?: number;
  /** Cells that cannot be entered. The start may be among them. */
  readonly occupied?: readonly number[];
  readonly surcharge?: Surcharge;
  /** Cells that would cost more than this are not reached. For A* and Dijkstra. */
  readonly limit?: number;
  readonly trace?: boolean;
}
