/** A rectangle of cells, numbered row by row from the north-west. On hexes, odd rows sit half a cell east. */
export interface Grid {
  readonly shape: 'hex' | 'square';
  readonly columns: number;
  readonly rows: number;
}

/** Stands for a cell off the map, or for none. */
export const NO_CELL = -1;

export const MAX_SIDE = 2048;

export function cellCount(grid: Grid): number {
  return grid.columns * grid.rows;
}

export function columnOf(grid: Grid, cell: number): number {
  // Most callers also want the row, and this way the two share one division.
  return (cell - rowOf(grid, cell) * grid.columns) | 0;
}

export function rowOf(grid: Grid, cell: number): number {
  return (cell / grid.columns) | 0;
}

export function cellAt(grid: Grid, column: number, row: number): number {
  const inside = column >= 0 && column < grid.columns && row >= 0 && row < grid.rows;
  return inside ? (row * grid.columns + column) | 0 : NO_CELL;
}

export function coordinatesOf(grid: Grid, cell: number): [column: number, row: number] {
  return [columnOf(grid, cell), rowOf(grid, cell)];
}
