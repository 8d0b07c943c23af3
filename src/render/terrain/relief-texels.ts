import { cellAt } from '../../shared/grid';
import type { CellBounds } from '../cell-bounds';
import { DEEPEST, type Relief } from './relief';

/** A changed cell alters what is drawn this many cells away. */
export const INFLUENCE = 2;

/** For each cell in the bounds, four bytes that its word does not hold. The first is its height, in half units. */
export function reliefTexels(
  relief: Relief,
  { left, top, right, bottom }: CellBounds,
): Uint8ClampedArray<ArrayBuffer> {
  const texels = new Uint8ClampedArray(4 * (right - left + 1) * (bottom - top + 1));
  let at = 0;
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++, at += 4) {
      texels[at] = 2 * (relief.heightOf(cellAt(relief.cells, column, row)) - DEEPEST);
    }
  }
  return texels;
}
