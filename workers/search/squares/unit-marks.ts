import { cellCount, type Grid } from '../../../src/shared/grid/grid';
import { squaresWithin } from '../../../src/shared/grid/squares';

export const CLEAR = 0;
export const BESIDE_UNIT = 1;
export const OCCUPIED = 2;

/**
 * Where the units are. Unlike a wall, a unit lets a diagonal pass its corner, so the methods that skip over
 * open ground stop at every cell beside one, and look in all directions from there.
 */
export function marksOf(grid: Grid, occupied: readonly number[]): Uint8Array {
  const marks = new Uint8Array(cellCount(grid));
  for (const middle of occupied) for (const cell of squaresWithin(grid, middle, 1)) marks[cell] = BESIDE_UNIT;
  for (const cell of occupied) marks[cell] = OCCUPIED;
  return marks;
}
