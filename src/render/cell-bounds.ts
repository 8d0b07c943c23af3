import { type Cells, terrainAt } from '../shared/grid/cells';
import { cellAt, columnOf, type Grid, rowOf } from '../shared/grid/grid';
import { COLUMN_SPACING, rowSpacing } from '../shared/grid/position';
import type { Box } from './board';
import { type Camera, unproject } from './camera';
import { boxRound } from './framing';

/** A rectangle of cells, both ends included. */
export type CellBounds = Box;

export function wholeGrid(grid: Pick<Grid, 'columns' | 'rows'>): CellBounds {
  return { left: 0, top: 0, right: grid.columns - 1, bottom: grid.rows - 1 };
}

/** The least bounds that hold these bounds, if there are any, and these cells. */
export function including(bounds: CellBounds | null, grid: Grid, cells: readonly number[]): CellBounds {
  let { left, top, right, bottom } = bounds ?? { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  for (const cell of cells) {
    left = Math.min(left, columnOf(grid, cell));
    top = Math.min(top, rowOf(grid, cell));
    right = Math.max(right, columnOf(grid, cell));
    bottom = Math.max(bottom, rowOf(grid, cell));
  }
  return { left, top, right, bottom };
}

export function cellsIn({ left, top, right, bottom }: CellBounds, grid: Grid): number[] {
  const cells: number[] = [];
  for (let row = top; row <= bottom; row++)
    for (let column = left; column <= right; column++) cells.push(cellAt(grid, column, row));
  return cells;
}

/** The bounds with a margin of cells round them, but not past the rim. */
export function widened({ left, top, right, bottom }: CellBounds, margin: number, grid: Grid): CellBounds {
  return {
    left: Math.max(0, Math.floor(left) - margin),
    top: Math.max(0, Math.floor(top) - margin),
    right: Math.min(grid.columns - 1, Math.ceil(right) + margin),
    bottom: Math.min(grid.rows - 1, Math.ceil(bottom) + margin),
  };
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

/** Bounds that hold every cell that would be on screen at any of these heights. They are empty if the map is not. */
export function boundsOnScreen(camera: Camera, grid: Grid, heights: readonly number[]): CellBounds {
  const corners = [0, camera.width].flatMap((x) => [0, camera.height].map((y) => ({ x, y })));
  const places = corners.flatMap((corner) => heights.map((height) => unproject(camera, corner, height)));
  const inCells = places.map(({ x, z }) => ({ x: x / COLUMN_SPACING, y: z / rowSpacing(grid) }));
  return widened(boxRound(inCells), 0, grid);
}
