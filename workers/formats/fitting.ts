import * as v from 'valibot';
import { DEFAULT_HERO, HEROES } from '../../src/shared/content/heroes';
import { MONSTERS } from '../../src/shared/content/monsters';
import { TWIST_NAMES } from '../../src/shared/content/twists';
import { rulesetFor } from '../game/state/ruleset';
import type { Document } from './file';

// A migration cannot know today's tables. So it gives a unit's `maxHealth` in full, and leaves the ruleset's
// `modifiers` out, and these are worked out here. Whatever is amiss is left for the rules to refuse.

const KINDS = new Map<string, { health: number }>(Object.entries({ ...HEROES, ...MONSTERS }));
const UNIT = v.looseObject({ kind: v.string(), maxHealth: v.number() });
const CAREER = v.looseObject({
  ruleset: v.looseObject({
    modifiers: v.optional(v.undefined()),
    difficulty: v.number(),
    twist: v.optional(v.picklist(TWIST_NAMES)),
    isFlat: v.boolean(),
  }),
});

export function fitted(state: Document): Document {
  const { career, hero, monsters } = state;
  return {
    ...state,
    career: fittedCareer(career),
    hero: fittedUnit(hero),
    monsters: Array.isArray(monsters) ? monsters.map(fittedUnit) : monsters,
  };
}

function fittedCareer(career: unknown): unknown {
  if (!v.is(CAREER, career)) return career;
  const { difficulty, twist, isFlat } = career.ruleset;
  const { modifiers } = rulesetFor({ hero: DEFAULT_HERO, difficulty, twist, isFlat });
  return { ...career, ruleset: { ...career.ruleset, modifiers } };
}

function fittedUnit(unit: unknown): unknown {
  if (!v.is(UNIT, unit)) return unit;
  return { ...unit, extraHealth: unit.maxHealth - (KINDS.get(unit.kind)?.health ?? 0) || undefined };
}
