import { type Cells, elevationAt, isWalkable, terrainAt } from './cells';
import { NO_CELL } from './grid';
import { type Direction, directionToward, distance, neighbour } from './hex';
import { CLIFF, isBlockedByParapet } from './steps';

/** What a body meets on leaving a cell. `level` is a flat or a slope; `rise` and `drop` are cliffs. */
export type Edge = 'level' | 'rise' | 'drop' | 'pit' | 'barrier';

export function edgeAt(cells: Cells, from: number, direction: Direction): Edge {
  const to = neighbour(cells, from, direction);
  if (to === NO_CELL) return 'barrier';
  const rise = heightAbove(cells, to, from);
  if (isBlockedByParapet(cells.words[from], cells.words[to], direction)) return 'barrier';
  if (!isWalkable(cells, to)) return terrainAt(cells, to).lethal && rise < CLIFF ? 'pit' : 'barrier';
  if (rise >= CLIFF) return 'rise';
  return rise <= -CLIFF ? 'drop' : 'level';
}

/** Cells that are not neighbours count as having a barrier between them. */
export function edgeBetween(cells: Cells, from: number, to: number): Edge {
  return distance(cells, from, to) === 1 ? edgeAt(cells, from, directionToward(cells, from, to)) : 'barrier';
}

export function heightAbove(cells: Cells, cell: number, other: number): number {
  return elevationAt(cells, cell) - elevationAt(cells, other);
}
