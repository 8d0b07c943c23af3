// The numbers of the basic rules of fighting, which both the rules and their descriptions read.

export const WEAPON_DAMAGE = 1;
/** The extra damage of any attack from higher ground, by the hero or a monster. */
export const HEIGHT_DAMAGE = 1;
/** What a fall deals for each level. */
export const FALL_DAMAGE = 2;
export const COLLISION_DAMAGE = 1;
/** What a unit that holds on at the brink of a pit takes, in place of going in. */
export const BRINK_DAMAGE = 3;
/** What a rolling boulder deals, before the levels that it has come down. */
export const BOULDER_DAMAGE = 2;
export const KEG_DAMAGE = 3;
export const FIRE_DAMAGE = 2;
/** The levels by which a cracked ledge drops. */
export const LEDGE_DROP = 2;
/** The turns of a fight from low tide to high, and from high to low. */
export const TIDE_TURNS = 3;
