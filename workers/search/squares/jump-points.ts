import { columnOf, coordinatesOf, NO_CELL, rowOf } from '../../../src/shared/grid/grid';
import type { PlanOptions } from '../options';
import type { Outline, Squares } from './frontier';
import { isLead, isOpen, openCost, priceOf, strideOf } from './moves';
import { CLEAR, OCCUPIED } from './unit-marks';

/**
 * Jump point search: A* that runs across open ground without queueing it, and stops only where a cheapest path
 * may have to turn. It prepares nothing.
 */
export function searchByJumps(
  { table, marks, frontier }: Squares,
  start: number,
  goal: number,
  { diagonals = true, trace: isTraced }: PlanOptions,
): Outline {
  const { edges, lattice } = table;
  const { offsets } = lattice;
  const stride = strideOf(diagonals);
  const [goalX, goalY] = coordinatesOf(lattice, goal);
  const estimateAt = (cell: number): number =>
    openCost(goalX - columnOf(lattice, cell), goalY - rowOf(lattice, cell), diagonals);
  /** The direction in which each cell was reached. */
  const arrivals = frontier.tags;

  /** False for a direction that the cell before this one could have led to at no more cost. */
  function isWorthTrying(cell: number, direction: number): boolean {
    const arrival = arrivals[cell];
    // From -4 to 3, clockwise.
    const turn = ((direction - arrival + 4) & 7) - 4;
    if (isLead(arrival, diagonals)) return Math.abs(turn) <= stride;
    if (turn === 0 || Math.abs(turn) > 2) return turn === 0;
    return isForced(edges[cell - offsets[arrival]], edges[cell], arrival, Math.sign(turn));
  }

  /** The steps to the first jump point in a direction, or 0 if a wall comes first. */
  function jump(from: number, direction: number): number {
    const offset = offsets[direction];
    const branches = isLead(direction, diagonals);
    let exits = edges[from];
    for (let cell = from + offset, steps = 1; isOpen(exits, direction); cell += offset, steps++) {
      if (marks[cell] !== CLEAR || cell === goal) return marks[cell] === OCCUPIED ? 0 : steps;
      const before = exits;
      exits = edges[cell];
      const isJumpPoint = branches
        ? jump(cell, (direction - stride) & 7) > 0 || jump(cell, (direction + stride) & 7) > 0
        : isForced(before, exits, direction, -1) || isForced(before, exits, direction, 1);
      if (isJumpPoint) return steps;
    }
    return 0;
  }

  frontier.reset(isTraced);
  frontier.offer(start, 0, estimateAt(start), NO_CELL);
  let cell = frontier.closeNext();
  for (; cell !== NO_CELL && cell !== goal; cell = frontier.closeNext()) {
    const looksAllRound = cell === start || marks[cell] !== CLEAR;
    for (let direction = 0; direction < 8; direction += stride) {
      const steps = looksAllRound || isWorthTrying(cell, direction) ? jump(cell, direction) : 0;
      const next = cell + steps * offsets[direction];
      const cost = frontier.costOf(cell) + steps * priceOf(direction);
      if (cost >= frontier.costOf(next)) continue;
      arrivals[next] = direction;
      frontier.offer(next, cost, estimateAt(next), cell);
    }
  }
  const cost = cell === NO_CELL ? null : frontier.costOf(cell);
  const trace = frontier.takeTrace();
  return {
    waypoints: frontier.chainTo(cell),
    cost,
    expanded: frontier.expanded,
    trace: trace && { ...trace, skipsCells: true },
  };
}

/** Whether a straight step has just passed the end of a wall on one side: -1 for its left, and 1 for its right. */
function isForced(exitsBefore: number, exits: number, direction: number, side: number): boolean {
  return isOpen(exits, direction + 2 * side) && !isOpen(exitsBefore, direction + side);
}
