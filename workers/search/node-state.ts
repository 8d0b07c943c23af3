import { NO_CELL } from '../../src/shared/grid/grid';
import type { Trace } from '../../src/shared/protocol/trace';
import { Tracer } from './tracer';

export const CEILING = 0x7fffffff;
const LAST_STAMP = 255;

/**
 * Each cell's cost and status in the current search. To avoid clearing the arrays, each search takes new stamp
 * values and a lower `base`, so that costs left by earlier searches are too high to count as reached.
 */
export class NodeState {
  /** `base` plus the cheapest cost found. */
  readonly costs: Int32Array;
  /** Equal to `closedStamp` or `surchargedStamp` where a cell is that. Any other value is left over. */
  readonly stamps: Uint8Array;
  /** The cells closed, in order. Only the first `expanded` entries are valid. */
  readonly closed: Int32Array<ArrayBuffer>;
  expanded = 0;
  tracer: Tracer | null = null;
  base = 0;
  closedStamp = 0;
  surchargedStamp = 0;

  constructor(cells: number) {
    this.costs = new Int32Array(cells);
    this.stamps = new Uint8Array(cells);
    this.closed = new Int32Array(cells);
  }

  /** Starts a search in which no cost will pass `greatestCost`. */
  begin(greatestCost: number, isTraced = false): void {
    this.expanded = 0;
    this.tracer = isTraced ? new Tracer() : null;
    const span = Math.min(greatestCost + 1, CEILING);
    if (this.base < span) {
      this.costs.fill(CEILING);
      this.base = CEILING;
    }
    this.base = (this.base - span) | 0;
    if (this.closedStamp + 2 > LAST_STAMP) {
      this.stamps.fill(0);
      this.closedStamp = 0;
    }
    this.surchargedStamp = this.closedStamp + 1;
    this.closedStamp += 2;
  }

  /** The final cost of a cell that the search has expanded, or null. */
  settledCost(cell: number): number | null {
    return cell !== NO_CELL && this.stamps[cell] === this.closedStamp ? this.costs[cell] - this.base : null;
  }

  takeTrace(): Trace | undefined {
    return this.tracer?.finish(this.closed.slice(0, this.expanded));
  }
}
