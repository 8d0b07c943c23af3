import { HEIGHT_DAMAGE } from '../../../../src/shared/content/damage';
import { type HitKind, SOURCE_OF } from '../../../../src/shared/content/hits';
import { heightAbove } from '../../../../src/shared/grid/edges';
import type { Blow, Hit } from '../../state/hooks';
import { isHero, maxHealth, type Unit } from '../../state/unit';
import type { World } from '../../state/world';
import { ask, emit } from '../hook-dispatch';
import { cue, say, sayOf } from '../narration/cues';

const BLOWS: readonly HitKind[] = ['strike', 'throw', 'attack'];

/** What a blow would deal, were the victim on this cell. The rules and every number on show use this. */
export function damageOf(world: World, victim: Unit, blow: Blow, cell = victim.cell): number {
  return amountOf(world, hitOf(world, victim, blow, cell), blow.amount);
}

function hitOf(world: World, victim: Unit, { kind, attacker, cells = [], phrase }: Blow, cell: number): Hit {
  const height = attacker ? heightAbove(world.ground.cells, attacker.cell, cell) : 0;
  return { kind, source: SOURCE_OF[kind], victim, attacker, height, cells, phrase };
}

/** Bonuses are added, the sum is scaled and then capped, and last of all an immunity cancels it. */
function amountOf(world: World, hit: Hit, base: number): number {
  if (base === 0) return 0;
  const { victim, attacker } = hit;
  const owners = isHero(victim) ? [world.hero] : [world.hero, victim];
  if (attacker && attacker !== victim && !isHero(attacker)) owners.push(attacker);
  let amount = base + (hit.height > 0 && BLOWS.includes(hit.kind) ? HEIGHT_DAMAGE : 0);
  for (const bonus of ask(world, owners, 'addDamage', hit)) amount += bonus;
  for (const factor of ask(world, owners, 'scaleDamage', hit)) amount *= factor;
  for (const cap of ask(world, owners, 'capDamage', hit)) amount = Math.min(amount, cap);
  return ask(world, owners, 'cancelsDamage', hit).includes(true) ? 0 : Math.max(0, amount);
}

/** Takes health at once, and returns how much. A monster's reaction is left to `settleWounds`. */
export function harm(world: World, victim: Unit, blow: Blow): number {
  if (victim.health <= 0) return 0;
  const hit = hitOf(world, victim, blow, victim.cell);
  const amount = Math.min(amountOf(world, hit, blow.amount), victim.health);
  victim.health -= amount;
  if (world.context.isNarrated) showHarm(world, hit, amount);
  if (amount > 0) afterHurt(world, hit);
  return amount;
}

function afterHurt(world: World, hit: Hit): void {
  const { victim } = hit;
  if (isHero(victim)) world.floor.fight &&= { ...world.floor.fight, hurt: true };
  emit(world, 'onHurt', hit, victim);
  if (!isHero(victim)) victim.wounds = [...(victim.wounds ?? []), hit.source];
  else if (victim.health === 0) killHero(world, hit);
  else if (world.run.ruleset.losesOnHurt)
    world.run.ending ??= { result: 'lost', cause: hit.phrase, killer: null };
}

export function healingFor(unit: Unit, amount: number): number {
  return Math.ceil(amount * unit.behaviour.stats.healingShare);
}

export function heal(world: World, unit: Unit, amount: number): void {
  const gained = Math.min(healingFor(unit, amount), maxHealth(unit) - unit.health);
  if (gained <= 0 || (isHero(unit) && world.run.ending)) return;
  unit.health += gained;
  cue(world, { type: 'hurt', id: unit.id, cell: unit.cell, amount: -gained });
  if (isHero(unit)) say(world, `You regain ${gained} health.`, 'good');
  // A monster that rises from zero health has already logged its own message.
  else if (gained < unit.health) sayOf(world, unit, `regains ${gained} health`);
}

function showHarm(world: World, { victim, attacker, source, phrase }: Hit, lost: number): void {
  if (lost > 0) cue(world, { type: 'hurt', id: victim.id, cell: victim.cell, amount: lost });
  const toll = (verb: string): string => (source === 'pit' ? '' : ` and ${verb} ${lost || 'no'} damage`);
  if (isHero(victim)) say(world, `You are ${phrase}${toll('take')}.`, lost > 0 ? 'bad' : 'good', attacker);
  else sayOf(world, victim, `is ${phrase}${toll('takes')}`);
}

function killHero(world: World, { victim, attacker, phrase }: Hit): void {
  cue(world, { type: 'die', id: victim.id, cell: victim.cell });
  say(world, 'You die.', 'bad');
  world.run.ending = {
    result: 'died',
    cause: phrase,
    killer: attacker && !isHero(attacker) ? attacker.kind : null,
  };
}
