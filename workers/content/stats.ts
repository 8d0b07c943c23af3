import { Stat } from '../game/state/stats';

// The stats that one piece of content sets and another reads. The engine knows none of them.

/** What a shrine's prices are multiplied by. */
export const PRICE_SHARE = new Stat(1);
/** The misses in a row that make the hero's foes furious. */
export const MISSES_TO_FURY = new Stat(2);
export const RESISTS_FURY = new Stat(false);
export const PIERCES_SHIELDS = new Stat(false);
