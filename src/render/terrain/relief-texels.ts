import { cellAt, columnOf, rowOf } from '../../shared/grid';
import { COLUMN_SPACING, centreX, centreZ } from '../../shared/position';
import { type CellBounds, widen } from '../cell-bounds';
import { LAMP_KINDS, type Lamp, lampsWithin } from './lamps';
import { DEEPEST, type Relief } from './relief';

const LONGEST_LIGHT = LAMP_KINDS.flame.cells;
/** A changed cell alters what is drawn this many cells away: it may put up a torch on the next. */
export const INFLUENCE = LONGEST_LIGHT + 1;

type Texels = Uint8ClampedArray<ArrayBuffer>;

/** Four bytes a cell that follow from the cells round it: its height in half units, and the light of each kind of lamp. */
export function reliefTexels(relief: Relief, bounds: CellBounds): Texels {
  const { left, top, right, bottom } = bounds;
  const texels = new Uint8ClampedArray(4 * (right - left + 1) * (bottom - top + 1));
  let at = 0;
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++, at += 4) {
      texels[at] = 2 * (relief.heightOf(cellAt(relief.cells, column, row)) - DEEPEST);
    }
  }
  for (const lamp of lampsWithin(relief, widen({ ...bounds }, LONGEST_LIGHT, relief.cells))) {
    addLight(texels, bounds, relief, lamp);
  }
  return texels;
}

function addLight(
  texels: Texels,
  { left, top, right, bottom }: CellBounds,
  { cells }: Relief,
  lamp: Lamp,
): void {
  const { channel, cells: range, strength } = lamp.kind;
  const [lampColumn, lampRow] = [columnOf(cells, lamp.cell), rowOf(cells, lamp.cell)];
  for (let row = Math.max(top, lampRow - range); row <= Math.min(bottom, lampRow + range); row++) {
    for (
      let column = Math.max(left, lampColumn - range);
      column <= Math.min(right, lampColumn + range);
      column++
    ) {
      const cell = cellAt(cells, column, row);
      const away = Math.sqrt((centreX(cells, cell) - lamp.x) ** 2 + (centreZ(cells, cell) - lamp.z) ** 2);
      const nearness = Math.max(0, 1 - away / (range * COLUMN_SPACING));
      texels[4 * ((row - top) * (right - left + 1) + column - left) + channel] +=
        255 * strength * nearness ** 2;
    }
  }
}
