import { cellCount, NO_CELL } from '../../src/shared/grid';
import { Beeline } from './beeline';
import type { EdgeTable } from './edge-table';
import { Estimate } from './estimate';
import { xOf, yOf } from './lattice';
import { Ledger } from './ledger';
import type { SearchOptions } from './options';
import { BucketQueue, HeapQueue, type Queue } from './queues';
import { Recorder } from './recorder';
import { ENDLESS_TURN, SURCHARGED, Tariff, withLostPoints } from './tariff';

export type GoalTest = (cell: number) => boolean;

const NO_CELLS: readonly number[] = [];

/** A*, Dijkstra, greedy and breadth-first search, on hexes or squares: one loop with different priorities. */
export class Loop {
  readonly table: EdgeTable;
  readonly ledger: Ledger;
  /** The prices that the loop orders by, which are not always those that the mover pays. */
  readonly tariff = new Tariff();
  /** The first `expanded` are the cells closed, in order. */
  readonly closed: Int32Array<ArrayBuffer>;
  expanded = 0;
  recorder: Recorder | null = null;
  readonly #estimate: Estimate;
  readonly #beeline: Beeline;
  readonly #buckets = new BucketQueue();
  readonly #heap = new HeapQueue();
  #limit = 0;

  constructor(table: EdgeTable) {
    this.table = table;
    this.ledger = new Ledger(cellCount(table.lattice));
    this.closed = new Int32Array(cellCount(table.lattice));
    this.#estimate = new Estimate(table.lattice);
    this.#beeline = new Beeline(table.lattice);
  }

  /** Returns the cell at which it stopped, being the goal or passing the test, or else NO_CELL. */
  run(start: number, goal: number, isGoal: GoalTest | null, options: SearchOptions): number {
    const queue = this.#begin(start, goal, options);
    const { closed } = this;
    const { stamps, closedStamp, surchargedStamp } = this.ledger;
    let expanded = 0;
    let cell = queue.pop();
    for (; cell !== NO_CELL; cell = queue.pop()) {
      const stamp = stamps[cell];
      if (stamp === closedStamp) continue;
      stamps[cell] = closedStamp;
      closed[expanded++] = cell;
      if (cell === goal || isGoal?.(cell)) break;
      this.#expand(cell, stamp === surchargedStamp ? SURCHARGED : 0, queue);
      this.recorder?.endStep();
    }
    this.expanded = expanded;
    return cell;
  }

  #begin(start: number, goal: number, options: SearchOptions): Queue {
    const { table, tariff, ledger } = this;
    const { spent = 0, surcharge, occupied = NO_CELLS, limit = ENDLESS_TURN } = options;
    const estimate = this.#estimate;
    this.recorder = options.trace ? new Recorder() : null;
    this.#limit = Math.min(limit, ENDLESS_TURN) | 0;

    tariff.setFor(table, options);
    if (options.algorithm === 'bfs') tariff.countSteps(table);
    estimate.aimAt(goal, tariff.least, options);
    if (estimate.isPlain && spent === 0 && !surcharge && limit === ENDLESS_TURN)
      tariff.dropUnusablePoints(table);
    this.#beeline.draw(start, goal === NO_CELL ? start : goal);
    this.#beeline.findFlanks();

    // A step loses fewer points than its own price.
    const dearestStep = tariff.turn === ENDLESS_TURN ? tariff.greatest : 2 * tariff.greatest;
    ledger.begin(spent + (this.closed.length + 1) * dearestStep);
    for (const cell of surcharge?.cells ?? NO_CELLS) ledger.stamps[cell] = ledger.surchargedStamp;
    for (const cell of occupied) if (cell !== start) ledger.stamps[cell] = ledger.closedStamp;
    ledger.costs[start] = ledger.base + spent;

    const y = yOf(table.lattice, start);
    const remaining = estimate.at(xOf(table.lattice, start, y), y);
    const priority = estimate.priority(spent, remaining);
    const queue = estimate.isConsistent
      ? this.#buckets.reset(priority, dearestStep + 2 * tariff.least)
      : this.#heap.reset();
    queue.push(start, priority);
    this.recorder?.offer(start, spent, remaining);
    return queue;
  }

  /** Offers each neighbour that is cheaper by way of this cell. The `| 0`s spare the compiler its overflow checks. */
  #expand(cell: number, firstPrice: number, queue: Queue): void {
    const { lattice, entryBits } = this.table;
    const { costs, stamps, base, closedStamp } = this.ledger;
    const { prices, turn } = this.tariff;
    const { offsets } = lattice;
    const exits = this.table.edges[cell];
    const entryMask = (1 << entryBits) - 1;
    const here = costs[cell];
    const left = (turn - ((here - base) % turn)) | 0;
    const y = yOf(lattice, cell);
    const firstOffset = Math.imul(y & 1, lattice.directions);

    // First a bit for each such direction, with no branch to mispredict: a closed edge leads back to this cell.
    let cheaper = 0;
    for (
      let rest = exits, bit = 1, step = firstOffset;
      rest !== 0;
      rest >>= entryBits, bit <<= 1, step = (step + 1) | 0
    ) {
      const price = prices[firstPrice | (rest & entryMask)];
      const next = (cell + (offsets[step] & ((0 - price) >> 31))) | 0;
      cheaper |= bit & ((here + withLostPoints(price, left) - costs[next]) >> 31);
    }
    if (cheaper === 0) return;

    const x = xOf(lattice, cell, y);
    const rises = this.#beeline.offersRise(x, y);
    while (cheaper !== 0) {
      const direction = 31 - Math.clz32(rises ? cheaper & -cheaper : cheaper);
      cheaper ^= 1 << direction;
      const price = prices[firstPrice | ((exits >> Math.imul(direction, entryBits)) & entryMask)];
      const next = (cell + offsets[(firstOffset + direction) | 0]) | 0;
      const cost = (here - base + withLostPoints(price, left)) | 0;
      if (cost > this.#limit || stamps[next] === closedStamp) continue;
      costs[next] = base + cost;
      const remaining = this.#estimate.at(x + lattice.stepX[direction], y + lattice.stepY[direction]);
      queue.push(next, this.#estimate.priority(cost, remaining));
      this.recorder?.offer(next, cost, remaining);
    }
  }
}
