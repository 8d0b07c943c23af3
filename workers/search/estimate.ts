import { NO_CELL } from '../../src/shared/grid/grid';
import {
  bestHeuristic,
  DIAGONAL_COST,
  type Heuristic,
  STRAIGHT_COST,
} from '../../src/shared/protocol/search-method';
import { type Lattice, xOf, yOf } from './lattice';
import type { SearchOptions } from './options';

/** The heuristic: the estimated cost from a cell to the goal, and from that the cell's priority in the queue. */
export class Estimate {
  readonly #lattice: Lattice;
  #goalX = 0;
  #goalY = 0;
  // Hex, octile and Manhattan distance are each (a(|x| + |y|) + b|x + y| + c|x - y|) / 2, which saves a branch.
  #a = 0;
  #b = 0;
  #c = 0;
  /** The cost of a unit of straight-line distance, or 0 for the other heuristics. */
  #euclid = 0;
  #weight = 1;
  /** 0 for greedy search, which ignores the cost so far. */
  #costShare = 1;
  /** Whether priorities never fall along a path, which `BucketQueue` needs and which makes A* exact. */
  isConsistent = true;
  /** Whether this is unweighted A* with a consistent estimate. */
  isPlain = true;

  constructor(lattice: Lattice) {
    this.#lattice = lattice;
  }

  aimAt(goal: number, leastPrice: number, options: SearchOptions): void {
    const { algorithm = 'astar', diagonals = true, weight = 1 } = options;
    const isInformed = goal !== NO_CELL && (algorithm === 'astar' || algorithm === 'greedy');
    const isGreedy = isInformed && algorithm === 'greedy';
    const heuristic = isInformed ? (options.heuristic ?? bestHeuristic(this.#lattice, diagonals)) : null;
    this.#goalY = yOf(this.#lattice, goal);
    this.#goalX = xOf(this.#lattice, goal, this.#goalY);
    this.#measureBy(heuristic, leastPrice);
    this.#weight = isInformed && !isGreedy ? weight : 1;
    this.#costShare = isGreedy ? 0 : 1;
    this.isConsistent = !isGreedy && this.#weight <= 1 && !(heuristic === 'manhattan' && diagonals);
    this.isPlain = isInformed && this.isConsistent && this.#weight === 1;
  }

  /** The weighted estimate from a place; 0 for the searches that use none. */
  at(fromX: number, fromY: number): number {
    const x = (this.#goalX - fromX) | 0;
    const y = (this.#goalY - fromY) | 0;
    const distance =
      (Math.imul(this.#a, Math.abs(x) + Math.abs(y)) +
        Math.imul(this.#b, Math.abs(x + y)) +
        Math.imul(this.#c, Math.abs(x - y))) >>
      1;
    return this.#weight === 1 && this.#euclid === 0 ? distance : this.#scaled(distance, x, y);
  }

  priority(cost: number, estimate: number): number {
    return (Math.imul(cost, this.#costShare) + estimate) | 0;
  }

  #scaled(distance: number, x: number, y: number): number {
    const straight = Math.sqrt(x * x + y * y + x * y * this.#lattice.shear) * this.#euclid;
    return ((distance + straight) * this.#weight) | 0;
  }

  #measureBy(heuristic: Heuristic | null, leastPrice: number): void {
    this.#a = 0;
    this.#b = 0;
    this.#c = 0;
    this.#euclid = heuristic === 'euclidean' ? leastPrice : 0;
    if (heuristic === 'manhattan') this.#a = 2 * STRAIGHT_COST;
    if (heuristic === 'hex') {
      this.#a = leastPrice;
      this.#b = leastPrice;
    }
    if (heuristic === 'octile') {
      // Half of |x + y| + |x - y| is the greater of |x| and |y|.
      this.#a = 2 * (DIAGONAL_COST - STRAIGHT_COST);
      this.#b = 2 * STRAIGHT_COST - DIAGONAL_COST;
      this.#c = this.#b;
    }
  }
}
