import { columnOf, type Grid, rowOf } from '../../shared/grid/grid';
import { type CellBounds, emptyBounds, include, wholeGrid, widen } from '../cell-bounds';

// The map is built, culled and uploaded in square chunks. A chunk's number holds its row above its column.

export const CHUNK_SIDE = 16;
export const CHUNK_ROW_SHIFT = 8;

/** Changes to more chunks than this are noted as one change to the whole map, which is then quicker. */
const MOST_PATCHES = 256;

function chunkAt(column: number, row: number): number {
  return ((row / CHUNK_SIDE) << CHUNK_ROW_SHIFT) | (column / CHUNK_SIDE);
}

export function boundsOfChunk(grid: Grid, chunk: number): CellBounds {
  const left = (chunk % (1 << CHUNK_ROW_SHIFT)) * CHUNK_SIDE;
  const top = (chunk >> CHUNK_ROW_SHIFT) * CHUNK_SIDE;
  return widen({ left, top, right: left + CHUNK_SIDE - 1, bottom: top + CHUNK_SIDE - 1 }, 0, grid);
}

export function forEachChunkIn(
  { left, top, right, bottom }: CellBounds,
  visit: (chunk: number) => void,
): void {
  for (let row = top - (top % CHUNK_SIDE); row <= bottom; row += CHUNK_SIDE) {
    for (let column = left - (left % CHUNK_SIDE); column <= right; column += CHUNK_SIDE)
      visit(chunkAt(column, row));
  }
}

/** Adds cells to a record of what has changed, kept as one rectangle a chunk. */
export function noteChanges(changes: Map<number, CellBounds>, grid: Grid, cells: readonly number[]): void {
  let [lastChunk, bounds] = [-1, emptyBounds()];
  for (const cell of cells) {
    const column = columnOf(grid, cell);
    const row = rowOf(grid, cell);
    const chunk = chunkAt(column, row);
    if (chunk !== lastChunk) {
      if (changes.size >= MOST_PATCHES) {
        changes.clear();
        changes.set(chunk, wholeGrid(grid));
        return;
      }
      bounds = changes.get(chunk) ?? emptyBounds();
      changes.set(chunk, bounds);
      lastChunk = chunk;
    }
    include(bounds, column, row);
  }
}
