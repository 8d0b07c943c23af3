import { cellCount, NO_CELL } from '../../src/shared/grid';
import type { Route } from '../../src/shared/trace';
import { Beeline } from './beeline';
import { CLOSED, EDGE_SHIFT, type EdgeTable } from './edge-table';
import { Estimate } from './estimate';
import { cellOf, reverse, stepFrom, xOf, yOf } from './lattice';
import { Ledger } from './ledger';
import type { SearchOptions } from './options';
import { BucketQueue, HeapQueue, type Queue } from './queues';
import { Recorder } from './recorder';
import { ENDLESS_TURN, SURCHARGED, Tariff, withLostPoints } from './tariff';

type GoalTest = (cell: number) => boolean;

const NO_OPTIONS: SearchOptions = {};
const NO_CELLS: readonly number[] = [];

/**
 * A*, Dijkstra, greedy and breadth-first search, on hexes or squares: one loop with different priorities.
 * Make one for an edge table and keep it, since a search allocates only its answer.
 */
export class Search {
  readonly table: EdgeTable;
  readonly #ledger: Ledger;
  readonly #estimate: Estimate;
  readonly #beeline: Beeline;
  /** The prices that the loop orders by, and those that the mover pays. */
  readonly #tariff = new Tariff();
  readonly #realTariff = new Tariff();
  readonly #buckets = new BucketQueue();
  readonly #heap = new HeapQueue();
  readonly #closed: Int32Array<ArrayBuffer>;
  #expanded = 0;
  #start = NO_CELL;
  #options = NO_OPTIONS;
  #droppedPoints = 0;
  #recorder: Recorder | null = null;

  constructor(table: EdgeTable) {
    this.table = table;
    this.#ledger = new Ledger(cellCount(table.lattice));
    this.#estimate = new Estimate(table.lattice);
    this.#beeline = new Beeline(table.lattice);
    this.#closed = new Int32Array(cellCount(table.lattice));
  }

