import { fogAt, LAYERS } from '../../shared/grid/cells';
import { cellAt, columnOf, rowOf } from '../../shared/grid/grid';
import { COLUMN_SPACING, centreX, centreZ } from '../../shared/grid/position';
import { type CellBounds, cellsIn, widened } from '../cell-bounds';
import { DEEPEST, type HeightField } from './height-field';
import { LAMP_KINDS, lampsWithin } from './lamps';

const LONGEST_LIGHT = LAMP_KINDS.flame.cells;
/** A changed cell alters what is drawn this many cells away, since a new wall can give its neighbour a torch. */
export const INFLUENCE = LONGEST_LIGHT + 1;

/** Four bytes a cell: its height in half units, and the light of each kind of lamp, with its former fog in the last two bits. */
export function heightTexels(heights: HeightField, bounds: CellBounds): Uint8ClampedArray<ArrayBuffer> {
  const grid = heights.cells;
  const { left, top, right, bottom } = bounds;
  const width = right - left + 1;
  const texels = new Uint8ClampedArray(4 * width * (bottom - top + 1));
  for (const lamp of lampsWithin(heights, widened(bounds, LONGEST_LIGHT, grid))) {
    const { channel, cells: range, strength } = lamp.kind;
    const [across, down] = [columnOf(grid, lamp.cell), rowOf(grid, lamp.cell)];
    for (let row = Math.max(top, down - range); row <= Math.min(bottom, down + range); row++) {
      for (let column = Math.max(left, across - range); column <= Math.min(right, across + range); column++) {
        const cell = cellAt(grid, column, row);
        const away = Math.sqrt((centreX(grid, cell) - lamp.x) ** 2 + (centreZ(grid, cell) - lamp.z) ** 2);
        const nearness = Math.max(0, 1 - away / (range * COLUMN_SPACING));
        texels[4 * ((row - top) * width + column - left) + channel] += 255 * strength * nearness ** 2;
      }
    }
  }
  for (const [at, cell] of cellsIn(bounds, grid).entries()) {
    texels[4 * at] = 2 * (heights.heightOf(cell) - DEEPEST);
    texels[4 * at + 3] =
      (texels[4 * at + 3] & ~LAYERS.fog.mask) | (heights.formerFog.get(cell) ?? fogAt(grid, cell));
  }
  return texels;
}
