/** The shards that a kill pays, by what dealt the last damage. Weapons pay nothing; the ground pays. */
export const KILL_PAY = { weapon: 0, item: 0, collision: 1, fall: 2, pit: 1, fire: 1, monster: 1 } as const;

/** The shards for clearing a room within par. */
export const PAR_BONUS = 2;

export const RELICS_ON_SALE = 3;
export const RELIC_PRICE = 10;
/** What each relic bought adds to the price of the next, so that shards are short on every floor. */
export const RELIC_PRICE_RISE = 20;
/** The maximum health for which a shrine's first relic can be had instead. */
export const BLOOD_PRICE = 2;
export const CURE = { price: 12, health: 2 } as const;
/** A guardian's trophy offers one of this many relics. */
export const TROPHY_RELICS = 3;
export const DESCENT_HEALING = 1;
export const PACK_SLOTS = 4;
