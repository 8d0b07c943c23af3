import { NO_CELL } from '../../src/shared/grid';
import { cubeLength } from '../../src/shared/hex';
import { bestHeuristic, DIAGONAL_COST, type Heuristic, STRAIGHT_COST } from '../../src/shared/search-method';
import { type Lattice, xOf, yOf } from './lattice';
import type { SearchOptions } from './options';

/** The heuristic: a guess at the cost from a place to the goal, and the priority that it leads to. */
export class Estimate {
  readonly #lattice: Lattice;
  #heuristic: Heuristic | null = null;
  #goalX = 0;
  #goalY = 0;
  #leastPrice = 1;
  #weight = 1;
  #isGreedy = false;
  /** Whether priorities never fall along a path, which a ring of buckets needs and which makes A* exact. */
  isConsistent = true;

  constructor(lattice: Lattice) {
    this.#lattice = lattice;
  }

  aimAt(goal: number, leastPrice: number, options: SearchOptions): void {
    const { algorithm = 'astar', diagonals = true, weight = 1 } = options;
    const isInformed = goal !== NO_CELL && (algorithm === 'astar' || algorithm === 'greedy');
    this.#heuristic = isInformed ? (options.heuristic ?? bestHeuristic(this.#lattice, diagonals)) : null;
    this.#goalY = yOf(this.#lattice, goal);
    this.#goalX = xOf(this.#lattice, goal, this.#goalY);
    this.#leastPrice = leastPrice;
    this.#isGreedy = isInformed && algorithm === 'greedy';
    this.#weight = isInformed && !this.#isGreedy ? weight : 1;
    const overshoots = this.#heuristic === 'manhattan' && diagonals;
    this.isConsistent = !this.#isGreedy && this.#weight <= 1 && !overshoots;
  }

  /** Whether this is A* as the textbook has it. */
  get isPlain(): boolean {
    return this.#heuristic !== null && this.isConsistent && this.#weight === 1;
  }

  /** The weighted estimate from (x, y); 0 for the searches that use none. */
  at(x: number, y: number): number {
    if (this.#heuristic === null) return 0;
    const distance = this.#distance(this.#goalX - x, this.#goalY - y);
    return this.#weight === 1 ? distance : (distance * this.#weight) | 0;
  }

  priority(cost: number, estimate: number): number {
    return this.#isGreedy ? estimate : cost + estimate;
  }

  #distance(x: number, y: number): number {
    if (this.#heuristic === 'hex') return cubeLength(x, y) * this.#leastPrice;
    if (this.#heuristic === 'euclidean') {
      return (Math.sqrt(x * x + y * y + x * y * this.#lattice.shear) * this.#leastPrice) | 0;
    }
    const straight = (Math.abs(x) + Math.abs(y)) * STRAIGHT_COST;
    if (this.#heuristic === 'manhattan') return straight;
    return straight - Math.min(Math.abs(x), Math.abs(y)) * (2 * STRAIGHT_COST - DIAGONAL_COST);
  }
}
