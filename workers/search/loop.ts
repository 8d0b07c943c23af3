import { cellCount, NO_CELL } from '../../src/shared/grid/grid';
import type { EdgeTable } from './edge-table';
import { Estimate } from './estimate';
import { xOf, yOf } from './lattice';
import { NodeState } from './node-state';
import type { SearchOptions } from './options';
import { BucketQueue, HeapQueue, type Queue, RadixQueue } from './queues';
import { ENDLESS_TURN, StepCosts, SURCHARGED } from './step-costs';
import { TieBreaker } from './tie-breaker';
import { withLostPoints } from './turns';

export type GoalTest = (cell: number) => boolean;

const NO_CELLS: readonly number[] = [];

/** A*, Dijkstra, greedy and breadth-first search, on hexes or squares: one loop with different priorities. */
export class Loop {
  readonly table: EdgeTable;
  readonly nodes: NodeState;
  /** The prices that order the search. Breadth-first search and plain A* simplify the real ones. */
  readonly stepCosts = new StepCosts();
  readonly #buckets = new BucketQueue();
  readonly #radix = new RadixQueue();
  readonly #heap = new HeapQueue();

  constructor(table: EdgeTable) {
    this.table = table;
    this.nodes = new NodeState(cellCount(table.lattice));
  }

  /**
   * Returns the goal or the first cell that passes the test, or NO_CELL if it reaches neither.
   * It is one long function over locals, with `| 0` to spare overflow checks, because split into methods it
   * measures a fifth slower (`npm run bench -- hex-search`).
   */
  run(start: number, goal: number, isGoal: GoalTest | null, options: SearchOptions): number {
    const { table, nodes, stepCosts } = this;
    stepCosts.setFor(table, options);
    if (options.algorithm === 'bfs') stepCosts.countSteps(table);
    const estimate = new Estimate(table.lattice, goal, stepCosts.least, options);
    const tieBreaker = new TieBreaker(table.lattice, start, goal === NO_CELL ? start : goal);
    const queue = this.#begin(start, estimate, options);
    const { edges, lattice } = table;
    const { offsets, stepX, stepY } = lattice;
    const { costs, stamps, closed, tracer } = nodes;
    const { prices } = stepCosts;
    const entryBits = table.entryBits | 0;
    const entryMask = (1 << entryBits) - 1;
    const directions = lattice.directions | 0;
    const base = nodes.base | 0;
    const closedStamp = nodes.closedStamp | 0;
    const surchargedStamp = nodes.surchargedStamp | 0;
    const turn = stepCosts.turn | 0;
    const limit = Math.min(options.limit ?? ENDLESS_TURN, ENDLESS_TURN) | 0;
    // Only where priorities can fall is a cheaper way found to a closed cell, so only then is that checked.
    const guardsClosed = queue === this.#heap;

    let expanded = 0;
    let cell = NO_CELL;
    for (;;) {
      cell = queue.pop();
      if (cell === NO_CELL) break;
      const stamp = stamps[cell];
      if (stamp === closedStamp) continue;
      stamps[cell] = closedStamp;
      closed[expanded++] = cell;
      if (cell === goal || isGoal?.(cell)) break;

      const here = costs[cell];
      const exits = edges[cell];
      const left = (turn - ((here - base) % turn)) | 0;
      const y = yOf(lattice, cell);
      const firstOffset = Math.imul(y & 1, directions);
      const firstPrice = stamp === surchargedStamp ? SURCHARGED : 0;

      // One bit for each neighbour that is cheaper from here. To avoid a branch, a closed edge points at this cell.
      let cheaper = 0;
      for (let rest = exits, direction = 0; rest !== 0; rest >>= entryBits, direction = (direction + 1) | 0) {
        const price = prices[firstPrice | (rest & entryMask)];
        const next = (cell + (offsets[(firstOffset + direction) | 0] & ((0 - price) >> 31))) | 0;
        cheaper |= ((withLostPoints(price, left) + here - costs[next]) >>> 31) << direction;
      }

      const x = xOf(lattice, cell, y);
      const isAscending = tieBreaker.queuesAscending(x, y);
      while (cheaper !== 0) {
        const direction = 31 - Math.clz32(isAscending ? cheaper & -cheaper : cheaper);
        cheaper ^= 1 << direction;
        const price = prices[firstPrice | ((exits >> Math.imul(direction, entryBits)) & entryMask)];
        const next = (cell + offsets[(firstOffset + direction) | 0]) | 0;
        const cost = (here - base + withLostPoints(price, left)) | 0;
        if (cost > limit || (guardsClosed && stamps[next] === closedStamp)) continue;
        costs[next] = base + cost;
        const nextX = (x + stepX[direction]) | 0;
        const nextY = (y + stepY[direction]) | 0;
        queue.push(next, estimate.priority(next, nextX, nextY, cost));
        tracer?.offer(next, cost, estimate.at(next, nextX, nextY, cost));
      }
      tracer?.endStep();
    }
    nodes.expanded = expanded;
    return cell;
  }

  #begin(start: number, estimate: Estimate, options: SearchOptions): Queue {
    const { table, stepCosts, nodes } = this;
    const { spent = 0, surcharge, occupied = NO_CELLS, limit = ENDLESS_TURN } = options;
    if (estimate.isPlain && spent === 0 && !surcharge && limit === ENDLESS_TURN)
      stepCosts.dropUnusablePoints(table);

    // The points lost before a step are fewer than its price, so at worst a step costs double.
    const costliestStep = stepCosts.turn === ENDLESS_TURN ? stepCosts.greatest : 2 * stepCosts.greatest;
    nodes.begin(
      spent + costliestStep + Math.min(table.edges.length * costliestStep, Math.max(limit, 0)),
      options.trace,
    );
    for (const cell of surcharge?.cells ?? NO_CELLS) nodes.stamps[cell] = nodes.surchargedStamp;
    // Occupied cells get a cost of 0, which no path improves on, so none enters them.
    for (const cell of occupied) nodes.costs[cell] = nodes.base;
    nodes.costs[start] = nodes.base + spent;

    const y = yOf(table.lattice, start);
    const x = xOf(table.lattice, start, y);
    const priority = estimate.priority(start, x, y, spent);
    const queue = estimate.isSimple
      ? this.#buckets.reset(priority, costliestStep + 2 * stepCosts.least)
      : (estimate.isPlain ? this.#radix : this.#heap).reset();
    queue.push(start, priority);
    nodes.tracer?.offer(start, spent, estimate.at(start, x, y, spent));
    return queue;
  }
}
