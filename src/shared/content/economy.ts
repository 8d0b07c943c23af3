// Weapons pay nothing; the ground pays.

/** The shards that a kill pays, by what dealt the last damage. */
export const KILL_PAY = { weapon: 0, item: 0, collision: 0, fall: 2, pit: 1, fire: 1, monster: 1 } as const;
/** What each kill after the first in one turn pays on top. */
export const CHAIN_PAY = 1;

export const RELICS_ON_SALE = 3;
/** The fewest relics of one family that make a creed. */
export const RELICS_FOR_CREED = 3;
export const RELIC_PRICE = 10;
/** What each relic that the hero holds adds to the price, so that shards are short on every floor. */
export const RELIC_PRICE_RISE = 8;
/** A guardian's trophy: one of so many relics, and this much maximum health. */
export const TROPHY = { relics: 3, maxHealth: 3 } as const;
/** The maximum health for which a shrine's first relic can be had instead: so much, and 1 more for each so many relics held. */
export const BLOOD_PRICE = { least: 2, relicsAPoint: 2 } as const;
export const CURE = { price: 4, health: 12 } as const;

export const PACK_SLOTS = 4;
