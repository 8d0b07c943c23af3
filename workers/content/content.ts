import type { Content } from '../game/state/hooks';
import { ATTACK_RULES } from './attacks/effects';
import { ITEM_RULES } from './items/effects';
import { DIFFICULTY_HOOKS } from './modifiers/difficulty';
import { hunters } from './modifiers/hunters';
import { OMEN_HOOKS } from './modifiers/omens';
import { shards } from './modifiers/shards';
import { fury, rout } from './modifiers/stalls';
import { DEFENCE_RELICS } from './relics/defence';
import { LEAPING_RELICS } from './relics/leaping';
import { PUSHING_RELICS } from './relics/pushing';
import { WEAPON_RELICS } from './relics/weapons';
import { STATUS_HOOKS } from './statuses/statuses';
import { cache } from './terrain/cache';
import { shrine } from './terrain/shrine';
import { vault } from './terrain/vault';
import { BODY_TRAITS } from './traits/body';
import { SUPPORT_TRAITS } from './traits/support';
import { WOUND_TRAITS } from './traits/wounds';

/** The hooks behind the rows of `src/shared/content/`. A row without its hooks does not compile. */
export const CONTENT: Content = {
  relics: { ...PUSHING_RELICS, ...LEAPING_RELICS, ...WEAPON_RELICS, ...DEFENCE_RELICS },
  traits: { ...BODY_TRAITS, ...WOUND_TRAITS, ...SUPPORT_TRAITS },
  statuses: STATUS_HOOKS,
  modifiers: { hunters, shards, fury, rout, ...DIFFICULTY_HOOKS },
  omens: OMEN_HOOKS,
  items: ITEM_RULES,
  attacks: ATTACK_RULES,
  terrain: { cache, shrine, vault },
};
