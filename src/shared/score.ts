import type { ClearedRoom } from './par';
import type { Ending } from './protocol/view';

export const POINTS = { shard: 5, unhurtFloor: 200, spareTurn: 1 } as const;
/** Goes up when the game changes so much that its scores cannot be compared with earlier ones. */
export const EDITION = 2;
/** By edition: each floor that is passed allows this many turns. Those left over score. */
export const TURNS_A_FLOOR: Readonly<Record<number, number>> = { 1: 200, 2: 80 };
export const PERCENT_A_DIFFICULTY = 20;

/** What a run counts for its score alone. No rule reads it. */
export interface Merits {
  /** The one in which the run began. */
  readonly edition: number;
  /** All that were earned, spent or not. */
  readonly shards: number;
  /** The depths at which the hero lost health. */
  readonly hurtOn: readonly number[];
  /** The run's card: the shut rooms that it has cleared, in order. */
  readonly rooms: readonly ClearedRoom[];
  /** Counting began on this floor, part of the way through a run from version 0.1. */
  readonly countedFrom?: number;
}

export const NO_MERITS: Merits = { edition: EDITION, shards: 0, hurtOn: [], rooms: [] };

/** All that a score depends on. */
export interface Scored {
  readonly difficulty: number;
  readonly depth: number;
  readonly turn: number;
  readonly ending: Ending | null;
  readonly merits: Merits;
}

/** How many of a thing the run has, and what they come to. */
export interface ScorePart {
  readonly count: number;
  readonly points: number;
}

export interface Score extends Record<'shards' | 'unhurtFloors' | 'spareTurns' | 'difficulty', ScorePart> {
  readonly total: number;
}

/** The turn under way, or the one in which the run ended: the count moves on even after that. */
export function latestTurn({ turn, ending }: Pick<Scored, 'turn' | 'ending'>): number {
  return ending ? turn - 1 : turn;
}

export function scoreOf(run: Scored): Score {
  const part = (count: number, each: number): ScorePart => ({ count, points: count * each });
  const floors = floorsPassed(run);
  const shards = part(run.merits.shards, POINTS.shard);
  const unhurtFloors = part(floors.filter(({ isUnhurt }) => isUnhurt).length, POINTS.unhurtFloor);
  const allowed = floors.length * TURNS_A_FLOOR[run.merits.edition];
  const spareTurns = part(Math.max(0, allowed - latestTurn(run)), POINTS.spareTurn);
  const sum = shards.points + unhurtFloors.points + spareTurns.points;
  const bonus = Math.floor((sum * run.difficulty * PERCENT_A_DIFFICULTY) / 100);
  const difficulty = { count: run.difficulty, points: bonus };
  return { shards, unhurtFloors, spareTurns, difficulty, total: sum + bonus };
}

/** From the first floor down. A win passes the last one. */
export function floorsPassed({ depth, ending, merits }: Scored): { isUnhurt: boolean }[] {
  const { hurtOn, countedFrom = 0 } = merits;
  return Array.from({ length: ending?.result === 'won' ? depth : depth - 1 }, (_, above) => ({
    isUnhurt: above >= countedFrom && !hurtOn.includes(above + 1),
  }));
}
