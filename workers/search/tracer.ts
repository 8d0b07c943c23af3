import type { Trace } from '../../src/shared/protocol/trace';
import { doubled } from './queues';

const FIRST_CAPACITY = 1024;

/** Records each cell that the search queues (an offer), with its cost and estimate, for the visualiser. */
export class Tracer {
  #cells = new Int32Array(FIRST_CAPACITY);
  #costs = new Int32Array(FIRST_CAPACITY);
  #estimates = new Float64Array(FIRST_CAPACITY);
  #offersEnd = new Int32Array(FIRST_CAPACITY);
  #offers = 0;
  #steps = 0;

  offer(cell: number, cost: number, estimate: number): void {
    if (this.#offers === this.#cells.length) {
      this.#cells = doubled(this.#cells);
      this.#costs = doubled(this.#costs);
      this.#estimates = doubled(this.#estimates);
    }
    this.#cells[this.#offers] = cell;
    this.#costs[this.#offers] = cost;
    this.#estimates[this.#offers++] = estimate;
  }

  endStep(): void {
    if (this.#steps === this.#offersEnd.length) this.#offersEnd = doubled(this.#offersEnd);
    this.#offersEnd[this.#steps++] = this.#offers;
  }

  finish(closed: Int32Array<ArrayBuffer>): Trace {
    // The last step queues nothing, so the search has not ended it.
    if (this.#steps < closed.length) this.endStep();
    return {
      roots: 1,
      closed,
      offersEnd: this.#offersEnd.slice(0, this.#steps),
      offerCell: this.#cells.slice(0, this.#offers),
      offerCost: this.#costs.slice(0, this.#offers),
      offerEstimate: this.#estimates.slice(0, this.#offers),
      unusablePoints: 0,
    };
  }
}
