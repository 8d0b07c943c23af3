import type { Grid } from '../grid/grid';

export const ALGORITHMS = ['astar', 'dijkstra', 'greedy', 'bfs'] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

export type Heuristic = 'hex' | 'octile' | 'manhattan' | 'euclidean';

/** The distances that make sense on each shape of cell. */
export const HEURISTICS: Readonly<Record<Grid['shape'], readonly Heuristic[]>> = {
  hex: ['hex', 'euclidean'],
  square: ['octile', 'manhattan', 'euclidean'],
};

/** The tightest distance that never overestimates. */
export function bestHeuristic(grid: Grid, diagonals: boolean): Heuristic {
  if (grid.shape === 'hex') return 'hex';
  return diagonals ? 'octile' : 'manhattan';
}

export const DEFAULT_SPEED = 24;
export const MAX_SPEED = 1_000_000;
export const MAX_WEIGHT = 10;

/** Steps on squares, in whole numbers: 577 / 408 is √2 to six digits. */
export const STRAIGHT_COST = 408;
export const DIAGONAL_COST = 577;

/** How to search. Whatever is left out gives the cheapest path for a unit of the default speed. */
export interface SearchMethod {
  readonly algorithm?: Algorithm;
  readonly heuristic?: Heuristic;
  /** Multiplies A*'s estimate. Above 1 it trades the cheapest path for a shorter search. */
  readonly weight?: number;
  /** Points a turn, on hexes. Infinity means no turns, and so no lost points. */
  readonly speed?: number;
  /** Eight neighbours in place of four, on squares. */
  readonly diagonals?: boolean;
}
