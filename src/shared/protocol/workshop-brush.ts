import type { Grid } from '../grid/grid';
import { cellsWithin } from '../grid/hex';
import { squaresWithin } from '../grid/squares';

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
  return (grid.shape === 'hex' ? cellsWithin : squaresWithin)(grid, centre, size - 1);
}
