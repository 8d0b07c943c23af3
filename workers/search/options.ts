import type { SearchMethod } from '../../src/shared/search-method';

/** Makes every step out of some hexes dearer. */
export interface Surcharge {
  readonly cells: readonly number[];
  readonly extra: number;
  /** The surcharge lifts no step above this. */
  readonly cap: number;
}

/** One search's circumstances. None of them touches the edge table, so they cost only their own length. */
export interface SearchOptions extends SearchMethod {
  /** Points of the first turn that are gone already. Every cost in the answer includes them. */
  readonly spent?: number;
  /** Cells that cannot be entered. The start may be among them. */
  readonly occupied?: readonly number[];
  readonly surcharge?: Surcharge;
  /** Cells that would cost more than this are left alone. For A* and Dijkstra. */
  readonly limit?: number;
  readonly trace?: boolean;
}
