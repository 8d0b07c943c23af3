import * as v from 'valibot';
import { HERO_NAMES, HEROES, type HeroName } from '../../../src/shared/content/heroes';
import { ITEM_NAMES } from '../../../src/shared/content/items';
import { KIT_NAMES, KITS, type KitName } from '../../../src/shared/content/kits';
import {
  DIFFICULTY_STEPS,
  MAX_DIFFICULTY,
  MODIFIER_NAMES,
  STANDARD_MODIFIERS,
} from '../../../src/shared/content/modifiers';
import { OMEN_NAMES } from '../../../src/shared/content/omens';
import { LAST_DEPTH } from '../../../src/shared/content/regions';
import { RELIC_NAMES } from '../../../src/shared/content/relics';
import { TWIST_NAMES, TWISTS, type TwistKind, type TwistName } from '../../../src/shared/content/twists';
import { type Level, MAX_GOAL_TURNS } from '../../../src/shared/grid/level';
import { listOf, oneOf, setOf, TRUTH, whole } from '../../../src/shared/protocol/schemas';

export const RELIC_LIST = setOf(oneOf(RELIC_NAMES, 'a relic'));
export const ITEM_LIST = listOf(oneOf(ITEM_NAMES, 'an item'));

/** Each default is an ordinary run's. */
const TERMS = v.object({
  /** The run is lost at the hero's first loss of health. */
  losesOnHurt: v.optional(TRUTH, false),
  /** The whole floor is known from the start, so no room shuts. */
  isRevealed: v.optional(TRUTH, false),
  /** No turn rolls over by itself, even if no foe has noticed the hero. */
  isAlwaysThreatened: v.optional(TRUTH, false),
  /** Whether the stairs down can be taken. */
  hasExit: v.optional(TRUTH, true),
  /** Whether shrines, caches and vaults hold anything. */
  hasTreasure: v.optional(TRUTH, true),
});

export const RULESET = v.object({
  /** The last floor's depth, of floors made from the seed; or one workshop map. */
  floors: v.union([whole(1, LAST_DEPTH), v.literal('map')], 'must be a depth, or "map"'),
  objective: v.picklist(['killLastGuardian', 'leave', 'clear']),
  /** The run is lost if it is not won by the end of this turn. */
  turns: v.optional(whole(1, MAX_GOAL_TURNS)),
  ...TERMS.entries,
  difficulty: whole(0, MAX_DIFFICULTY),
  modifiers: setOf(oneOf(MODIFIER_NAMES, 'a modifier')),
  /** A run has a daily's twist, a kit or neither. What they do is in the other fields. */
  twist: v.optional(oneOf(TWIST_NAMES, 'a twist')),
  kit: v.optional(oneOf(KIT_NAMES, 'a kit')),
  /** It holds on every floor, and is never offered on the stairs. */
  omen: v.optional(oneOf(OMEN_NAMES, 'an omen')),
  /** What the hero began with. */
  loadout: v.object({
    kind: oneOf(HERO_NAMES, 'a hero'),
    health: whole(1),
    relics: RELIC_LIST,
    items: ITEM_LIST,
  }),
});
/** What kind of game a run is. It never changes. */
export type Ruleset = Readonly<v.InferOutput<typeof RULESET>>;

export interface RulesetOptions {
  readonly hero: HeroName;
  readonly difficulty?: number;
  readonly isFlat?: boolean;
  readonly twist?: TwistName;
  readonly kit?: KitName;
  readonly level?: Pick<Level, 'hero' | 'goal'>;
}

const PUZZLE = {
  losesOnHurt: true,
  isRevealed: true,
  isAlwaysThreatened: true,
  hasExit: false,
  hasTreasure: false,
};

export function rulesetFor({ hero, difficulty = 0, isFlat, twist, kit, level }: RulesetOptions): Ruleset {
  const kind = level?.hero?.kind ?? hero;
  const { health, items, relics = [] } = { ...HEROES[kind], ...level?.hero };
  const goal = level
    ? ({ floors: 'map', objective: 'leave' } as const)
    : ({ floors: LAST_DEPTH, objective: 'killLastGuardian' } as const);
  const modifiers = [
    ...STANDARD_MODIFIERS,
    ...DIFFICULTY_STEPS.slice(0, difficulty),
    ...(isFlat ? (['flat'] as const) : []),
  ];
  const ruleset = {
    ...goal,
    ...v.getDefaults(TERMS),
    difficulty,
    modifiers,
    loadout: { kind, health, relics, items },
  };
  if (twist) return twisted({ ...ruleset, twist }, TWISTS[twist]);
  if (kit) return twisted({ ...ruleset, kit }, KITS[kit]);
  return level?.goal ? { ...ruleset, ...PUZZLE, objective: 'clear', turns: level.goal.turns } : ruleset;
}

function twisted({ modifiers, loadout, ...rest }: Ruleset, { omen, relic, modifier }: TwistKind): Ruleset {
  return {
    ...rest,
    omen,
    modifiers: [...new Set(modifiers.concat(modifier ?? []))],
    loadout: { ...loadout, relics: loadout.relics.concat(relic ?? []) },
  };
}
