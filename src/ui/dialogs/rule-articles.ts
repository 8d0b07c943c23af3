import {
  BLOOD_PRICE,
  CURE,
  PACK_SLOTS,
  RELIC_PRICE,
  RELIC_PRICE_RISE,
  RELICS_ON_SALE,
} from '../../shared/content/economy';
import { MAX_DIFFICULTY, MODIFIERS, type ModifierKind } from '../../shared/content/modifiers';

/** The rules that both Help and the codex explain. */
export const RULE_ARTICLES: readonly ModifierKind[] = [
  { ...MODIFIERS.shards, text: `${MODIFIERS.shards.text} On the board, $ stands for shards.` },
  {
    title: 'Shrines',
    text: `Each sells ${RELICS_ON_SALE} relics, at ${RELIC_PRICE} shards and ${RELIC_PRICE_RISE} more for each relic that you hold, and for ${CURE.price} a cure that heals ${CURE.health}. The first relic can be had for ${BLOOD_PRICE} maximum health instead. Buying takes no turn.`,
  },
  MODIFIERS.fury,
  MODIFIERS.rout,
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
];