  /** Start equal to goal is a path of one cell, whatever its ground. */
  route(start: number, goal: number, options = NO_OPTIONS): Route {
    return this.routeTo(this.#run(this.#begin(start, goal, options), goal, null));
  }

  /** The route to the cheapest cell that passes the test, which may be the start. */
  nearest(start: number, isGoal: GoalTest, options = NO_OPTIONS): Route {
    return this.routeTo(this.#run(this.#begin(start, NO_CELL, options), NO_CELL, isGoal));
  }

  /** Every cell that can be reached within `options.limit`, cheapest first. Ask `costTo` and `routeTo` about them. */
  flood(start: number, options = NO_OPTIONS): number[] {
    this.#run(this.#begin(start, NO_CELL, options), NO_CELL, null);
    const cells = new Array<number>(this.#expanded);
    for (let index = 0; index < cells.length; index++) cells[index] = this.#closed[index];
    return cells;
  }

  /** The cost of a cell that the latest search expanded, or null. Breadth-first search counts it in steps. */
  costTo(cell: number): number | null {
    const cost = this.#ledger.settledCost(cell);
    return cost === null ? null : this.#realCost(cost);
  }

  /** The route to a cell that the latest search expanded. The table must not have changed since. */
  routeTo(cell: number): Route {
    const expanded = this.#expanded;
    const route: Route =
      this.#ledger.settledCost(cell) === null
        ? { path: [], turns: [], cost: null, expanded }
        : this.#walk(this.#stepsBackFrom(cell));
    const trace = this.#recorder?.finish(this.#closed.slice(0, expanded), (cost) => this.#realCost(cost));
    return trace ? { ...route, trace } : route;
  }

  #begin(start: number, goal: number, options: SearchOptions): Queue {
    const { table } = this;
    const tariff = this.#tariff;
    const { spent = 0, surcharge, occupied = NO_CELLS } = options;
    this.#start = start;
    this.#options = options;
    this.#recorder = options.trace ? new Recorder() : null;

    tariff.setFor(table, options);
    if (options.algorithm === 'bfs') tariff.countSteps(table);
    this.#estimate.aimAt(goal, tariff.least, options);
    this.#beeline.draw(start, goal === NO_CELL ? start : goal);
    const isRegular = spent === 0 && !surcharge && options.limit === undefined;
    this.#droppedPoints = isRegular && this.#estimate.isPlain ? tariff.dropUnusablePoints(table) : 0;

    // A step loses fewer points than its own price.
    const dearestStep = tariff.turn === ENDLESS_TURN ? tariff.greatest : 2 * tariff.greatest;
    const ledger = this.#ledger;
    ledger.begin(spent + this.#closed.length * dearestStep);
    for (const cell of surcharge?.cells ?? NO_CELLS) ledger.stamps[cell] = ledger.surchargedStamp;
    for (const cell of occupied) if (cell !== start) ledger.stamps[cell] = ledger.closedStamp;
    ledger.costs[start] = ledger.base + spent;

    const y = yOf(table.lattice, start);
    const estimate = this.#estimate.at(xOf(table.lattice, start, y), y);
    const priority = this.#estimate.priority(spent, estimate);
    const queue = this.#estimate.isConsistent
      ? this.#buckets.reset(priority, dearestStep + 2 * tariff.least)
      : this.#heap.reset();
    queue.push(start, priority);
    this.#recorder?.offer(start, spent, estimate);
    return queue;
  }

  /** The loop. Returns the goal that it closed, or NO_CELL. */
  #run(queue: Queue, goal: number, isGoal: GoalTest | null): number {
    const { entries, lattice } = this.table;
    const { directions, stepX, stepY } = lattice;
    const { costs, stamps, base, closedStamp, surchargedStamp } = this.#ledger;
    const { prices, turn } = this.#tariff;
    const limit = Math.min(this.#options.limit ?? ENDLESS_TURN, ENDLESS_TURN) | 0;
    const closed = this.#closed;
    const estimate = this.#estimate;
    const beeline = this.#beeline;
    const recorder = this.#recorder;
    let expanded = 0;
    let cell = queue.pop();

    for (; cell !== NO_CELL; cell = queue.pop()) {
      const stamp = stamps[cell];
      if (stamp === closedStamp) continue;
      stamps[cell] = closedStamp;
      closed[expanded++] = cell;
      if (cell === goal || isGoal?.(cell)) break;

      const cost = costs[cell] - base;
      const left = turn - (cost % turn);
      const firstPrice = stamp === surchargedStamp ? SURCHARGED : 0;
      const y = yOf(lattice, cell);
      const x = xOf(lattice, cell, y);
      const rises = beeline.offersRise(x, y);
      for (let index = 0; index < directions; index++) {
        const direction = rises ? index : directions - 1 - index;
        const price = prices[firstPrice + entries[(cell << EDGE_SHIFT) + direction]];
        if (price === CLOSED) continue;
        const next = stepFrom(lattice, cell, y, direction);
        const offer = cost + withLostPoints(price, left);
        if (offer >= costs[next] - base || offer > limit || stamps[next] === closedStamp) continue;
        costs[next] = base + offer;
        const remaining = estimate.at(x + stepX[direction], y + stepY[direction]);
        queue.push(next, estimate.priority(offer, remaining));
        recorder?.offer(next, offer, remaining);
      }
      recorder?.endStep();
    }
    this.#expanded = expanded;
    return cell;
  }

  /**
   * The directions that lead from the start to a cell, last first. The loop keeps no parents: any neighbour
   * whose cost leads to a cell's own will do, and choosing now lets the one nearest the straight line win.
   */
  #stepsBackFrom(end: number): number[] {
    const { lattice } = this.table;
    const ledger = this.#ledger;
    const steps: number[] = [];
    this.#beeline.draw(this.#start, end);
    for (let cell = end; cell !== this.#start; ) {
      const y = yOf(lattice, cell);
      const x = xOf(lattice, cell, y);
      const cost = ledger.costs[cell] - ledger.base;
      let bestBack = 0;
      let leastDrift = ENDLESS_TURN;
      for (let back = 0; back < lattice.directions; back++) {
        const from = cellOf(lattice, x + lattice.stepX[back], y + lattice.stepY[back]);
        const before = ledger.settledCost(from);
        if (before === null || before >= cost) continue;
        const price = this.#price(this.#tariff, from, reverse(lattice, back));
        if (price === CLOSED || this.#tariff.after(before, price) !== cost) continue;
        const drift = Math.abs(this.#beeline.drift(x + lattice.stepX[back], y + lattice.stepY[back]));
        if (drift < leastDrift) {
          bestBack = back;
          leastDrift = drift;
        }
      }
      steps.push(reverse(lattice, bestBack));
      cell = stepFrom(lattice, cell, y, bestBack);
    }
    return steps;
  }

  /** Takes the steps from the start, paying the real prices. */
  #walk(stepsLastFirst: readonly number[]): Route {
    const { lattice } = this.table;
    const tariff = this.#realTariff;
    tariff.setFor(this.table, this.#options);
    let cell = this.#start;
    let cost = this.#options.spent ?? 0;
    const path = [cell];
    const turns = [0];
    for (let index = stepsLastFirst.length - 1; index >= 0; index--) {
      const direction = stepsLastFirst[index];
      cost = tariff.after(cost, this.#price(tariff, cell, direction));
      cell = stepFrom(lattice, cell, yOf(lattice, cell), direction);
      path.push(cell);
      turns.push(Math.ceil(cost / tariff.turn));
    }
    return { path, turns, cost, expanded: this.#expanded };
  }

  #price(tariff: Tariff, from: number, direction: number): number {
    const firstPrice = this.#options.surcharge?.cells.includes(from) ? SURCHARGED : 0;
    return tariff.prices[firstPrice + this.table.get(from, direction)];
  }

  /** Puts back the points that `dropUnusablePoints` took out of each whole turn. */
  #realCost(cost: number): number {
    return cost + this.#droppedPoints * (((cost - 1) / this.#tariff.turn) | 0) * Math.sign(cost);
  }
}
