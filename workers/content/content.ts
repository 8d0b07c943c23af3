import type { Content } from '../game/state/hooks';
import { ATTACK_RULES } from './attacks/effects';
import { ITEM_RULES } from './items/effects';
import { DIFFICULTY_HOOKS } from './modifiers/difficulty';
import { fury } from './modifiers/fury';
import { OMEN_HOOKS } from './modifiers/omens';
import { shards } from './modifiers/shards';
import { DISCORD_RELICS } from './relics/discord';
import { LEAPING_RELICS } from './relics/leaping';
import { MISSILE_RELICS } from './relics/missiles';
import { PUSHING_RELICS } from './relics/pushing';
import { CONTENT_STATS } from './stats';
import { STATUS_HOOKS } from './statuses/statuses';
import { boulder } from './terrain/boulder';
import { cache } from './terrain/cache';
import { flames, growth } from './terrain/fire';
import { seam, shoal, tide, tidewater } from './terrain/flood';
import { keg, litKeg } from './terrain/keg';
import { brittle, cracked } from './terrain/ledge';
import { shrine } from './terrain/shrine';
import { reminders } from './terrain/stocks';
import { trophy } from './terrain/trophy';
import { vault } from './terrain/vault';
import { ARENA_TRAITS } from './traits/arenas';
import { BODY_TRAITS } from './traits/body';
import { SUPPORT_TRAITS } from './traits/support';
import { WOUND_TRAITS } from './traits/wounds';

/** The hooks behind the rows of `src/shared/content/`. A row without its hooks does not compile. */
export const CONTENT: Content = {
  stats: CONTENT_STATS,
  relics: { ...PUSHING_RELICS, ...MISSILE_RELICS, ...LEAPING_RELICS, ...DISCORD_RELICS },
  traits: { ...BODY_TRAITS, ...WOUND_TRAITS, ...SUPPORT_TRAITS, ...ARENA_TRAITS },
  statuses: STATUS_HOOKS,
  modifiers: { shards, fury, tide, ...DIFFICULTY_HOOKS },
  omens: OMEN_HOOKS,
  items: ITEM_RULES,
  attacks: ATTACK_RULES,
  terrain: {
    cache,
    shrine,
    vault,
    trophy,
    boulder,
    keg,
    litKeg,
    brittle,
    cracked,
    growth,
    fire: flames,
    seam,
    shoal,
    tidewater,
    // These do only what their rows say.
    rock: {},
    wall: {},
    floor: {},
    water: {},
    chasm: {},
    lava: {},
    vaultFloor: {},
    pillar: {},
    door: {},
    shutDoor: {},
    stairsUp: {},
    stairsDown: {},
  },
  reminders,
};
