import { type ClearedRoom, isMade, resultOf } from './par';
import type { Ending } from './protocol/view';

/** What each cleared room scores, and what it adds for making par, for being under it, and for being unhurt. */
export const POINTS = { room: 100, par: 50, medal: 25, unhurt: 25 } as const;
export const PERCENT_A_DIFFICULTY = 20;
/** Goes up when the game changes so much that its scores cannot be compared with earlier ones. */
export const EDITION = 2;

/** What a run counts for its score alone. No rule reads it. */
export interface Merits {
  /** The one in which the run began. */
  readonly edition: number;
  /** The run's card: the shut rooms that it has cleared, in order. */
  readonly rooms: readonly ClearedRoom[];
  /** The points that a run of the first edition had when it was resumed in this one. */
  readonly carried?: number;
  /** Only the first edition counted these: the shards earned, and the depths at which the hero lost health. */
  readonly shards?: number;
  readonly hurtOn?: readonly number[];
  /** It began counting on this floor, in a run from version 0.1. */
  readonly countedFrom?: number;
}

export const NO_MERITS: Merits = { edition: EDITION, rooms: [] };

/** All that a score depends on. */
export interface Scored {
  readonly difficulty: number;
  readonly depth: number;
  readonly turn: number;
  readonly ending: Ending | null;
  readonly merits: Merits;
}

export interface Score {
  /** How many rooms earn each of `POINTS`. */
  readonly counts: Readonly<Record<keyof typeof POINTS, number>>;
  /** The points from the first edition. */
  readonly earlier: number;
  /** What the difficulty adds. */
  readonly bonus: number;
  readonly total: number;
}

/** The turn under way, or the one in which the run ended: the count moves on even after that. */
export function latestTurn({ turn, ending }: Pick<Scored, 'turn' | 'ending'>): number {
  return ending ? turn - 1 : turn;
}

export function scoreOf(run: Scored): Score {
  const { rooms, carried } = run.merits;
  const counts = {
    room: rooms.length,
    par: rooms.filter(isMade).length,
    medal: rooms.filter((room) => resultOf(room) === 'under').length,
    unhurt: rooms.filter(({ hurt }) => !hurt).length,
  };
  const earlier = carried ?? firstEditionScore(run)?.points ?? 0;
  const { room, par, medal, unhurt } = counts;
  const sum = earlier + room * POINTS.room + par * POINTS.par + medal * POINTS.medal + unhurt * POINTS.unhurt;
  const bonus = Math.floor((sum * run.difficulty * PERCENT_A_DIFFICULTY) / 100);
  return { counts, earlier, bonus, total: sum + bonus };
}

/** Null unless all of the run was played in the first edition. `floors` tells whether each was passed unhurt. */
export function firstEditionScore(
  run: Omit<Scored, 'difficulty'>,
): { shards: number; floors: boolean[]; points: number } | null {
  const { shards, hurtOn, countedFrom = 0 } = run.merits;
  if (shards === undefined || !hurtOn) return null;
  const length = run.ending?.result === 'won' ? run.depth : run.depth - 1;
  const floors = Array.from({ length }, (_, above) => above >= countedFrom && !hurtOn.includes(above + 1));
  const spareTurns = Math.max(0, 200 * length - latestTurn(run));
  return { shards, floors, points: 5 * shards + 200 * floors.filter(Boolean).length + spareTurns };
}
