import { offersBefore, type SearchReplay } from '../../client/search-replay';
import { type Cells, isPassable, terrainAt } from '../../shared/grid/cells';
import { coordinatesOf, type Grid } from '../../shared/grid/grid';
import { type Algorithm, type SearchMethod, STRAIGHT_COST } from '../../shared/protocol/search-method';
import type { Journey } from '../../shared/protocol/trace';
import type { Ends } from './workbench';

export const ALGORITHM_NAMES: Readonly<Record<Algorithm, string>> = {
  astar: 'A*',
  dijkstra: 'Dijkstra',
  greedy: 'Greedy',
  bfs: 'Breadth-first',
};

const NUMBERS = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

export function numberText(value: number): string {
  return NUMBERS.format(value);
}

export function counted(count: number, thing: string): string {
  return `${numberText(count)} ${thing}${count === 1 ? '' : 's'}`;
}

/** A trace's cost or estimate in the units that people read: points, steps, or a length on squares. */
export function inUnits(value: number, grid: Grid, { algorithm }: SearchMethod): number {
  return grid.shape === 'square' && algorithm !== 'bfs' ? value / STRAIGHT_COST : value;
}

export function costText({ cost, turns }: Journey): string {
  return turns === null
    ? `length ${numberText(cost ?? 0)}`
    : `cost ${numberText(cost ?? 0)} in ${counted(turns, 'turn')}`;
}

/** What a finished search found, or why it found nothing. */
export function outcomeOf(cells: Cells, ends: Ends, journey: Journey): string {
  const { expanded, path } = journey.route;
  if (journey.cost !== null) {
    return `Reached the goal: ${costText(journey)}, ${counted(path.length - 1, 'step')}, ${counted(expanded, 'cell')} expanded.`;
  }
  const blocked = (['start', 'goal'] as const).find((end) => !isPassable(cells, ends[end]));
  if (blocked) return `No route: the ${blocked} is blocked by ${terrainAt(cells, ends[blocked]).name}.`;
  if (expanded === 0) return 'No route: a unit stands on the goal.';
  return `No route: the goal cannot be reached. The frontier ran out after ${counted(expanded, 'cell')}.`;
}

/** Why the search chose its current cell, and which neighbours it updated. */
export function reasonFor(replay: SearchReplay, grid: Grid, method: Required<SearchMethod>): string {
  const [trace, position] = [replay.trace.peek(), replay.position.peek()];
  const cell = trace?.closed[position - 1];
  const finding = cell === undefined ? null : replay.findingAt(cell);
  if (!trace || cell === undefined || !finding) return 'Only the start is on the frontier.';

  const [g, h, f] = [finding.cost, finding.estimate, finding.cost + finding.estimate].map((value) =>
    numberText(inUnits(value, grid, method)),
  );
  const weighted = method.weight === 1 ? '' : ` (weighted ×${method.weight})`;
  const reasons: Record<Algorithm, string> = {
    astar: `has the lowest f on the frontier: g ${g} so far + h ${h} to go${weighted} = ${f}`,
    dijkstra: `is the cheapest on the frontier to reach: g ${g}`,
    greedy: `looks nearest the goal, at h ${h}; its cost so far, g ${g}, is ignored`,
    bfs: `is the fewest steps from the start: ${g}, whatever they cost`,
  };
  const offers = offersBefore(trace, position) - offersBefore(trace, position - 1);
  const outcome =
    offers === 0 ? 'It improves on no neighbour' : `It adds or improves ${counted(offers, 'neighbour')}`;
  return `Cell ${coordinatesOf(grid, cell)} ${reasons[method.algorithm]}. ${outcome}.`;
}
