import { cellCount, type Grid, NO_CELL } from '../../../src/shared/grid/grid';
import { DIAGONAL_COST } from '../../../src/shared/protocol/search-method';
import type { Route } from '../../../src/shared/protocol/trace';
import type { EdgeTable } from '../edge-table';
import { CEILING, NodeState } from '../node-state';
import { RadixQueue } from '../queues';

/** A path as the cells at which it turns, for `cellsThrough` to fill in. With no path there are none. */
export interface Outline extends Omit<Route, 'path' | 'turns'> {
  readonly waypoints: readonly number[];
}

/** A map of squares with the marks of its units, and a frontier to search it with. */
export interface Squares {
  readonly table: EdgeTable;
  readonly marks: Uint8Array;
  readonly frontier: Frontier;
}

/**
 * The bookkeeping of a best-first search whose estimate is consistent, for methods that differ only in
 * which nodes follow from which. Unlike the main loop it stores parents, which need not be neighbours.
 */
export class Frontier extends NodeState {
  readonly parents: Int32Array;
  /** A byte for each node, for the method's own use. */
  readonly tags: Uint8Array;
  readonly #queue = new RadixQueue();
  readonly #greatestCost: number;

  /** The nodes are the grid's cells, or some smaller number that stand on them. */
  constructor(grid: Grid, nodes = cellCount(grid)) {
    super(nodes);
    this.parents = new Int32Array(nodes);
    this.tags = new Uint8Array(nodes);
    this.#greatestCost = Math.min((cellCount(grid) + grid.columns + grid.rows) * DIAGONAL_COST, CEILING - 1);
  }

  reset(isTraced = false): void {
    this.begin(this.#greatestCost, isTraced);
    this.#queue.reset();
  }

  /** The cheapest cost found so far. For a node not yet reached it is more than any path costs. */
  costOf(node: number): number {
    return (this.costs[node] - this.base) | 0;
  }

  isReached(node: number): boolean {
    return this.costOf(node) <= this.#greatestCost;
  }

  /** Call it only with a cost that is lower than the node's. */
  offer(node: number, cost: number, estimate: number, parent: number): void {
    this.costs[node] = this.base + cost;
    this.parents[node] = parent;
    this.#queue.push(node, (cost + estimate) | 0);
    this.tracer?.offer(node, cost, estimate);
  }

  /** Closes and returns the node with the lowest cost plus estimate, or NO_CELL if none is left. */
  closeNext(): number {
    const { stamps, closedStamp } = this;
    if (this.expanded > 0) this.tracer?.endStep();
    let node = this.#queue.pop();
    while (node !== NO_CELL && stamps[node] === closedStamp) node = this.#queue.pop();
    if (node === NO_CELL) return NO_CELL;
    stamps[node] = closedStamp;
    this.closed[this.expanded++] = node;
    return node;
  }

  /** The nodes from a root of the search to this one; none for NO_CELL. */
  chainTo(last: number): number[] {
    const chain: number[] = [];
    for (let node = last; node !== NO_CELL; node = this.parents[node]) chain.push(node);
    return chain.reverse();
  }
}
