import type { Content } from '../game/state/hooks';
import { ATTACK_RULES } from './attacks/effects';
import { ITEM_RULES } from './items/effects';
import { hunters } from './modifiers/hunters';
import { DEFENCE_RELICS } from './relics/defence';
import { LEAPING_RELICS } from './relics/leaping';
import { PUSHING_RELICS } from './relics/pushing';
import { WEAPON_RELICS } from './relics/weapons';
import { STATUS_HOOKS } from './statuses/statuses';
import { TREASURE_HOOKS } from './terrain/treasure';
import { BODY_TRAITS } from './traits/body';
import { SUPPORT_TRAITS } from './traits/support';
import { WOUND_TRAITS } from './traits/wounds';

/** The hooks behind the rows of `src/shared/content/`. A row without its hooks does not compile. */
export const CONTENT: Content = {
  relics: { ...PUSHING_RELICS, ...LEAPING_RELICS, ...WEAPON_RELICS, ...DEFENCE_RELICS },
  traits: { ...BODY_TRAITS, ...WOUND_TRAITS, ...SUPPORT_TRAITS },
  statuses: STATUS_HOOKS,
  modifiers: { hunters },
  items: ITEM_RULES,
  attacks: ATTACK_RULES,
  terrain: TREASURE_HOOKS,
};
