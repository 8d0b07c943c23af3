import { cellAt, columnOf, type Grid, NO_CELL, rowOf } from './grid';

/** Every cell of the map within `radius` steps, diagonal ones among them, the centre included. */
export function squaresWithin(grid: Grid, centre: number, radius: number): number[] {
  const [column, row] = [columnOf(grid, centre), rowOf(grid, centre)];
  const offsets = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  return offsets
    .flatMap((down) => offsets.map((across) => cellAt(grid, column + across, row + down)))
    .filter((cell) => cell !== NO_CELL);
}

/**
 * The cells of a path through waypoints on squares. From each to the next it goes diagonally and then straight,
 * or without diagonals along the column and then along the row.
 */
export function cellsThrough(grid: Grid, waypoints: readonly number[], diagonals: boolean): number[] {
  const cells = waypoints.slice(0, 1);
  let cell = waypoints[0];
  const walk = (steps: number, offset: number): void => {
    for (let step = 0; step < steps; step++) {
      cell += offset;
      cells.push(cell);
    }
  };
  for (const next of waypoints) {
    const across = columnOf(grid, next) - columnOf(grid, cell);
    const down = rowOf(grid, next) - rowOf(grid, cell);
    const both = diagonals ? Math.min(Math.abs(across), Math.abs(down)) : 0;
    const [sideways, upright] = [across < 0 ? -1 : 1, down < 0 ? -grid.columns : grid.columns];
    walk(both, sideways + upright);
    walk(Math.abs(down) - both, upright);
    walk(Math.abs(across) - both, sideways);
  }
  return cells;
}
