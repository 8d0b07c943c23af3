import { NO_CELL } from '../../src/shared/grid/grid';
import {
  bestHeuristic,
  DIAGONAL_COST,
  type Heuristic,
  STRAIGHT_COST,
} from '../../src/shared/protocol/search-method';
import type { LandmarkBound } from './landmark-bound';
import { type Lattice, xOf, yOf } from './lattice';
import type { SearchOptions } from './options';

/** Priorities are multiplied by this where ties must go to the lower cost. It may wrap them round. */
const TIE_SCALE = 1 << 16;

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
  #bound: LandmarkBound | null = null;
  /** Whether a priority is the cost plus a distance in whole numbers, and never falls along a path. */
  isSimple = true;
  /** Whether this is unweighted A* whose priorities are whole, and never fall along a path. */
  isPlain = true;

  constructor(lattice: Lattice) {
    this.#lattice = lattice;
  }

  aimAt(goal: number, leastPrice: number, options: SearchOptions): void {
    const { algorithm = 'astar', diagonals = true, weight = 1, heuristic } = options;
    const isInformed = goal !== NO_CELL && algorithm !== 'dijkstra' && algorithm !== 'bfs';
    const isGreedy = isInformed && algorithm === 'greedy';
    // Landmarks only ever add to the best distance.
    const distance =
      heuristic === undefined || heuristic === 'landmarks'
        ? bestHeuristic(this.#lattice.shape, diagonals)
        : heuristic;
    this.#goalY = yOf(this.#lattice, goal);
    this.#goalX = xOf(this.#lattice, goal, this.#goalY);
    this.#measureBy(isInformed ? distance : null, leastPrice);
    this.#bound = (isInformed && options.bound) || null;
    this.#weight = isInformed && !isGreedy ? weight : 1;
    this.#costShare = isGreedy ? 0 : 1;
    const isWhole = this.#weight === 1 && this.#euclid === 0;
    this.isPlain = isInformed && !isGreedy && isWhole && !(distance === 'manhattan' && diagonals);
    this.isSimple = !isInformed || (this.isPlain && this.#bound === null);
  }

  /** The hex, octile or Manhattan distance from a place to the goal, as a cost. Otherwise 0. */
  distance(fromX: number, fromY: number): number {
    const x = (this.#goalX - fromX) | 0;
    const y = (this.#goalY - fromY) | 0;
    return (
      (Math.imul(this.#a, Math.abs(x) + Math.abs(y)) +
        Math.imul(this.#b, Math.abs(x + y)) +
        Math.imul(this.#c, Math.abs(x - y))) >>
      1
    );
  }

  /** The weighted estimate from a cell at (x, y), reached at this cost; 0 for the searches that use none. */
  at(cell: number, x: number, y: number, cost: number): number {
    const distance = this.#euclid === 0 ? this.distance(x, y) : this.#straightLine(x, y);
    return Math.max(distance, this.#bound?.at(cell, cost) ?? 0) * this.#weight;
  }

  priority(cell: number, x: number, y: number, cost: number): number {
    return this.isSimple === true
      ? (cost + this.distance(x, y)) | 0
      : this.#refinedPriority(cell, x, y, cost);
  }

  /** Apart from `priority`, so that the usual case stays small enough to be inlined in the loop. */
  #refinedPriority(cell: number, x: number, y: number, cost: number): number {
    if (this.isPlain && this.#bound?.countsTurns)
      return priorityByTurns(cost, this.distance(x, y), this.#bound.byTurns(cell, cost));
    return cost * this.#costShare + this.at(cell, x, y, cost);
  }

  #straightLine(fromX: number, fromY: number): number {
    const [x, y] = [this.#goalX - fromX, this.#goalY - fromY];
    return Math.sqrt(x * x + y * y + x * y * this.#lattice.shear) * this.#euclid;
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

/**
 * A bound that counts turns can give one cell the same priority at two costs. The cheaper must be found before the
 * cell is closed, so the bound is reduced very slightly, which puts lower costs first.
 */
function priorityByTurns(cost: number, distance: number, bound: number): number {
  const gain = Math.max(0, (bound - distance) * TIE_SCALE - bound);
  return (Math.imul(cost + distance, TIE_SCALE) + gain) | 0;
}
