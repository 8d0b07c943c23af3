import { type Cells, isPassable } from '../../src/shared/grid/cells';
import { columnOf, type Grid, rowOf } from '../../src/shared/grid/grid';
import type { Journey } from '../../src/shared/protocol/trace';
import type { PlanOptions } from '../search/options';
import type { Planner } from '../search/planner';

const NO_JOURNEY: Journey = {
  route: { path: [], turns: [], cost: null, expanded: 0 },
  cost: null,
  turns: null,
};

/** Searches between cells that a user picked. An end that is blocked, or on a map since replaced, has no route. */
export function planJourney(
  cells: Cells,
  planner: Pick<Planner, 'route'>,
  start: number,
  goal: number,
  options: PlanOptions,
): Journey {
  const isTaken = goal !== start && options.occupied?.includes(goal);
  if (!isPassable(cells, start) || !isPassable(cells, goal) || isTaken) return NO_JOURNEY;
  const route = planner.route(start, goal, options);
  if (route.cost === null) return { route, cost: null, turns: null };
  if (cells.shape === 'square')
    return { route: { ...route, turns: [] }, cost: lengthOf(cells, route.path), turns: null };
  return { route, cost: route.cost, turns: route.turns[route.turns.length - 1] };
}

function lengthOf(grid: Grid, path: readonly number[]): number {
  let diagonals = 0;
  for (let index = 1; index < path.length; index++) {
    const [from, to] = [path[index - 1], path[index]];
    if (columnOf(grid, from) !== columnOf(grid, to) && rowOf(grid, from) !== rowOf(grid, to)) diagonals++;
  }
  return path.length - 1 - diagonals + diagonals * Math.SQRT2;
}
