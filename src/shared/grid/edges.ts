import { type Cells, elevationAt, isWalkable, terrainAt } from './cells';
import { NO_CELL } from './grid';
import { type Direction, directionToward, distance, neighbour } from './hex';
import { CLIFF, isBlockedByParapet } from './steps';

/** What a body meets on leaving a cell. `level` is a flat or a slope; `rise` and `drop` are cliffs. */
export type Edge = 'level' | 'rise' | 'drop' | 'pit' | 'barrier';

export function edgeAt(cells: Cells, from: number, direction: Direction): Edge {
  return edgeTo(cells, from, direction, false);
}

/** The edge that a melee attack or a rolling object meets. A boulder or a keg is not a barrier to those. */
export function reachAt(cells: Cells, from: number, direction: Direction): Edge {
  return edgeTo(cells, from, direction, true);
}

/** Cells that are not neighbours count as having a barrier between them. */
export function edgeBetween(cells: Cells, from: number, to: number): Edge {
  return distance(cells, from, to) === 1 ? edgeAt(cells, from, directionToward(cells, from, to)) : 'barrier';
}

export function reachBetween(cells: Cells, from: number, to: number): Edge {
  return distance(cells, from, to) === 1 ? reachAt(cells, from, directionToward(cells, from, to)) : 'barrier';
}

/** Whether two cells are neighbours with a parapet between them. */
export function isBarred(cells: Cells, from: number, to: number): boolean {
  const { words } = cells;
  return (
    distance(cells, from, to) === 1 &&
    isBlockedByParapet(words[from], words[to], directionToward(cells, from, to))
  );
}

/** Whether the hero can get across, by a step, a climb or a leap. */
export function isCrossable(edge: Edge): boolean {
  return edge !== 'pit' && edge !== 'barrier';
}

/** Whether a blow can land on a cell: on whoever stands there, or on a boulder or a keg. */
export function takesBlows(cells: Cells, cell: number): boolean {
  return cell !== NO_CELL && (isWalkable(cells, cell) || terrainAt(cells, cell).loose);
}

function edgeTo(cells: Cells, from: number, direction: Direction, reachesLoose: boolean): Edge {
  const to = neighbour(cells, from, direction);
  if (to === NO_CELL || isBlockedByParapet(cells.words[from], cells.words[to], direction)) return 'barrier';
  const rise = heightAbove(cells, to, from);
  const { walkable, loose, lethal } = terrainAt(cells, to);
  if (!walkable && !(loose && reachesLoose)) return lethal && rise < CLIFF ? 'pit' : 'barrier';
  if (rise >= CLIFF) return 'rise';
  return rise <= -CLIFF ? 'drop' : 'level';
}

export function heightAbove(cells: Cells, cell: number, other: number): number {
  return elevationAt(cells, cell) - elevationAt(cells, other);
}
