import { cellCount, type Grid, NO_CELL } from '../../../src/shared/grid/grid';
import { DIAGONAL_COST } from '../../../src/shared/protocol/search-method';
import type { Trace } from '../../../src/shared/protocol/trace';
import { CEILING, NodeState } from '../node-state';
import { RadixQueue } from '../queues';
import { Tracer } from '../tracer';

/**
 * The bookkeeping of a best-first search whose estimate is consistent, for methods that differ only in
 * which nodes follow from which. Unlike the main loop it stores parents, which need not be neighbours.
 */
export class Frontier {
  readonly parents: Int32Array;
  /** The nodes closed by the latest search, in order. Only the first `expanded` entries are valid. */
  readonly closed: Int32Array<ArrayBuffer>;
  expanded = 0;
  readonly #nodes: NodeState;
  readonly #queue = new RadixQueue();
  readonly #greatestCost: number;
  #tracer: Tracer | null = null;

  /** The nodes are the grid's cells, or some smaller number that stand on them. */
  constructor(grid: Grid, nodes = cellCount(grid)) {
    this.parents = new Int32Array(nodes);
    this.closed = new Int32Array(nodes);
    this.#nodes = new NodeState(nodes);
    this.#greatestCost = Math.min((cellCount(grid) + grid.columns + grid.rows) * DIAGONAL_COST, CEILING - 1);
  }

  begin(isTraced = false): void {
    this.#nodes.begin(this.#greatestCost);
    this.#queue.reset();
    this.#tracer = isTraced ? new Tracer() : null;
    this.expanded = 0;
  }

  /** The cheapest cost found so far. For a node not yet reached it is more than any path costs. */
  costOf(node: number): number {
    return (this.#nodes.costs[node] - this.#nodes.base) | 0;
  }

  isReached(node: number): boolean {
    return this.costOf(node) <= this.#greatestCost;
  }

  /** Call it only with a cost that is lower than the node's. */
  offer(node: number, cost: number, estimate: number, parent: number): void {
    this.#nodes.costs[node] = this.#nodes.base + cost;
    this.parents[node] = parent;
    this.#queue.push(node, (cost + estimate) | 0);
    this.#tracer?.offer(node, cost, estimate);
  }

  /** Closes and returns the node with the lowest cost plus estimate, or NO_CELL if none is left. */
  closeNext(): number {
    const { stamps, closedStamp } = this.#nodes;
    if (this.expanded > 0) this.#tracer?.endStep();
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

  takeTrace(): Trace | undefined {
    return this.#tracer?.finish(this.closed.slice(0, this.expanded));
  }
}
