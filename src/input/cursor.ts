import { cellAt, columnOf, type Grid, NO_CELL, rowOf } from '../shared/grid/grid';
import { cubeQ, neighbour, rotate, STEP_Q, STEP_R } from '../shared/grid/hex';

export type Arrow = 'up' | 'right' | 'down' | 'left';

/** The cell that an arrow key leads to, in a view turned by `turns` sixths. At the rim the cursor stays. */
export function moveCursor(grid: Grid, cell: number, arrow: Arrow, turns: number): number {
  const next =
    grid.shape === 'hex' ? nextHex(grid, cell, arrow, turns) : nextSquare(grid, cell, arrow, turns);
  return next === NO_CELL ? cell : next;
}

function nextHex(grid: Grid, cell: number, arrow: Arrow, turns: number): number {
  // No neighbour lies straight up, so the cursor zigzags, by the parity of its row on screen.
  const right = rotate(1, turns);
  const screenRow = rowOf(grid, cell) * STEP_Q[right] - cubeQ(grid, cell) * STEP_R[right];
  const odd = screenRow & 1;
  const onScreen = { up: odd ? 5 : 0, right: 1, down: odd ? 3 : 2, left: 4 }[arrow];
  return neighbour(grid, cell, rotate(onScreen, turns));
}

function nextSquare(grid: Grid, cell: number, arrow: Arrow, turns: number): number {
  const quarter =
    (['up', 'right', 'down', 'left'].indexOf(arrow) + Math.round((rotate(0, turns) * 4) / 6)) % 4;
  return cellAt(
    grid,
    columnOf(grid, cell) + [0, 1, 0, -1][quarter],
    rowOf(grid, cell) + [-1, 0, 1, 0][quarter],
  );
}
