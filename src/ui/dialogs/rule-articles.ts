import {
  BLOOD_PRICE,
  CURE,
  PACK_SLOTS,
  RELIC_PRICE,
  RELIC_PRICE_RISE,
  RELICS_ON_SALE,
  TROPHY,
} from '../../shared/content/economy';
import { MAX_DIFFICULTY, MODIFIERS, type ModifierKind } from '../../shared/content/modifiers';
import { FAMILY_TITLES } from '../../shared/content/relics';
import { TRAITS } from '../../shared/content/traits';
import { SCORE_ARTICLES } from '../score/articles';

/** The rules that both Help and the codex explain. */
export const RULE_ARTICLES: readonly ModifierKind[] = [
  { ...MODIFIERS.shards, text: `${MODIFIERS.shards.text} On a foe, $ stands for shards.` },
  {
    title: 'Shrines',
    text: `Each sells ${RELICS_ON_SALE} relics, at ${RELIC_PRICE} shards and ${RELIC_PRICE_RISE} more for each relic that you hold, and for ${CURE.price} a cure that heals ${CURE.health}. The first relic can be had for ${BLOOD_PRICE} maximum health instead. Buying takes no turn.`,
  },
  {
    title: 'Families',
    text: `Each relic is of one family: ${Object.values(FAMILY_TITLES).join(', ')}. A shrine always has one of the family that you hold most of.`,
  },
  {
    title: 'Guardians',
    text: `One of two keeps each region’s last floor, and changes its arena as it fights. It leaves a choice of ${TROPHY.relics} rare relics, and ${TROPHY.maxHealth} maximum health. ${TRAITS.guardian.text}`,
  },
  {
    title: 'Momentum',
    text: 'Whatever is pushed goes one cell further for each slope that it goes down. That holds for you too.',
  },
  {
    title: 'Ground that moves',
    text: 'Kegs, ledges, fire and the tide mark their cells a turn ahead, and land after the monsters’ marks. Monsters keep off those marks, unless they can attack from nowhere else. Nothing that the ground does ever closes a way.',
  },
  MODIFIERS.fury,
  {
    title: 'Vaults',
    text: 'A vault shows its relic, and the ambush that opening it springs. It is optional, and Explore keeps out.',
  },
  {
    title: 'The pack',
    text: `It holds ${PACK_SLOTS} consumables. When it is full, a find means using one or swapping one.`,
  },
  {
    title: 'Omens',
    text: 'To descend is to choose one of two omens. Each is a danger and a prize that hold for the floor below.',
  },
  {
    title: 'Difficulty',
    text: `From 0 to ${MAX_DIFFICULTY}, chosen on the start screen. Each step adds one named rule to those before it.`,
  },
  ...SCORE_ARTICLES,
];
