import { LAYERS, layerOf } from '../../src/shared/grid/cells';
import { TERRAIN_TABLE } from '../../src/shared/grid/terrain-table';
import { DIAGONAL, type EdgeTable, STRAIGHT } from '../search/edge-table';
import { latticeOf } from '../search/lattice';

// The movement rule on squares: a step joins land to land or water to water, and a diagonal needs the cells on
// both sides of it as well. So a cell's exits follow from a window of 3 by 3 bits for land, and another for water.

const WINDOW_BITS = 9;
const WINDOW = (1 << WINDOW_BITS) - 1;
const [LAND, WATER] = [1, 1 << WINDOW_BITS];
/** The two columns of each window that stay in it when it moves east. */
const STAYING = 0b111_111 * (LAND | WATER);

const MEDIA = Uint16Array.from(TERRAIN_TABLE, (terrain) =>
  terrain?.walkable ? LAND : terrain?.swimmable ? WATER : 0,
);
const { stepX, stepY } = latticeOf({ shape: 'square', columns: 3, rows: 3 });
const EXITS = Int32Array.from({ length: WINDOW + 1 }, (_, window) => exitsOf(window));

function exitsOf(window: number): number {
  const has = (x: number, y: number): boolean => ((window >> (3 * (1 - x) + y + 1)) & 1) === 1;
  return stepX.reduce((exits, x, direction) => {
    const y = stepY[direction];
    const isOpen = has(0, 0) && has(x, y) && has(x, 0) && has(0, y);
    return isOpen ? exits | ((direction & 1 ? DIAGONAL : STRAIGHT) << (4 * direction)) : exits;
  }, 0);
}

/** Sets the exits of one row's cells, from the column `first` up to `end`. */
export function fillSquares(
  table: EdgeTable,
  words: Uint32Array,
  row: number,
  first: number,
  end: number,
): void {
  const { columns, rows } = table.lattice;
  let windows = 0;
  for (let column = first - 1; column <= end; column++) {
    const cell = row * columns + column;
    windows = (windows & STAYING) << 3;
    if (column >= 0 && column < columns) {
      if (row > 0) windows |= mediumOf(words[cell - columns]);
      windows |= mediumOf(words[cell]) << 1;
      if (row < rows - 1) windows |= mediumOf(words[cell + columns]) << 2;
    }
    if (column > first) table.setExits(cell - 1, EXITS[windows & WINDOW] | EXITS[windows >> WINDOW_BITS]);
  }
}

function mediumOf(word: number): number {
  return MEDIA[layerOf(word, LAYERS.terrain)];
}
