import { cellAt, type Grid } from '../../src/shared/grid/grid';
import { STEP_Q, STEP_R } from '../../src/shared/grid/hex';

/**
 * A grid as the search sees it: cells at whole (x, y), with the same steps out of each.
 * On hexes x is the cube coordinate q; on squares it is the column. Directions run clockwise.
 */
export interface Lattice extends Grid {
  readonly directions: number;
  readonly stepX: Int32Array;
  readonly stepY: Int32Array;
  /** 1 where every second row shifts x by a column, otherwise 0. */
  readonly shear: number;
  /** What each step adds to a cell's number: those for even rows, then those for odd rows. */
  readonly offsets: Int32Array;
}

// From north, so that the odd directions are the diagonals.
const SQUARE_STEP_X = [0, 1, 1, 1, 0, -1, -1, -1];
const SQUARE_STEP_Y = [-1, -1, 0, 1, 1, 1, 0, -1];

export function latticeOf({ shape, columns, rows }: Grid): Lattice {
  const shear = shape === 'hex' ? 1 : 0;
  const stepX = Int32Array.from(shear ? STEP_Q : SQUARE_STEP_X);
  const stepY = Int32Array.from(shear ? STEP_R : SQUARE_STEP_Y);
  const offsetsFrom = (row: number): number[] =>
    Array.from(stepY, (y, direction) => y * columns + stepX[direction] + ((row + y) >> 1) * shear);
  const offsets = Int32Array.from([...offsetsFrom(0), ...offsetsFrom(1)]);
  return { shape, columns, rows, directions: stepX.length, stepX, stepY, shear, offsets };
}

export function yOf(lattice: Lattice, cell: number): number {
  return (cell / lattice.columns) | 0;
}

export function xOf(lattice: Lattice, cell: number, y: number): number {
  return (cell - Math.imul(y, lattice.columns) - Math.imul(y >> 1, lattice.shear)) | 0;
}

/** The cell at (x, y), or NO_CELL. */
export function cellOf(lattice: Lattice, x: number, y: number): number {
  return cellAt(lattice, x + (y >> 1) * lattice.shear, y);
}

/** The neighbour of a cell in row `y`. It checks no bounds, so a step off the map gives a meaningless number. */
export function stepFrom(lattice: Lattice, cell: number, y: number, direction: number): number {
  return cell + lattice.offsets[(y & 1) * lattice.directions + direction];
}

export function reverse(lattice: Lattice, direction: number): number {
  return (direction + (lattice.directions >> 1)) % lattice.directions;
}
