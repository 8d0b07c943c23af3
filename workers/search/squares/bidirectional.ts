import { NO_CELL } from '../../../src/shared/grid/grid';
import type { PlanOptions } from '../options';
import type { Outline, Squares } from './frontier';
import { isOpen, priceOf, strideOf } from './moves';
import { OCCUPIED } from './unit-marks';

const START_SIDE = 0;
const GOAL_SIDE = 1;

/**
 * Dijkstra's search from both ends at once. They share one queue, and a cell belongs to the nearer end,
 * so the cheapest path is the cheapest step from a cell of one side to a cell of the other.
 */
export function searchFromBothEnds(
  { table, marks, frontier }: Squares,
  start: number,
  goal: number,
  options: PlanOptions,
): Outline {
  const { edges, lattice } = table;
  const sides = frontier.tags;
  const roots = start === goal ? [start] : [start, goal];
  frontier.reset(options.trace);
  for (const [side, root] of roots.entries()) {
    sides[root] = side;
    frontier.offer(root, 0, 0, NO_CELL);
  }
  // The cheapest join so far: a cell that both sides have reached, and the cell before it on each side.
  let best = start === goal ? 0 : Infinity;
  let middle = start;
  const before = [NO_CELL, NO_CELL];
  const openCells = [1, 1];

  for (let cell = frontier.closeNext(); cell !== NO_CELL; cell = frontier.closeNext()) {
    const here = frontier.costOf(cell);
    // Every cell of a cheaper path would be nearer to an end than this one, and so closed already.
    if (2 * here >= best) break;
    const side = sides[cell];
    for (let direction = 0; direction < 8; direction += strideOf(options.diagonals)) {
      const next = cell + lattice.offsets[direction];
      if (!isOpen(edges[cell], direction) || (marks[next] === OCCUPIED && next !== start)) continue;
      const cost = here + priceOf(direction);
      const known = frontier.costOf(next);
      if (!frontier.isReached(next)) openCells[side]++;
      else if (sides[next] !== side && cost + known < best) {
        best = cost + known;
        middle = next;
        before[side] = cell;
        before[sides[next]] = frontier.parents[next];
      }
      if (cost >= known) continue;
      sides[next] = side;
      frontier.offer(next, cost, 0, cell);
    }
    // One end is shut in.
    if (--openCells[side] === 0 && best === Infinity) break;
  }

  const { expanded } = frontier;
  const steps = frontier.takeTrace();
  const trace = steps && {
    ...steps,
    roots: roots.length,
    sides: Uint8Array.from(steps.closed, (cell) => sides[cell]),
  };
  if (best === Infinity) return { waypoints: [], cost: null, expanded, trace };
  const waypoints = frontier
    .chainTo(before[START_SIDE])
    .concat(middle, frontier.chainTo(before[GOAL_SIDE]).reverse());
  return { waypoints, cost: best, expanded, trace };
}
