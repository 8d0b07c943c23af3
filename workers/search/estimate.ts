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
  // Each number starts as 0. A field that starts undefined is checked at every read, which slows a search by 5%.
  readonly #shear: number = 0;
  readonly #goalX: number = 0;
  readonly #goalY: number = 0;
  // Hex, octile and Manhattan distance are each (a(|x| + |y|) + b|x + y| + c|x - y|) / 2, which saves a branch.
  readonly #a: number = 0;
  readonly #b: number = 0;
  readonly #c: number = 0;
  /** The cost of a unit of straight-line distance, or 0 for the other heuristics. */
  readonly #euclid: number = 0;
  readonly #weight: number = 0;
  /** 0 for greedy search, which ignores the cost so far. */
  readonly #costShare: number = 0;
  readonly #bound: LandmarkBound | null;
  /** Whether a priority is the cost plus a distance in whole numbers, and never falls along a path. */
  readonly isSimple: boolean;
  /** Whether this is unweighted A* whose priorities are whole, and never fall along a path. */
  readonly isPlain: boolean;

  constructor(lattice: Lattice, goal: number, leastPrice: number, options: SearchOptions) {
    const { algorithm = 'astar', diagonals = true, weight = 1, heuristic = 'landmarks' } = options;
    const isInformed = goal !== NO_CELL && algorithm !== 'dijkstra' && algorithm !== 'bfs';
    const isGreedy = isInformed && algorithm === 'greedy';
    // Landmarks only ever add to the best distance.
    const named = heuristic === 'landmarks' ? bestHeuristic(lattice.shape, diagonals) : heuristic;
    const distance = isInformed ? named : 'none';
    this.#shear = lattice.shear;
    this.#goalY = yOf(lattice, goal);
    this.#goalX = xOf(lattice, goal, this.#goalY);
    [this.#a, this.#b, this.#c] = factorsOf(distance, leastPrice);
    this.#euclid = distance === 'euclidean' ? leastPrice : 0;
    this.#bound = (isInformed && options.bound) || null;
    this.#weight = isInformed && !isGreedy ? weight : 1;
    this.#costShare = isGreedy ? 0 : 1;
    const isWhole = this.#weight === 1 && this.#euclid === 0;
    this.isPlain = isInformed && !isGreedy && isWhole && !(distance === 'manhattan' && diagonals);
    this.isSimple = !isInformed || (this.isPlain && this.#bound === null);
  }

  /** The hex, octile or Manhattan distance from a place to the goal, as a cost. Otherwise 0. */
  #distance(fromX: number, fromY: number): number {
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
    const distance = this.#euclid === 0 ? this.#distance(x, y) : this.#straightLine(x, y);
    return Math.max(distance, this.#bound?.at(cell, cost) ?? 0) * this.#weight;
  }

  priority(cell: number, x: number, y: number, cost: number): number {
    return this.isSimple === true
      ? (cost + this.#distance(x, y)) | 0
      : this.#refinedPriority(cell, x, y, cost);
  }

  /** Apart from `priority`, so that the usual case stays small enough to be inlined in the loop. */
  #refinedPriority(cell: number, x: number, y: number, cost: number): number {
    if (this.isPlain && this.#bound?.countsTurns)
      return priorityByTurns(cost, this.#distance(x, y), this.#bound.byTurns(cell, cost));
    return cost * this.#costShare + this.at(cell, x, y, cost);
  }

  #straightLine(fromX: number, fromY: number): number {
    const [x, y] = [this.#goalX - fromX, this.#goalY - fromY];
    return Math.sqrt(x * x + y * y + x * y * this.#shear) * this.#euclid;
  }
}

function factorsOf(heuristic: Heuristic | 'none', leastPrice: number): [a: number, b: number, c: number] {
  if (heuristic === 'hex') return [leastPrice, leastPrice, 0];
  if (heuristic === 'manhattan') return [2 * STRAIGHT_COST, 0, 0];
  // Half of |x + y| + |x - y| is the greater of |x| and |y|.
  const greater = 2 * STRAIGHT_COST - DIAGONAL_COST;
  return heuristic === 'octile' ? [2 * (DIAGONAL_COST - STRAIGHT_COST), greater, greater] : [0, 0, 0];
}

/**
 * A bound that counts turns can give one cell the same priority at two costs. The cheaper must be found before the
 * cell is closed, so the bound is reduced very slightly, which puts lower costs first.
 */
function priorityByTurns(cost: number, distance: number, bound: number): number {
  const gain = Math.max(0, (bound - distance) * TIE_SCALE - bound);
  return (Math.imul(cost + distance, TIE_SCALE) + gain) | 0;
}
