import { DESCENT_HEALING } from '../../../src/shared/content/economy';
import { DEFAULT_SPEED } from '../../../src/shared/protocol/search-method';
import type { Hook, Hooks } from './hooks';

export const HERO_SPEED = DEFAULT_SPEED;

/** What the rules ask of a unit, before its relics, traits and statuses change it. */
export const BASE_STATS = {
  /** The points that the hero has to walk with in a turn. */
  points: HERO_SPEED,
  /** How many cells its pushes send a foe. */
  pushDistance: 1,
  /** How far its spear goes on level ground. */
  throwRange: 3,
  /** The least drop that its Leap counts as. Above 0, it can leap to any ground beside it. */
  leastDrop: 0,
  /** How many turns a foe that it stuns loses. */
  stunTurns: 1,
  /** The health that a second life would restore. Previews count it as part of the unit's health. */
  spareHealth: 0,
  /** What taking the stairs heals. */
  descentHealing: DESCENT_HEALING,
  /** The share that it gets of any healing. */
  healingShare: 1,
  /** Its attack is a charge, whatever its kind's is. */
  lunges: false,
  /** It pays nothing extra to step out of a melee mark. */
  slipsAway: false,
  /** It neither sees nor hears the hero. */
  isDistracted: false,
  leapsDownSlopes: false,
  strikesDownCliffs: false,
  scalesCliffs: false,
  isSafeFromFalls: false,
  /** It can push even the steadfast. */
  movesAnything: false,
  /** Its foes try to hit each other as well as it, and not to avoid that. */
  foesAreCareless: false,
  /** Nothing can push, drag or snare it. */
  isSteadfast: false,
  /** No monster can see or notice it. */
  isHidden: false,
  resistsStun: false,
  /** Pushed at a pit, it is hurt and does not go in. The hero always holds on. */
  holdsOnAtBrink: false,
};

/** Content declares its own stats by merging them into this. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be merged into.
export interface ContentStats {}
export type Stats = typeof BASE_STATS & ContentStats;
export type NumericStats = { [Name in keyof Stats as Stats[Name] extends number ? Name : never]?: number };

/** What a unit's relics, traits and statuses add up to. */
export interface Behaviour {
  readonly stats: Readonly<Stats>;
  /** By event or phase, the hooks to call, in order. */
  readonly hooks: ReadonlyMap<keyof Hooks, readonly Hook<never, unknown>[]>;
}

export const PLAIN_BEHAVIOUR: Behaviour = { stats: BASE_STATS as Stats, hooks: new Map() };
