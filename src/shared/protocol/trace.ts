/**
 * What one search did, recorded by the search loop itself. Step `s` closes `closed[s]` and then makes
 * the offers from `offersEnd[s - 1]` up to `offersEnd[s]`: each puts a cell on the frontier, or improves it there.
 * Offer 0 is the start, made before any step, so step 0's offers begin at 1.
 */
export interface Trace {
  readonly closed: Int32Array<ArrayBuffer>;
  readonly offersEnd: Int32Array<ArrayBuffer>;
  readonly offerCell: Int32Array<ArrayBuffer>;
  readonly offerCost: Int32Array<ArrayBuffer>;
  readonly offerEstimate: Int32Array<ArrayBuffer>;
}

/** A search's answer. With no route, `path` is empty and `cost` null. */
export interface Route {
  /** Both ends included. */
  readonly path: readonly number[];
  /** The turn in which each cell of the path is reached; 0 for the start. */
  readonly turns: readonly number[];
  /** Lost points included. */
  readonly cost: number | null;
  /** Cells closed. */
  readonly expanded: number;
  readonly trace?: Trace;
}

/** A route in the terms that people read. */
export interface Journey {
  readonly route: Route;
  /** Points on hexes, and the true length on squares. */
  readonly cost: number | null;
  /** Null on squares, which have none. */
  readonly turns: number | null;
}
