import type { TraitName } from '../../../src/shared/content/traits';
import type { Content, DamagePhases, Events, Hit, Hook, Hooks } from '../state/hooks';
import { BASE_STATS, type Behaviour, type NumericStats } from '../state/stats';
import { isHero, type Unit } from '../state/unit';
import type { World } from '../state/world';

/** Few combinations come up, so each is put together only once. */
const combinations = new Map<Content, Map<string, Behaviour>>();
const TABLES = ['modifiers', 'omens', 'statuses', 'relics', 'traits'] as const;

/** Works out a unit's stats and hooks. Call it whenever its relics, traits or statuses have changed. */
export function attachHooks({ content, run }: World, unit: Unit): void {
  const statuses = unit.statuses.map(({ name }) => name);
  const lists = isHero(unit)
    ? [run.ruleset.modifiers, [run.omen ?? '', run.ruleset.omen ?? ''], statuses, run.relics, unit.traits]
    : [[], [], statuses, [], unit.traits];
  const known = combinations.get(content) ?? new Map<string, Behaviour>();
  const key = lists.join(';');
  const sources = (): Hooks[] => TABLES.flatMap((table, place) => chosen(content[table], lists[place]));
  unit.behaviour = known.get(key) ?? combine(content, sources());
  combinations.set(content, known.set(key, unit.behaviour));
}

/** Calls the hero's hooks for an event, and then those of the monsters that it is about. */
export function emit<Name extends keyof Events>(
  world: World,
  name: Name,
  event: Events[Name],
  subject?: Unit,
): void {
  callHooks(world, world.hero, name, event);
  if (subject && !isHero(subject)) callHooks(world, subject, name, event);
}

/** What the hooks of these units answer in one phase of a hit. */
export function ask<Phase extends keyof DamagePhases>(
  world: World,
  owners: readonly Unit[],
  phase: Phase,
  hit: Hit,
): DamagePhases[Phase][] {
  const answers: DamagePhases[Phase][] = [];
  for (const owner of owners) {
    const hooks = owner.behaviour.hooks.get(phase) as Hook<Hit, DamagePhases[Phase]>[] | undefined;
    if (hooks) for (const hook of hooks) answers.push(hook.call({ world, owner }, hit));
  }
  return answers;
}

/** For a trait that works once. */
export function spendTrait(world: World, unit: Unit, trait: TraitName): void {
  unit.traits = unit.traits.filter((other) => other !== trait);
  attachHooks(world, unit);
}

function callHooks<Name extends keyof Events>(
  world: World,
  owner: Unit,
  name: Name,
  event: Events[Name],
): void {
  const hooks = owner.behaviour.hooks.get(name) as Hook<Events[Name]>[] | undefined;
  if (hooks) for (const hook of hooks) hook.call({ world, owner }, event);
}

/** In the table's order, so that the order in which they were gained makes no difference. */
function chosen(table: Readonly<Record<string, Hooks>>, names: readonly string[]): Hooks[] {
  return Object.keys(table).flatMap((name) => (names.includes(name) ? table[name] : []));
}

function combine(content: Content, sources: readonly Hooks[]): Behaviour {
  // On Node 20 a spread would give each set of stats its own shape, which slows every rule that reads one.
  const stats = Object.assign({}, BASE_STATS, content.stats);
  const hooks = new Map();
  for (const { sets, adds = {}, scales = {}, ...handlers } of sources) {
    Object.assign(stats, sets);
    for (const [name, amount] of Object.entries(adds)) stats[name as keyof NumericStats] += amount;
    for (const [name, factor] of Object.entries(scales)) stats[name as keyof NumericStats] *= factor;
    for (const [name, hook] of Object.entries(handlers)) hooks.set(name, [...(hooks.get(name) ?? []), hook]);
  }
  return { stats, hooks };
}
