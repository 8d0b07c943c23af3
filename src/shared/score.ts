import { isMade, resultOf } from './par';
import type { MERITS, Output } from './protocol/schemas';
import type { Scorecard } from './protocol/scores';

/** What each cleared room scores, and what it adds for making par, for being under it, and for being unhurt. */
export const POINTS = { room: 100, par: 50, medal: 25, unhurt: 25 } as const;
export const PERCENT_A_DIFFICULTY = 20;
/** Goes up when the game changes so much that its scores cannot be compared with earlier ones. */
export const EDITION = 2;

export type Merits = Output<typeof MERITS>;

export const NO_MERITS: Merits = { edition: EDITION, rooms: [] };

export function withKill(merits: Merits, turn: number): Merits {
  const { spree } = merits;
  const kills = spree?.turn === turn ? spree.kills + 1 : 1;
  return { ...merits, spree: { turn, kills, most: Math.max(kills, spree?.most ?? 0) } };
}

/** All that a score depends on. */
export type Scored = Pick<Scorecard, 'difficulty' | 'depth' | 'turn' | 'ending' | 'merits'>;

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
  const kinds = Object.keys(POINTS) as (keyof typeof POINTS)[];
  const sum = kinds.reduce((points, kind) => points + counts[kind] * POINTS[kind], carried?.points ?? 0);
  const bonus = Math.floor((sum * run.difficulty * PERCENT_A_DIFFICULTY) / 100);
  return { counts, bonus, total: sum + bonus };
}
