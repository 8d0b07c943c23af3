import type { Grid } from '../../shared/grid/grid';
import { type CellBounds, widened } from '../cell-bounds';

// The map is built, culled and uploaded in square chunks. A chunk's number holds its row above its column.

export const CHUNK_SIDE = 16;
export const CHUNK_ROW_SHIFT = 8;

export function boundsOfChunk(grid: Grid, chunk: number): CellBounds {
  const left = (chunk % (1 << CHUNK_ROW_SHIFT)) * CHUNK_SIDE;
  const top = (chunk >> CHUNK_ROW_SHIFT) * CHUNK_SIDE;
  return widened({ left, top, right: left + CHUNK_SIDE - 1, bottom: top + CHUNK_SIDE - 1 }, 0, grid);
}

export function chunksIn({ left, top, right, bottom }: CellBounds): number[] {
  const chunks: number[] = [];
  for (let row = top - (top % CHUNK_SIDE); row <= bottom; row += CHUNK_SIDE) {
    for (let column = left - (left % CHUNK_SIDE); column <= right; column += CHUNK_SIDE)
      chunks.push(((row / CHUNK_SIDE) << CHUNK_ROW_SHIFT) | (column / CHUNK_SIDE));
  }
  return chunks;
}
