import { DEFAULT_SPEED, DIAGONAL_COST, STRAIGHT_COST } from '../../src/shared/protocol/search-method';
import type { Trace } from '../../src/shared/protocol/trace';
import { CLOSED, DIAGONAL, type EdgeTable, ENTRY_VALUES, STRAIGHT } from './edge-table';
import type { SearchOptions, Surcharge } from './options';
import { turnOf } from './turns';

/** The turn length of a search that has no turns: no path costs this much. */
export const ENDLESS_TURN = 0x7fffffff;
/** The index in `prices` at which those of steps out of a surcharged cell begin. */
export const SURCHARGED = ENTRY_VALUES;

export function withSurcharge(price: number, { extra, cap }: Omit<Surcharge, 'cells'>): number {
  return Math.max(price, Math.min(price + extra, cap));
}

/** What one mover pays for the entries of an edge table, and how long its turns are. */
export class StepCosts {
  /** By entry; CLOSED for a step that this mover cannot take. */
  readonly prices = new Int32Array(2 * ENTRY_VALUES);
  turn = ENDLESS_TURN;
  least = 1;
  greatest = 1;
  #dropped = 0;

  /** Sets the real prices and turn length, which the next two methods simplify for some searches. */
  setFor(table: EdgeTable, options: SearchOptions): void {
    this.#dropped = 0;
    if (table.lattice.shape === 'square') this.#setForSquares(options);
    else this.#setForHexes(table, options);
  }

  /** Breadth-first search counts every open step as one. */
  countSteps(table: EdgeTable): void {
    for (let entry = 1; entry <= table.bounds.greatest; entry++) {
      this.prices[entry] = Math.sign(this.prices[entry]);
      this.prices[SURCHARGED + entry] = Math.sign(this.prices[SURCHARGED + entry]);
    }
    this.turn = ENDLESS_TURN;
    this.least = 1;
    this.greatest = 1;
  }

  /**
   * Where every price is a multiple of 5, only 20 of a turn's 24 points can ever be spent. Leaving the other
   * 4 out keeps all paths in the same order, and stops them from weakening A*'s estimate.
   */
  dropUnusablePoints(table: EdgeTable): void {
    const { commonDivisor: divisor } = table.bounds;
    this.#dropped = this.turn === ENDLESS_TURN || this.turn < divisor ? 0 : this.turn % divisor;
    this.turn -= this.#dropped;
  }

  /** Undoes `dropUnusablePoints` for one cost. */
  withUnusablePoints(cost: number): number {
    return this.#dropped === 0 || cost === 0 ? cost : cost + this.#dropped * (turnOf(cost, this.turn) - 1);
  }

  /** Undoes it for every cost and estimate of a trace, in place. */
  withUnusablePointsIn(trace: Trace): Trace {
    const { offerCost, offerEstimate } = trace;
    for (let offer = 0; this.#dropped !== 0 && offer < offerCost.length; offer++) {
      const total = this.withUnusablePoints(offerCost[offer] + offerEstimate[offer]);
      offerCost[offer] = this.withUnusablePoints(offerCost[offer]);
      offerEstimate[offer] = total - offerCost[offer];
    }
    return { ...trace, unusablePoints: this.#dropped };
  }

  #setForSquares({ diagonals = true }: SearchOptions): void {
    this.prices[STRAIGHT] = STRAIGHT_COST;
    this.prices[DIAGONAL] = diagonals ? DIAGONAL_COST : CLOSED;
    this.turn = ENDLESS_TURN;
    this.least = STRAIGHT_COST;
    this.greatest = DIAGONAL_COST;
  }

  #setForHexes(table: EdgeTable, { speed = DEFAULT_SPEED, surcharge }: SearchOptions): void {
    const { least, greatest } = table.bounds;
    this.turn = Math.min(speed, ENDLESS_TURN) | 0;
    this.least = least;
    this.greatest = greatest + (surcharge?.extra ?? 0);
    for (let entry = least; entry <= greatest; entry++) this.prices[entry] = entry <= speed ? entry : CLOSED;
    if (!surcharge) return;
    for (let entry = least; entry <= greatest; entry++) {
      const price = withSurcharge(entry, surcharge);
      this.prices[SURCHARGED + entry] = price <= speed ? price : CLOSED;
    }
  }
}
