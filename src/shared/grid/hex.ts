import { cellAt, columnOf, type Grid, NO_CELL, rowOf } from './grid';

export const DIRECTIONS = [0, 1, 2, 3, 4, 5] as const;
export type Direction = (typeof DIRECTIONS)[number];
export const DIRECTION_NAMES = [
  'north-east',
  'east',
  'south-east',
  'south-west',
  'west',
  'north-west',
] as const;

/** Each direction as a step in cube coordinates: q grows eastward, r southward, and s is -q - r. */
export const STEP_Q: readonly number[] = [1, 1, 0, -1, -1, 0];
export const STEP_R: readonly number[] = [-1, 0, 1, 1, 0, -1];

/** Turns clockwise by sixths of a circle; negative turns go the other way. */
export function rotate(direction: number, sixths: number): Direction {
  return ((((direction + sixths) % 6) + 6) % 6) as Direction;
}

export function opposite(direction: Direction): Direction {
  return (direction < 3 ? direction + 3 : direction - 3) as Direction;
}

/** The cube coordinate q. The coordinate r is the row. */
export function cubeQ(grid: Grid, cell: number): number {
  return columnOf(grid, cell) - (rowOf(grid, cell) >> 1);
}

export function cellAtCube(grid: Grid, q: number, r: number): number {
  return cellAt(grid, q + (r >> 1), r);
}

export function cubeLength(q: number, r: number): number {
  return (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) >> 1;
}

/** The cell `steps` away along one of the six axes, or NO_CELL past the rim. */
export function neighbour(grid: Grid, cell: number, direction: Direction, steps = 1): number {
  const q = cubeQ(grid, cell) + STEP_Q[direction] * steps;
  return cellAtCube(grid, q, rowOf(grid, cell) + STEP_R[direction] * steps);
}

export function distance(grid: Grid, from: number, to: number): number {
  const fromRow = rowOf(grid, from);
  const toRow = rowOf(grid, to);
  const r = toRow - fromRow;
  return cubeLength(to - from - r * grid.columns - (toRow >> 1) + (fromRow >> 1), r);
}

/** Whether two cells lie on one of the six axes. */
export function inLine(grid: Grid, from: number, to: number): boolean {
  const q = cubeQ(grid, to) - cubeQ(grid, from);
  const r = rowOf(grid, to) - rowOf(grid, from);
  return q === 0 || r === 0 || q === -r;
}

/** The direction that points most nearly at `to`: exact for neighbours and along an axis. */
export function directionToward(grid: Grid, from: number, to: number): Direction {
  const q = cubeQ(grid, to) - cubeQ(grid, from);
  const r = rowOf(grid, to) - rowOf(grid, from);
  let best: Direction = 0;
  let bestAlignment = -Infinity;
  for (let direction = 0 as Direction; direction < 6; direction++) {
    const alignment = (2 * q + r) * STEP_Q[direction] + (q + 2 * r) * STEP_R[direction];
    if (alignment > bestAlignment) {
      best = direction;
      bestAlignment = alignment;
    }
  }
  return best;
}

/** Every cell of the map within `radius` steps, the centre included, in cell order. */
export function cellsWithin(grid: Grid, centre: number, radius: number): number[] {
  const centreQ = cubeQ(grid, centre);
  const centreR = rowOf(grid, centre);
  const found: number[] = [];
  for (let r = -radius; r <= radius; r++) {
    for (let q = Math.max(-radius, -radius - r); q <= Math.min(radius, radius - r); q++) {
      const cell = cellAtCube(grid, centreQ + q, centreR + r);
      if (cell !== NO_CELL) found.push(cell);
    }
  }
  return found;
}

/** Degrees clockwise from north. */
export function degreesOf(direction: Direction): number {
  return 30 + 60 * direction;
}

export function nearestDirection(degrees: number): Direction {
  return rotate(0, Math.floor(degrees / 60));
}
