import { type Cells, terrainAt } from '../shared/grid/cells';
import { cellAt, type Grid } from '../shared/grid/grid';
import { COLUMN_SPACING, rowSpacing } from '../shared/grid/position';
import type { Camera, Position } from './camera';
import { DEEPEST, HIGHEST } from './terrain/height-field';

/** A rectangle of cells, both ends included. It is empty when `right` is less than `left`. */
export interface CellBounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function wholeGrid(grid: Pick<Grid, 'columns' | 'rows'>): CellBounds {
  return { left: 0, top: 0, right: grid.columns - 1, bottom: grid.rows - 1 };
}

export function emptyBounds(): CellBounds {
  return { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
}

export function include(bounds: CellBounds, column: number, row: number): void {
  bounds.left = Math.min(bounds.left, column);
  bounds.top = Math.min(bounds.top, row);
  bounds.right = Math.max(bounds.right, column);
  bounds.bottom = Math.max(bounds.bottom, row);
}

export function cellsIn({ left, top, right, bottom }: CellBounds, grid: Grid): number[] {
  const cells: number[] = [];
  for (let row = top; row <= bottom; row++)
    for (let column = left; column <= right; column++) cells.push(cellAt(grid, column, row));
  return cells;
}

/** Widens the bounds by a margin of cells, but not past the rim. */
export function widen(bounds: CellBounds, margin: number, grid: Grid): CellBounds {
  bounds.left = Math.max(0, Math.floor(bounds.left) - margin);
  bounds.top = Math.max(0, Math.floor(bounds.top) - margin);
  bounds.right = Math.min(grid.columns - 1, Math.ceil(bounds.right) + margin);
  bounds.bottom = Math.min(grid.rows - 1, Math.ceil(bounds.bottom) + margin);
  return bounds;
}

/** The first and last cell that is not rock, of each row that has one. */
export function outermostCells(cells: Cells): number[] {
  const found: number[] = [];
  for (let row = 0; row < cells.rows; row++) {
    let first = row * cells.columns;
    let last = first + cells.columns - 1;
    while (first <= last && terrainAt(cells, first).blank) first++;
    while (last > first && terrainAt(cells, last).blank) last--;
    if (first <= last) found.push(first, last);
  }
  return found;
}

const corner: Position = { x: 0, y: 0, z: 0 };

/** Sets `result` to bounds that hold every cell that could be on screen. */
export function boundsOnScreen(camera: Camera, grid: Grid, result: CellBounds): CellBounds {
  result.left = result.top = Infinity;
  result.right = result.bottom = -Infinity;
  for (let index = 0; index < 8; index++) {
    const x = index & 1 ? camera.width : 0;
    const y = index & 2 ? camera.height : 0;
    camera.unproject(x, y, index & 4 ? HIGHEST : DEEPEST, corner);
    include(result, corner.x / COLUMN_SPACING, corner.z / rowSpacing(grid));
  }
  return widen(result, 1, grid);
}
