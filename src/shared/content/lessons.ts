import type { Placement } from '../grid/level';
import type { MonsterName } from './monsters';
import type { RegionName } from './regions';

interface Role extends Pick<Placement, 'state'> {
  readonly kind: MonsterName;
  readonly health: number;
}

/** A room for the Delver, who starts on the stairs up. `workers/formats/drawn-map.ts` says how to read a picture. */
export interface DrawnPuzzle {
  readonly picture: string;
  /** The monster that each letter stands for. */
  readonly cast: Readonly<Record<string, Role>>;
  readonly turns: number;
  readonly region?: RegionName;
}

export interface Lesson extends DrawnPuzzle {
  readonly title: string;
  /** The one rule that it teaches, in one sentence. */
  readonly text: string;
}

/** In the order in which they are offered. Links and settings store the names. */
const TABLE = {
  shove: {
    title: 'A first shove',
    text: 'Choose Shove and then the Guard, because an enemy that falls into a chasm dies.',
    turns: 1,
    cast: { g: { kind: 'guard', health: 3, state: 'hunt' } },
    picture: `
      #  #  #  #  #  #  #
       #  2  2  2  :2 :2 #
      #  2  <2 g2 :2 :2 #
       #  2  2  2  :2 :2 #
      #  #  #  #  #  #  #`,
  },
  ledge: {
    title: 'The ledge',
    text: 'A fall deals 2 damage for each level, so walk around the Guard and shove it off the cliff.',
    turns: 1,
    cast: { g: { kind: 'guard', health: 3, state: 'hunt' } },
    picture: `
      #  #  #  #  #  #  #
       #  4  4  4  4  4  #
      #  4  <4 g4 4  4  #
       #  2  2  2  2  3  #
      #  2  2  2  2  2  #
       #  #  #  #  #  #  #`,
  },
  height: {
    title: 'High ground',
    text: 'Any attack from higher ground deals 1 more damage, so walk up the slope before you strike.',
    turns: 1,
    cast: { g: { kind: 'guard', health: 2, state: 'hunt' } },
    picture: `
      #  #  #  #  #  #  #
       #  2  3  3  2  2  #
      #  2  <2 g2 2  2  #
       #  2  2  2  2  2  #
      #  #  #  #  #  #  #`,
  },
  sleeper: {
    title: 'The sleeper',
    text: 'A sleeping enemy is slow to wake, so start with the Guard that is awake, before it leaves the edge.',
    turns: 2,
    cast: {
      s: { kind: 'guard', health: 3, state: 'asleep' },
      g: { kind: 'guard', health: 3, state: 'hunt' },
    },
    picture: `
      #  #  #  #  #  #  #  #  #
       #  #  2  2  2  2  #  #  #
      #  :2 s2 <2 2  2  g2 :2 #
       #  #  2  2  2  2  #  #  #
      #  #  #  #  #  #  #  #  #`,
  },
  marks: {
    title: 'Out of the way',
    text: 'The red marks show where an enemy will attack after your action, so step off them before you strike.',
    turns: 2,
    cast: { a: { kind: 'archer', health: 2 } },
    picture: `
      #  #  #  #  #  #  #
       #  2  2  2  2  #  #
      #  2  <2 a2 2  2  #
       #  2  2  2  2  #  #
      #  #  #  #  #  #  #`,
  },
  spear: {
    title: 'The spear',
    text: 'Your spear flies 3 cells in a straight line, or further from above, but you can throw it only once in each fight.',
    turns: 1,
    region: 'caves',
    cast: { a: { kind: 'archer', health: 1, state: 'hunt' } },
    picture: `
      #  #  #  #  #  #  #  #
       #  <2 2  ~2 ~2 2  #  #
      #  2  2  2  ~2 ~2 a2 #
       #  2  2  ~2 ~2 2  #  #
      #  #  #  #  #  #  #  #`,
  },
  crossfire: {
    title: 'Crossfire',
    text: 'An attack hits everyone on the marked cells, including other enemies.',
    turns: 2,
    cast: { a: { kind: 'archer', health: 1 }, h: { kind: 'hound', health: 1, state: 'hunt' } },
    picture: `
      #  #  #  #  #  #  #  #
       #  2  2  O2 2  2  #  #
      #  <2 2  h2 h2 a2 2  #
       #  2  2  O2 2  2  #  #
      #  #  #  #  #  #  #  #`,
  },
  redirect: {
    title: 'A borrowed blade',
    text: 'When you shove an enemy, its mark moves with it.',
    turns: 2,
    cast: { g: { kind: 'guard', health: 1 }, h: { kind: 'hound', health: 1, state: 'asleep' } },
    picture: `
      #  #  #  #  #  #  #
       #  #  #  h2 2  #  #
      #  #  <2 g2 2  2  #
       #  #  #  h2 2  #  #
      #  #  #  #  #  #  #`,
  },
  leap: {
    title: 'The leap',
    text: 'Leap off a cliff onto an enemy, and it takes 2 damage for each level while you take none.',
    turns: 1,
    cast: { g: { kind: 'guard', health: 3, state: 'hunt' } },
    picture: `
      #  #  #  #  #  #  #
       #  5  5  5  2  2  #
      #  5  <5 5  g2 2  #
       #  4  3  2  2  2  #
      #  #  #  #  #  #  #`,
  },
  charge: {
    title: 'The charge',
    text: 'A charging Ram cannot stop at an edge, so step aside and Wait.',
    turns: 1,
    region: 'caves',
    cast: { r: { kind: 'ram', health: 3 } },
    picture: `
      #  #  #  #  #  #  #  #  #
       #  ~2 2  2  2  2  2  #  #
      #  ~2 ~2 <2 2  2  r2 2  #
       #  ~2 2  2  2  2  2  #  #
      #  #  #  #  #  #  #  #  #`,
  },
  momentum: {
    title: 'Downhill',
    text: 'Anything that you push down a slope slides one cell further.',
    turns: 1,
    region: 'foundry',
    cast: { g: { kind: 'guard', health: 3, state: 'hunt' } },
    picture: `
      #  #  #  #  #  #  #  #
       #  4  <4 4  3  2  =2 #
      #  4  4  g4 3  2  =2 #
       #  4  4  4  3  2  =2 #
      #  #  #  #  #  #  #  #`,
  },
  keg: {
    title: 'The keg',
    text: 'A keg that falls explodes at once, and hurts everyone beside it.',
    turns: 1,
    region: 'foundry',
    cast: { g: { kind: 'guard', health: 2, state: 'asleep' } },
    picture: `
      #  #  #  #  #  #  #  #
       #  4  4  4  2  g2 2  #
      #  <4 4  4  [4 2  g2 #
       #  4  4  3  2  g2 2  #
      #  #  #  #  #  #  #  #`,
  },
  boulders: {
    title: 'A boulder chain',
    text: 'A boulder keeps rolling over any enemy that it kills, and sets the next boulder rolling.',
    turns: 1,
    cast: {
      h: { kind: 'hound', health: 1, state: 'asleep' },
      g: { kind: 'guard', health: 3, state: 'asleep' },
    },
    picture: `
      #  #  #  #  #  #  #  #  #  #
       #  5  <5 4  4  4  3  2  2  #
      #  5  &5 h4 4  &4 g3 g2 2  #
       #  5  5  4  4  4  3  2  2  #
      #  #  #  #  #  #  #  #  #  #`,
  },
} as const satisfies Record<string, Lesson>;

export type LessonName = keyof typeof TABLE;
export const LESSONS: Readonly<Record<LessonName, Lesson>> = TABLE;
export const LESSON_NAMES = Object.keys(TABLE) as LessonName[];
