import { cellAt, columnOf, type Grid, NO_CELL, rowOf } from '../grid/grid';
import { cellsWithin } from '../grid/hex';

export type BrushLayer = 'terrain' | 'elevation' | 'colour' | 'clutter' | 'walled' | 'roads';

export interface Brush {
  readonly layer: BrushLayer;
  /** The layer's new value, or a change of one from where the stroke found it. For roads, 1 lays and 0 lifts. */
  readonly value: number | 'raise' | 'lower';
  /** 1 is a single cell, and each size after it adds a ring. */
  readonly size: number;
}

export const MAX_BRUSH_SIZE = 12;

export function cellsUnderBrush(grid: Grid, centre: number, size: number): number[] {
  const radius = size - 1;
  if (grid.shape === 'hex') return cellsWithin(grid, centre, radius);
  const offsets = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  return offsets
    .flatMap((down) =>
      offsets.map((across) => cellAt(grid, columnOf(grid, centre) + across, rowOf(grid, centre) + down)),
    )
    .filter((cell) => cell !== NO_CELL);
}
