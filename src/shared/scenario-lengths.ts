import type { SearchMethod } from './protocol/search-method';
import { quote } from './quote';

/** Published lengths have six digits, or in older files two decimals. */
const TOLERANCE = { relative: 1e-5, absolute: 0.0051 };

/** Whether a scenario gives a length, and a search on squares found another, or no path. */
export function lengthDiffers(found: number | null, published: number | null): boolean {
  if (published === null) return false;
  return (
    found === null ||
    Math.abs(found - published) > Math.max(TOLERANCE.relative * published, TOLERANCE.absolute)
  );
}

/** The likeliest reason for that. `isChanged` says that the map has edits or units, and `name` is the scenario's map. */
export function whyLengthsDiffer(method: SearchMethod, isChanged: boolean, name: string): string {
  const { algorithm = 'astar', heuristic, weight = 1, diagonals = true } = method;
  if (!diagonals) return 'A scenario’s lengths are for eight neighbours, and diagonals are off.';
  const overestimates = algorithm === 'astar' && weight * (heuristic === 'manhattan' ? Math.SQRT2 : 1) > 1;
  if (overestimates || algorithm === 'greedy' || algorithm === 'bfs')
    return 'This method does not always find the shortest path.';
  if (isChanged) return 'This map has edits or units that the scenario does not include.';
  return `The scenario may be for another map of this size: it names ${quote(name)}. Or its lengths may be for moves without diagonals.`;
}
