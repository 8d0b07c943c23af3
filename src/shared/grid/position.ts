import { cellAt, columnOf, type Grid, rowOf } from './grid';
import { cellAtCube } from './hex';

// World space: x runs east, y up and z south, with the centre of cell 0 at the origin.

export const OUTER_RADIUS = 10;
export const INNER_RADIUS = (OUTER_RADIUS * Math.sqrt(3)) / 2;
export const COLUMN_SPACING = 2 * INNER_RADIUS;
export const HEX_ROW_SPACING = 1.5 * OUTER_RADIUS;

export function rowSpacing(grid: Grid): number {
  return grid.shape === 'hex' ? HEX_ROW_SPACING : COLUMN_SPACING;
}

export function centreX(grid: Grid, cell: number): number {
  const stagger = grid.shape === 'hex' ? (rowOf(grid, cell) & 1) / 2 : 0;
  return (columnOf(grid, cell) + stagger) * COLUMN_SPACING;
}

export function centreZ(grid: Grid, cell: number): number {
  return rowOf(grid, cell) * rowSpacing(grid);
}

/** The cell that holds a point of the ground plan, or NO_CELL. */
export function cellAtPosition(grid: Grid, x: number, z: number): number {
  const r = z / rowSpacing(grid);
  if (grid.shape === 'square') return cellAt(grid, Math.round(x / COLUMN_SPACING), Math.round(r));

  const q = x / COLUMN_SPACING - r / 2;
  const s = -q - r;
  const [wholeQ, wholeR, wholeS] = [Math.round(q), Math.round(r), Math.round(s)];
  const [errorQ, errorR, errorS] = [Math.abs(wholeQ - q), Math.abs(wholeR - r), Math.abs(wholeS - s)];
  // The three must sum to zero, so the one that rounding moved most is rebuilt from the others.
  if (errorQ > errorR && errorQ > errorS) return cellAtCube(grid, -wholeR - wholeS, wholeR);
  return cellAtCube(grid, wholeQ, errorR > errorS ? -wholeQ - wholeS : wholeR);
}
