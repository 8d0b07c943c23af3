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
import { MAX_DIFFICULTY, MODIFIERS, type ModifierKind } from '../../../shared/content/modifiers';
import { FAMILY_TITLES } from '../../../shared/content/relics';
import { TRAITS } from '../../../shared/content/traits';
import { DISENGAGE_COST, FLAT_COST, ROAD_COST, SLOPE_COST } from '../../../shared/grid/steps';
import { SPARE_TURNS } from '../../../shared/par';
import { SCORE_ARTICLES } from '../../parts/score/articles';

/** The rules of a fight. All else belongs to one monster, relic, item or kind of ground. */
export const MAIN_RULES: readonly ModifierKind[] = [
  {
    title: 'Rooms',
    text: 'You see a room, and all that is in it, from its door. Nothing in it moves until you enter. Then you act first, and the doors stay shut until its foes are dead.',
  },
  {
    title: 'A turn',
    text: `Each turn you walk as far as your points allow, and then take one action. A step costs ${FLAT_COST} on level ground, ${SLOPE_COST} on a slope and ${ROAD_COST} on a road. Crossing a cliff is an action: a leap down, or a climb up.`,
  },
  {
    title: 'Marks',
    text: `A foe marks cells, and hits whoever stands there after your next action, other foes included. A push moves its mark, and a stun or death erases it. Stepping out of a melee mark costs ${DISENGAGE_COST} more points.`,
  },
  {
    title: 'Height',
    text: `Your strike deals ${WEAPON_DAMAGE}. A blow from higher ground deals ${HEIGHT_DAMAGE} more, whoever strikes it.`,
  },
  {
    title: 'Falls and pits',
    text: `A fall down a cliff deals ${FALL_DAMAGE} for each level, and stuns a foe that survives it. Deep water, lava and chasms are pits, which kill. You and guardians hold on at the brink, and take ${BRINK_DAMAGE}.`,
  },
  { title: 'Shards', text: `${MODIFIERS.shards.text} Shards buy relics at shrines.` },
  {
    title: 'Par',
    text: `As the doors shut, a solver looks for the quickest way to clear the room unhurt, with no consumables. Par is its number of turns plus ${SPARE_TURNS}. You can make par even if you are hurt. Finish under par, by matching or beating the solver, for a medal. A guardian’s room has no par, and a room in which the solver finds no way counts as made.`,
  },
];

export const FURTHER_RULES: readonly ModifierKind[] = [
  {
    title: 'Pushes',
    text: `Whatever is pushed goes one cell further for each slope that it goes down, you included. Whoever is stopped by a wall, a cliff or a body takes ${COLLISION_DAMAGE}.`,
  },
  MODIFIERS.fury,
  {
    title: 'Halls',
    text: 'A hall has no shut doors, so you can fight its guards or slip past them.',
  },
  {
    title: 'Senses',
    text: 'A monster on patrol sees in a cone ahead of it, and goes to look if it hears you. A noise wakes a sleeper. A monster that notices you loses a turn, shouts to the others and hunts you. If it loses sight of you, it searches for a few turns and then goes back.',
  },
  {
    title: 'Ground that moves',
    text: 'Kegs, ledges, fire and the tide mark their cells a turn ahead, and land after the monsters’ marks. Monsters keep off those marks if they can attack from elsewhere. Terrain never blocks the only route.',
  },
  {
    title: 'Guardians',
    text: `A guardian waits on the last floor of each region, and changes its room as it fights. ${TRAITS.guardian.text} It leaves a choice of ${TROPHY_RELICS} relics.`,
  },
  {
    title: 'Shrines',
    text: `A shrine sells ${RELICS_ON_SALE} relics. Each costs ${RELIC_PRICE} shards, and ${RELIC_PRICE_RISE} more for each relic that you hold. The first can be had for ${BLOOD_PRICE} maximum health instead. A cure costs ${CURE.price} shards and heals ${CURE.health}. Buying takes no turn.`,
  },
  {
    title: 'Families',
    text: `Each relic belongs to one family: ${Object.values(FAMILY_TITLES).join(', ')}. A shrine always has one from the family that you hold most of.`,
  },
  {
    title: 'Vaults',
    text: 'A vault is a harder room with a relic in it. You can see its guards and its prize from the door. It is optional, so Explore does not lead you there.',
  },
  {
    title: 'The pack',
    text: `Your pack holds ${PACK_SLOTS} consumables. When it is full, you can swap one for what you find.`,
  },
  {
    title: 'Stairs and omens',
    text: `Descending heals you ${DESCENT_HEALING}. You choose one of two omens as you go. Each is a danger and a prize that hold for the floor below.`,
  },
  {
    title: 'Difficulty',
    text: `You choose a difficulty from 0 to ${MAX_DIFFICULTY} on the start screen. Each step adds one named rule to those before it.`,
  },
  ...SCORE_ARTICLES,
];
