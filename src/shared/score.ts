import { type ClearedRoom, isMade, resultOf } from './par';
import type { Ending } from './protocol/view';

/** What each cleared room scores, and what it adds for making par, for being under it, and for being unhurt. */
export const POINTS = { room: 100, par: 50, medal: 25, unhurt: 25 } as const;
export const PERCENT_A_DIFFICULTY = 20;
/** Goes up when the game changes so much that its scores cannot be compared with earlier ones. */
export const EDITION = 2;

/** What a run counts for its score and its feats alone. No rule reads it. */
export interface Merits {
  /** The one in which the run began. */
  readonly edition: number;
  /** The run's card: the shut rooms that it has cleared, in order. */
  readonly rooms: readonly ClearedRoom[];
  /** The latest turn with a kill, the kills in that turn, and the most in any one turn. */
  readonly spree?: { readonly turn: number; readonly kills: number; readonly most: number };
  /** The points that it earned in that edition, if that is not this one, and what they were for. */
  readonly carried?: { readonly points: number; readonly text: string };
}

export const NO_MERITS: Merits = { edition: EDITION, rooms: [] };

export function withKill(merits: Merits, turn: number): Merits {
  const { spree } = merits;
  const kills = spree?.turn === turn ? spree.kills + 1 : 1;
  return { ...merits, spree: { turn, kills, most: Math.max(kills, spree?.most ?? 0) } };
}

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
  const { room, par, medal, unhurt } = counts;
  const sum =
    (carried?.points ?? 0) +
    room * POINTS.room +
    par * POINTS.par +
    medal * POINTS.medal +
    unhurt * POINTS.unhurt;
  const bonus = Math.floor((sum * run.difficulty * PERCENT_A_DIFFICULTY) / 100);
  return { counts, bonus, total: sum + bonus };
}
