import type { TraitName } from '../../../src/shared/content/traits';
import type { Content, DamagePhases, Events, Hit, Hook, Hooks } from '../state/hooks';
import { BASE_STATS, type Behaviour } from '../state/stats';
import { isHero, type Unit } from '../state/unit';
import type { World } from '../state/world';

/** Few combinations come up, and each is put together once. */
const behaviours = new WeakMap<Content, Map<string, Behaviour>>();

/** Works out a unit's stats and hooks. Call it whenever its relics, traits or statuses have changed. */
export function attachHooks({ content, run }: World, unit: Unit): void {
  const [relics, modifiers, omens] = isHero(unit)
    ? [run.relics, run.ruleset.modifiers, [run.omen ?? '', run.ruleset.omen ?? '']]
    : [[], [], []];
  const statuses = unit.statuses.map(({ name }) => name);
  const key = `${modifiers};${omens};${relics};${unit.traits};${statuses}`;
  const cache = behaviours.get(content) ?? new Map<string, Behaviour>();
  behaviours.set(content, cache);
  unit.behaviour =
    cache.get(key) ??
    combine([
      ...chosen(content.modifiers, modifiers),
      ...chosen(content.omens, omens),
      ...chosen(content.statuses, statuses),
      ...chosen(content.relics, relics),
      ...chosen(content.traits, unit.traits),
    ]);
  cache.set(key, unit.behaviour);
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

/** What the hooks of the hero, the victim and the attacker answer in one phase of a hit. */
export function ask<Phase extends keyof DamagePhases>(
  world: World,
  phase: Phase,
  hit: Hit,
): DamagePhases[Phase][] {
  const { victim, attacker } = hit;
  const answers: DamagePhases[Phase][] = [];
  const askOf = (owner: Unit): void => {
    const hooks = owner.behaviour.hooks[phase] as readonly Hook<Hit, DamagePhases[Phase]>[] | undefined;
    if (hooks) for (const hook of hooks) answers.push(hook.call({ world, owner }, hit));
  };
  askOf(world.hero);
  if (!isHero(victim)) askOf(victim);
  if (attacker && attacker !== victim && !isHero(attacker)) askOf(attacker);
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
  const hooks = owner.behaviour.hooks[name] as readonly Hook<Events[Name]>[] | undefined;
  if (hooks) for (const hook of hooks) hook.call({ world, owner }, event);
}

/** In the table's order, so that the order in which they were gained makes no difference. */
function chosen(table: Readonly<Record<string, Hooks>>, names: readonly string[]): Hooks[] {
  return Object.keys(table).flatMap((name) => (names.includes(name) ? table[name] : []));
}

function combine(sources: readonly Hooks[]): Behaviour {
  const stats = { ...BASE_STATS };
  const hooks: Record<string, unknown[]> = {};
  for (const { modifyStats, ...handlers } of sources) {
    modifyStats?.(stats);
    for (const [name, hook] of Object.entries(handlers)) hooks[name] = [...(hooks[name] ?? []), hook];
  }
  return { stats, hooks };
}
