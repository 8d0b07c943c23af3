/**
 * What one search did, recorded by the search itself. Step `s` closes `closed[s]` and then makes the
 * offers from `offersEnd[s - 1]` up to `offersEnd[s]`: each puts a cell on the frontier, or improves it there.
 */
export interface Trace {
  /** The offers made before any step: the start, and in a bidirectional search the goal too. */
  readonly roots: number;
  readonly closed: Int32Array<ArrayBuffer>;
  readonly offersEnd: Int32Array<ArrayBuffer>;
  readonly offerCell: Int32Array<ArrayBuffer>;
  readonly offerCost: Int32Array<ArrayBuffer>;
  readonly offerEstimate: Float64Array<ArrayBuffer>;
  /** Points of each turn that no steps add up to. An estimate includes them for each turn that must end. */
  readonly unusablePoints: number;
  /** Offers go to cells at any distance, and not only to neighbours. */
  readonly skipsCells?: boolean;
  readonly landmarks?: LandmarkTrace;
  readonly graph?: GraphTrace;
  /** For each step of a bidirectional search, 1 if it grew the goal's side and 0 if the start's. */
  readonly sides?: Uint8Array<ArrayBuffer>;
}

/** One landmark as a query uses it: by the costs of paths that lead to it, or by those that lead from it. */
export interface LandmarkUse {
  /** An index into `LandmarkTrace.cells`. */
  readonly landmark: number;
  readonly way: 'to' | 'from';
  readonly goalDistance: number;
}

export interface LandmarkTrace {
  readonly cells: readonly number[];
  readonly goal: number;
  readonly uses: readonly LandmarkUse[];
  /** For each step: the landmark use with the greatest bound, the closed cell's distance in it, and that bound. */
  readonly stepUse: Uint8Array<ArrayBuffer>;
  readonly stepDistance: Int32Array<ArrayBuffer>;
  readonly stepBound: Int32Array<ArrayBuffer>;
}

export interface GraphTrace {
  readonly subgoals: Int32Array<ArrayBuffer>;
  /** The cells at the two ends of each link, one pair after another. */
  readonly links: Int32Array<ArrayBuffer>;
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
