import {
  BRINK_DAMAGE,
  COLLISION_DAMAGE,
  FALL_DAMAGE,
  HEIGHT_DAMAGE,
  WEAPON_DAMAGE,
} from '../../../shared/content/damage';
import {
  BLOOD_PRICE,
  CURE,
  DESCENT_HEALING,
  PACK_SLOTS,
  RELIC_PRICE,
  RELIC_PRICE_RISE,
  RELICS_ON_SALE,
  TROPHY_RELICS,
} from '../../../shared/content/economy';
import { MAX_DIFFICULTY, MODIFIERS } from '../../../shared/content/modifiers';
import { FAMILY_TITLES } from '../../../shared/content/relics';
import { TRAITS } from '../../../shared/content/traits';
import { DISENGAGE_COST, FLAT_COST, ROAD_COST, SLOPE_COST } from '../../../shared/grid/steps';
import { SPARE_TURNS } from '../../../shared/par';
import { PERCENT_A_DIFFICULTY, POINTS } from '../../../shared/score';
import { MARKS_KEY } from '../../parts/score/marks';

/** The seven rules of a fight, by title. */
export const MAIN_RULES = {
  Rooms:
    'You can see everything in a room from its door, and nothing in it moves until you enter. Then you act first, and the doors stay shut until every enemy in it is dead.',
  'A turn': `Each turn, you walk as far as your movement points allow, and then take one action. A step costs ${FLAT_COST} points on level ground, ${SLOPE_COST} on a slope and ${ROAD_COST} on a road. To cross a cliff, use your action to leap down or climb up.`,
  Marks: `An enemy marks the cells that it will attack. After your next action, it hits everyone on them, including other enemies. Pushing an enemy moves its mark, and stunning or killing it cancels the attack. Stepping out of a melee attack’s mark costs ${DISENGAGE_COST} more movement points.`,
  Height: `Your strike deals ${WEAPON_DAMAGE} damage. Any attack from higher ground, yours or an enemy’s, deals ${HEIGHT_DAMAGE} more damage.`,
  'Falls and pits': `A fall down a cliff deals ${FALL_DAMAGE} damage for each level, and stuns an enemy that survives it. Deep water, lava and chasms are pits, which kill an enemy at once. You and guardians catch the edge instead, and take ${BRINK_DAMAGE} damage.`,
  Shards: `${MODIFIERS.shards.text} Shards buy relics at shrines.`,
  Par: `Par is the number of turns that you have to clear a room. When the doors shut, the game’s solver looks for a quick way to win without taking damage or using items, and par is its turns plus ${SPARE_TURNS}. You can make par even if you are hurt, and finishing under par earns a medal. A guardian’s room has no par. If the solver finds no way, you make par however long you take.`,
};

export const FURTHER_RULES = {
  Pushes: `Anything that is pushed, including you, slides one more cell for each slope that it goes down. Whoever is pushed into a wall, a cliff face or someone else takes ${COLLISION_DAMAGE} damage. If someone is pushed off a cliff onto another, both take the fall’s damage, and the lower one is knocked aside.`,
  [MODIFIERS.fury.title]: MODIFIERS.fury.text,
  Halls:
    'The first floor of each region has a hall. It has no shut doors, so you can fight its enemies or sneak past them.',
  Senses:
    'An enemy on patrol sees in a cone ahead of it, and comes to look if it hears you. A noise wakes a sleeping enemy. An enemy that notices you loses a turn, and then shouts to the others and hunts you. If it loses sight of you, it searches for a few turns and then gives up. In a shut room, enemies never lose track of you, but cover still stops them from aiming.',
  'Ground that moves':
    'Kegs, ledges, fire and the tide mark their cells a turn ahead, and hit them after the enemies have attacked. Enemies keep off those marks if they can attack from elsewhere. Terrain never blocks the only route.',
  Guardians: `A guardian waits on the last floor of each region, and changes its room as it fights. ${TRAITS.guardian.text} If it has extra health, it changes its attack after losing as much as usual. When it dies, it leaves a choice of ${TROPHY_RELICS} relics.`,
  Shrines: `A shrine sells ${RELICS_ON_SALE} relics. The first that you buy in a run costs ${RELIC_PRICE} shards, and each one after it costs ${RELIC_PRICE_RISE} more. You can pay for one of the three with ${BLOOD_PRICE} maximum health instead. A cure costs ${CURE.price} shards and restores ${CURE.health} health. Buying does not use your turn.`,
  Families: `Each relic belongs to one family: ${Object.values(FAMILY_TITLES).join(', ')}. A shrine always offers a relic from the family that you hold most of.`,
  Vaults:
    'A vault is a harder room with a relic in it. You can see its enemies and its prize from the door. It is optional, so Explore does not lead you there.',
  'The pack': `Your pack holds ${PACK_SLOTS} items, and each can be used once. When it is full, you can swap an item for one that you find.`,
  'Stairs and omens': `Taking the stairs down restores ${DESCENT_HEALING} health. You choose one of two omens as you go. Each omen has a danger and a prize, which last for the next floor.`,
  Difficulty: `You choose a difficulty from 0 to ${MAX_DIFFICULTY} on the start screen. Each step up adds one more rule that makes the game harder.`,
  'The card': `A run’s card has a mark for each room that you clear: ${MARKS_KEY}.`,
  Score: `Each room cleared scores ${POINTS.room}. Making par adds ${POINTS.par}, a medal ${POINTS.medal} more, and being unhurt ${POINTS.unhurt}. Each step of difficulty adds ${PERCENT_A_DIFFICULTY}% of all that. A best is kept for each hero and difficulty. Runs that began under the earlier rules are ranked apart.`,
  'The daily':
    'One dungeon, hero and twist for everyone, new at midnight UTC. Only the first attempt is recorded, from its first move, and it sets no best. If its floors are seen in the workshop or in another run before it ends, the result says so.',
};
