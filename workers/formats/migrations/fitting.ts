import * as v from 'valibot';
import { DEFAULT_HERO, HEROES } from '../../../src/shared/content/heroes';
import { MONSTERS } from '../../../src/shared/content/monsters';
import { TWIST_NAMES } from '../../../src/shared/content/twists';
import { treasureOf } from '../../content/terrain/stocks';
import { react } from '../../game/rules/ground/terrain';
import { rulesetFor } from '../../game/state/ruleset';
import { Run } from '../../run';
import type { Document } from '../file';

// A migration cannot know today's tables. So it gives a unit's `maxHealth` in full, and leaves the ruleset's
// `modifiers` out, and these are worked out here. Whatever is amiss is left for the rules to refuse.

const KINDS = new Map<string, { health: number }>(Object.entries({ ...HEROES, ...MONSTERS }));
const UNIT = v.looseObject({ kind: v.string(), maxHealth: v.number() });
const RUN = v.looseObject({
  ruleset: v.looseObject({
    modifiers: v.optional(v.undefined()),
    difficulty: v.number(),
    twist: v.optional(v.picklist(TWIST_NAMES)),
    isFlat: v.boolean(),
  }),
});

/** Restores a migrated state. Throws a Refusal if it is not sound. */
export function restoreMigrated(state: Document): Run {
  const { run, hero, monsters } = state;
  const { world } = Run.restore({
    ...state,
    run: withModifiers(run),
    hero: fittedUnit(hero),
    monsters: Array.isArray(monsters) ? monsters.map(fittedUnit) : monsters,
  });
  // The hero may know a shrine, a cache or a vault whose stock the old rules had not drawn.
  const stocked = new Set(treasureOf(world.floor).stocks.map(({ cell }) => cell));
  for (const cell of world.ground.cells.words.keys()) if (!stocked.has(cell)) react(world, cell, 'onFound');
  return new Run(world);
}

function withModifiers(run: unknown): unknown {
  if (!v.is(RUN, run)) return run;
  const { difficulty, twist, isFlat } = run.ruleset;
  const { modifiers } = rulesetFor({ hero: DEFAULT_HERO, difficulty, twist, isFlat });
  return { ...run, ruleset: { ...run.ruleset, modifiers } };
}

function fittedUnit(unit: unknown): unknown {
  if (!v.is(UNIT, unit)) return unit;
  return { ...unit, extraHealth: unit.maxHealth - (KINDS.get(unit.kind)?.health ?? 0) || undefined };
}
