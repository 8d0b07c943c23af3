import type { Grid } from '../grid/grid';

const ON_ANY_SHAPE = ['astar', 'dijkstra', 'greedy', 'bfs'] as const;
/** These need steps that cost the same both ways and whenever they are taken, which hexes do not have. */
export const ONLY_ON_SQUARES = ['bidirectional', 'jps', 'subgoals'] as const;
export type Algorithm = (typeof ON_ANY_SHAPE | typeof ONLY_ON_SQUARES)[number];

export const ALGORITHMS: Readonly<Record<Grid['shape'], readonly Algorithm[]>> = {
  hex: ON_ANY_SHAPE,
  square: [...ON_ANY_SHAPE, ...ONLY_ON_SQUARES],
};

/** The algorithms that take a choice of heuristic. */
export const INFORMED: readonly Algorithm[] = ['astar', 'greedy'];

export type Heuristic = 'hex' | 'octile' | 'manhattan' | 'euclidean' | 'landmarks';

/** The estimates that make sense on each shape of cell. */
export const HEURISTICS: Readonly<Record<Grid['shape'], readonly Heuristic[]>> = {
  hex: ['hex', 'euclidean', 'landmarks'],
  square: ['octile', 'manhattan', 'euclidean', 'landmarks'],
};

/** The tightest distance that never overestimates. */
export function bestHeuristic(shape: Grid['shape'], diagonals: boolean): Heuristic {
  if (shape === 'hex') return 'hex';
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

/** What the lab compares, races and charts: each algorithm, and A* with landmarks. */
export type Contender = Algorithm | 'landmarks';

export const CONTENDERS: Readonly<Record<Grid['shape'], readonly Contender[]>> = {
  hex: [...ON_ANY_SHAPE, 'landmarks'],
  square: [...ON_ANY_SHAPE, 'landmarks', ...ONLY_ON_SQUARES],
};

export function usesLandmarks({ algorithm = 'astar', heuristic }: SearchMethod): boolean {
  return heuristic === 'landmarks' && INFORMED.includes(algorithm);
}

export function contenderOf({ algorithm = 'astar', heuristic }: SearchMethod): Contender {
  return algorithm === 'astar' && heuristic === 'landmarks' ? 'landmarks' : algorithm;
}

/** A method changed as little as it takes to make it this contender. */
export function methodOf(contender: Contender, method: SearchMethod): SearchMethod {
  if (contender === 'landmarks') return { ...method, algorithm: 'astar', heuristic: 'landmarks' };
  const dropsLandmarks = method.heuristic === 'landmarks' && contender !== contenderOf(method);
  return { ...method, algorithm: contender, heuristic: dropsLandmarks ? undefined : method.heuristic };
}
