import { type Cells, isPassable, terrainAt } from '../../../shared/grid/cells';
import type { Grid } from '../../../shared/grid/grid';
import {
  type Contender,
  type Heuristic,
  type SearchMethod,
  STRAIGHT_COST,
} from '../../../shared/protocol/search-method';
import type { Journey } from '../../../shared/protocol/trace';
import type { Ends } from '../../../shared/protocol/workshop';

export const NAMES: Readonly<Record<Contender | Heuristic, string>> = {
  astar: 'A*',
  dijkstra: 'Dijkstra',
  greedy: 'Greedy',
  bfs: 'Breadth-first',
  landmarks: 'Landmarks',
  bidirectional: 'Bidirectional',
  jps: 'Jump points',
  subgoals: 'Subgoals',
  hex: 'Hex distance',
  octile: 'Octile',
  manhattan: 'Manhattan',
  euclidean: 'Euclidean',
};

const NUMBERS = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });
/** As many digits as Moving AI's scenario files give. */
const LENGTHS = new Intl.NumberFormat('en', { maximumSignificantDigits: 6 });

export function numberText(value: number): string {
  return NUMBERS.format(value);
}

/** The length of a path on squares. */
export function lengthText(length: number): string {
  return LENGTHS.format(length);
}

export function countText(count: number, thing: string): string {
  return `${numberText(count)} ${thing}${count === 1 ? '' : 's'}`;
}

/** A trace's cost or estimate in the units that people read: points, steps, or a length on squares. */
export function inUnits(value: number, grid: Grid, { algorithm }: SearchMethod): number {
  return grid.shape === 'square' && algorithm !== 'bfs' ? value / STRAIGHT_COST : value;
}

export function rounded(value: number, digits = 2): number {
  return Number(value.toFixed(digits));
}

/** g, h and f, rounded so that they still add up. The rounding goes into h, since the order of a search follows f. */
export function roundedSum(cost: number, estimate: number, digits = 2): [g: number, h: number, f: number] {
  const [g, f] = [rounded(cost, digits), rounded(cost + estimate, digits)];
  return [g, rounded(f - g, digits), f];
}

export function costText({ cost, turns }: Journey): string {
  return turns === null
    ? `length ${lengthText(cost ?? 0)}`
    : `cost ${numberText(cost ?? 0)} in ${countText(turns, 'turn')}`;
}

/** What a finished search found, or why it found nothing. */
export function journeyText(cells: Cells, ends: Ends, journey: Journey): string {
  const { expanded, path } = journey.route;
  if (journey.cost !== null) {
    return `Reached the goal: ${costText(journey)}, ${countText(path.length - 1, 'step')}, ${countText(expanded, 'cell')} expanded.`;
  }
  const blocked = (['start', 'goal'] as const).find((end) => !isPassable(cells, ends[end]));
  if (blocked) return `No route: the ${blocked} is blocked by ${terrainAt(cells, ends[blocked]).name}.`;
  if (expanded === 0) return 'No route: a unit stands on the goal.';
  return `No route: the goal cannot be reached. The frontier ran out after ${countText(expanded, 'cell')}.`;
}
