import type { MonsterName } from './monsters';

/** By depth, the danger that the monsters of one fight add up to, as far as GROUP_SIZE permits. */
export const DANGER_BY_DEPTH: readonly number[] = [8, 11, 13, 14, 15, 16, 17, 17, 18];
export const GROUP_SIZE = { least: 4, greatest: 7 } as const;
export const AMBUSH_SIZE = { least: 3, greatest: 4 } as const;

/** A carrier is frail, and slow enough to be caught. `chance` is the percentage of fights that have one. */
export const CARRIERS = {
  chance: 33,
  shards: { least: 3, greatest: 5 },
  kinds: ['archer', 'sentry', 'angler', 'weaver', 'tinker'] as readonly MonsterName[],
} as const;

/** A kind of ground to stand on. `workers/dungeon/posts.ts` says what each is. */
export type Post = 'brink' | 'perch' | 'foot' | 'ramp' | 'runUp' | 'shore' | 'cover' | 'open';

/** The heart of a fight. Monsters of the floor are added to it until the danger is spent. */
export interface Recipe {
  /** For each part, its post and the kinds that can play it. A room must have the post of the first. */
  readonly cast: readonly (readonly [post: Post, ...kinds: MonsterName[]])[];
  /** Where those who are added stand. By default, where their tactics suit. */
  readonly rest?: Post;
  /** All of them sleep. Otherwise one is a lookout. */
  readonly isUnwatched?: true;
}

export const RECIPES: Readonly<Record<string, Recipe>> = {
  archersOnTheLedge: {
    cast: [
      ['perch', 'archer'],
      ['perch', 'archer', 'lobber'],
    ],
  },
  ramFacingTheDrop: {
    cast: [
      ['runUp', 'ram'],
      ['brink', 'guard', 'revenant', 'puffball', 'cutpurse'],
    ],
  },
  sleepersAlongABrink: {
    cast: [
      ['brink', 'guard', 'revenant', 'ooze', 'lancer'],
      ['brink', 'ram', 'revenant', 'shieldbearer'],
    ],
    rest: 'brink',
    isUnwatched: true,
  },
  packUnderTheCliff: {
    cast: [
      ['foot', 'hound'],
      ['foot', 'hound'],
    ],
  },
  watchAboveTheRamp: {
    cast: [
      ['ramp', 'guard'],
      ['perch', 'sentry'],
    ],
  },
  revenantsAtTheGrave: {
    cast: [
      ['shore', 'revenant'],
      ['cover', 'revenant', 'ram'],
    ],
  },
  shieldbearerOnTheRamp: {
    cast: [
      ['ramp', 'shieldbearer'],
      ['perch', 'archer', 'lobber', 'tinker'],
    ],
  },
  anglerAcrossTheWater: {
    cast: [
      ['shore', 'angler'],
      ['brink', 'ooze', 'puffball'],
    ],
  },
  climberUnderTheCliff: {
    cast: [
      ['foot', 'climber'],
      ['perch', 'lobber', 'weaver', 'angler'],
    ],
  },
  webAndCharge: {
    cast: [
      ['perch', 'weaver'],
      ['runUp', 'ram', 'lancer'],
    ],
  },
  lurkersInCover: {
    cast: [
      ['cover', 'cutpurse', 'ooze'],
      ['brink', 'puffball'],
    ],
    rest: 'cover',
    isUnwatched: true,
  },
  ballistaOnTheHeight: {
    cast: [
      ['perch', 'ballista'],
      ['ramp', 'warden', 'shieldbearer'],
    ],
  },
  wardenAtTheBrink: {
    cast: [
      ['brink', 'warden'],
      ['cover', 'tinker'],
    ],
  },
  lancerAtTheEdge: {
    cast: [
      ['runUp', 'lancer'],
      ['brink', 'cutpurse', 'puffball', 'tinker'],
    ],
  },
};
