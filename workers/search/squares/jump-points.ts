import { NO_CELL } from '../../../src/shared/grid/grid';
import { STRAIGHT_COST } from '../../../src/shared/protocol/search-method';
import type { EdgeTable } from '../edge-table';
import { Estimate } from '../estimate';
import { xOf, yOf } from '../lattice';
import type { PlanOptions } from '../options';
import { Frontier } from './frontier';
import { isLead, isOpen, type Outline, priceOf, strideOf } from './moves';
import { CLEAR, OCCUPIED, type UnitMarks } from './unit-marks';

/**
 * Jump point search: A* that runs across open ground without queueing it, and stops only where a cheapest path
 * may have to turn. It prepares nothing.
 */
export class JumpPointSearch {
  readonly #table: EdgeTable;
  readonly #marks: Uint8Array;
  readonly #frontier: Frontier;
  readonly #estimate: Estimate;
  /** The direction in which each cell was reached. */
  readonly #arrivals: Uint8Array;
  #goal = NO_CELL;
  #diagonals = true;

  constructor(table: EdgeTable, { marks }: UnitMarks) {
    this.#table = table;
    this.#marks = marks;
    this.#frontier = new Frontier(table.lattice);
    this.#estimate = new Estimate(table.lattice);
    this.#arrivals = new Uint8Array(marks.length);
  }

  run(start: number, goal: number, { diagonals = true, trace: isTraced }: PlanOptions): Outline {
    const frontier = this.#frontier;
    const { offsets } = this.#table.lattice;
    this.#goal = goal;
    this.#diagonals = diagonals;
    this.#estimate.aimAt(goal, STRAIGHT_COST, { diagonals });
    frontier.begin(isTraced);
    frontier.offer(start, 0, this.#estimateAt(start), NO_CELL);

    let cell = frontier.closeNext();
    for (; cell !== NO_CELL && cell !== goal; cell = frontier.closeNext()) {
      const looksAllRound = cell === start || this.#marks[cell] !== CLEAR;
      for (let direction = 0; direction < 8; direction += strideOf(diagonals)) {
        const steps = looksAllRound || this.#isWorthTrying(cell, direction) ? this.#jump(cell, direction) : 0;
        const next = cell + steps * offsets[direction];
        const cost = frontier.costOf(cell) + steps * priceOf(direction);
        if (cost >= frontier.costOf(next)) continue;
        this.#arrivals[next] = direction;
        frontier.offer(next, cost, this.#estimateAt(next), cell);
      }
    }
    const cost = cell === goal ? frontier.costOf(goal) : null;
    const trace = frontier.takeTrace();
    return {
      waypoints: frontier.chainTo(cell),
      cost,
      expanded: frontier.expanded,
      trace: trace && { ...trace, skipsCells: true },
    };
  }

  /** False for a direction that the cell before this one could have led to at no more cost. */
  #isWorthTrying(cell: number, direction: number): boolean {
    const { edges, lattice } = this.#table;
    const arrival = this.#arrivals[cell];
    // From -4 to 3, clockwise.
    const turn = ((direction - arrival + 4) & 7) - 4;
    if (isLead(arrival, this.#diagonals)) return Math.abs(turn) <= strideOf(this.#diagonals);
    if (turn === 0 || Math.abs(turn) > 2) return turn === 0;
    return isForced(edges[cell - lattice.offsets[arrival]], edges[cell], arrival, Math.sign(turn));
  }

  /** The steps to the first jump point in a direction, or 0 if a wall comes first. */
  #jump(from: number, direction: number): number {
    const { edges, lattice } = this.#table;
    const [marks, goal] = [this.#marks, this.#goal];
    const offset = lattice.offsets[direction];
    const branch = isLead(direction, this.#diagonals) ? strideOf(this.#diagonals) : 0;
    let exits = edges[from];
    for (let cell = from + offset, steps = 1; isOpen(exits, direction); cell += offset, steps++) {
      if (marks[cell] !== CLEAR || cell === goal) return marks[cell] === OCCUPIED ? 0 : steps;
      const before = exits;
      exits = edges[cell];
      const isJumpPoint =
        branch === 0
          ? isForced(before, exits, direction, -1) || isForced(before, exits, direction, 1)
          : this.#jump(cell, (direction - branch) & 7) > 0 || this.#jump(cell, (direction + branch) & 7) > 0;
      if (isJumpPoint) return steps;
    }
    return 0;
  }

  #estimateAt(cell: number): number {
    const y = yOf(this.#table.lattice, cell);
    return this.#estimate.distance(xOf(this.#table.lattice, cell, y), y);
  }
}

/** Whether a straight step has just passed the end of a wall on one side: -1 for its left, and 1 for its right. */
function isForced(exitsBefore: number, exits: number, direction: number, side: number): boolean {
  return isOpen(exits, direction + 2 * side) && !isOpen(exitsBefore, direction + side);
}
