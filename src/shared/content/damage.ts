// The numbers of the basic rules of fighting, which both the rules and their descriptions read.

export const WEAPON_DAMAGE = 1;
/** What a strike deals on top from higher ground. */
export const HEIGHT_DAMAGE = 1;
/** What a strike deals on top to a foe that has not noticed the hero. */
export const AMBUSH_DAMAGE = 1;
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
