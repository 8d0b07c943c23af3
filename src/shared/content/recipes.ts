import type { MonsterName } from './monsters';

/** By depth, the danger that the monsters of one fight add up to, as far as GROUP_SIZE permits. */
export const DANGER_BY_DEPTH: readonly number[] = [8, 11, 10, 14, 14, 14, 19, 20, 19];
/** A group may be larger than `greatest` if it has `dangerEach` for every member. */
export const GROUP_SIZE = { least: 4, greatest: 7, dangerEach: 3 } as const;
export const AMBUSH_SIZE = { least: 3, greatest: 4 } as const;

/** A carrier is frail, and slow enough to be caught. `chance` is the percentage of fights that have one. */
export const CARRIERS = {
  chance: 33,
  shards: { least: 3, greatest: 5 },
  kinds: ['archer', 'sentry', 'angler', 'weaver', 'tinker'] as readonly MonsterName[],
} as const;

/** A kind of ground to stand on. `workers/dungeon/posts.ts` says what each is. */
export type Post = 'brink' | 'perch' | 'foot' | 'ramp' | 'runUp' | 'shore' | 'cover' | 'open';

/** Ground that moves, which a fight is furnished with. `workers/dungeon/scenery.ts` says where each goes. */
export type Scenery = 'boulder' | 'keg' | 'brittle' | 'growth' | 'shoal';

/** The heart of a fight. Monsters of the floor are added to it until the danger is spent. */
export interface Recipe {
  /** For each part, its post and the kinds that can play it. A room must have the post of the first. */
  readonly cast: readonly (readonly [post: Post, ...kinds: MonsterName[]])[];
  readonly scenery: readonly Scenery[];
  /** Where those who are added stand. By default, where their tactics suit. */
  readonly rest?: Post;
  /** All of them sleep. Otherwise one is a lookout. */
  readonly isUnwatched?: true;
}

export const RECIPES: Readonly<Record<string, Recipe>> = {
  archersOnTheLedge: {
    scenery: ['brittle'],
    cast: [
      ['perch', 'archer'],
      ['perch', 'archer', 'lobber'],
    ],
  },
  ramFacingTheDrop: {
    scenery: ['boulder'],
    cast: [
      ['runUp', 'ram'],
      ['brink', 'guard', 'revenant', 'puffball', 'cutpurse'],
    ],
  },
  sleepersAlongABrink: {
    scenery: ['boulder'],
    cast: [
      ['brink', 'guard', 'revenant', 'ooze', 'lancer'],
      ['brink', 'ram', 'revenant', 'shieldbearer'],
    ],
    rest: 'brink',
    isUnwatched: true,
  },
  packUnderTheCliff: {
    scenery: ['keg', 'boulder'],
    cast: [
      ['foot', 'hound'],
      ['foot', 'hound'],
    ],
  },
  watchAboveTheRamp: {
    scenery: ['brittle', 'keg'],
    cast: [
      ['ramp', 'guard'],
      ['perch', 'sentry'],
    ],
  },
  revenantsAtTheGrave: {
    scenery: ['boulder', 'keg'],
    cast: [
      ['shore', 'revenant'],
      ['cover', 'revenant', 'ram'],
    ],
  },
  shieldbearerOnTheRamp: {
    scenery: ['brittle', 'boulder'],
    cast: [
      ['ramp', 'shieldbearer'],
      ['perch', 'archer', 'lobber', 'tinker'],
    ],
  },
  anglerAcrossTheWater: {
    scenery: ['shoal'],
    cast: [
      ['shore', 'angler'],
      ['brink', 'ooze', 'puffball'],
    ],
  },
  climberUnderTheCliff: {
    scenery: ['brittle', 'shoal'],
    cast: [
      ['foot', 'climber'],
      ['perch', 'lobber', 'weaver', 'angler'],
    ],
  },
  webAndCharge: {
    scenery: ['boulder', 'shoal'],
    cast: [
      ['perch', 'weaver'],
      ['runUp', 'ram', 'lancer'],
    ],
  },
  lurkersInCover: {
    scenery: ['growth', 'keg'],
    cast: [
      ['cover', 'cutpurse', 'ooze'],
      ['brink', 'puffball'],
    ],
    rest: 'cover',
    isUnwatched: true,
  },
  ballistaOnTheHeight: {
    scenery: ['brittle', 'keg'],
    cast: [
      ['perch', 'ballista'],
      ['ramp', 'warden', 'shieldbearer'],
    ],
  },
  wardenAtTheBrink: {
    scenery: ['boulder', 'keg'],
    cast: [
      ['brink', 'warden'],
      ['cover', 'tinker'],
    ],
  },
  lancerAtTheEdge: {
    scenery: ['keg', 'keg'],
    cast: [
      ['runUp', 'lancer'],
      ['brink', 'cutpurse', 'puffball', 'tinker'],
    ],
  },
  bowlerUpTheHill: {
    scenery: ['boulder', 'brittle'],
    cast: [
      ['perch', 'bowler'],
      ['ramp', 'guard', 'goat', 'shieldbearer'],
    ],
  },
  sapperUnderTheLedge: {
    scenery: ['brittle', 'keg'],
    cast: [
      ['foot', 'sapper'],
      ['perch', 'archer', 'bowler'],
    ],
  },
  goatOnTheSlope: {
    scenery: ['boulder'],
    cast: [
      ['ramp', 'goat'],
      ['perch', 'goat', 'bowler', 'weaver'],
    ],
  },
  naiadOnTheShoals: {
    scenery: ['shoal', 'boulder'],
    cast: [
      ['shore', 'naiad'],
      ['open', 'angler', 'goat', 'shieldbearer'],
    ],
  },
  cindersInTheReeds: {
    scenery: ['growth', 'growth', 'keg'],
    cast: [
      ['open', 'cinder'],
      ['cover', 'cinder', 'puffball'],
    ],
  },
  grenadierInTheMagazine: {
    scenery: ['keg', 'keg', 'brittle'],
    cast: [
      ['perch', 'grenadier'],
      ['open', 'cinder', 'lancer'],
    ],
  },
};
