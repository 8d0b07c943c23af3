import { heightAbove } from '../../../src/shared/grid/edges';
import type { Blow, Hit } from '../state/hooks';
import { isHero, maxHealth, type Unit } from '../state/unit';
import { isPuzzle, type World } from '../state/world';
import { emit } from './hook-dispatch';
import { cue, say, sayOf, witnesses } from './narration';

/** A blow as relics, traits and statuses leave it, were the victim on this cell. The rules and every number on show use this. */
export function hitOn(world: World, victim: Unit, blow: Blow, cell = victim.cell): Hit {
  const { kind = 'other', attacker = world.hero, cells = [], source, amount, phrase } = blow;
  const height = heightAbove(world.ground.cells, attacker.cell, cell);
  const hit = { kind, victim, attacker, source, height, cells, amount, phrase, pierces: false };
  emit(world, 'modifyHit', hit, victim, attacker);
  hit.amount = Math.max(0, hit.amount);
  return hit;
}

/** Takes health at once. What a monster makes of its wound is left to `settleWounds`. */
export function harm(world: World, victim: Unit, blow: Blow): Hit {
  const hit = hitOn(world, victim, blow);
  if (victim.health <= 0) return hit;
  const lost = Math.min(hit.amount, victim.health);
  victim.health -= lost;
  if (world.context.isNarrated) showHarm(world, hit, lost);
  if (lost === 0) return hit;
  if (isHero(victim)) noteHurt(world);
  emit(world, 'onHurt', hit, victim);
  if (!isHero(victim)) victim.wound = hit.source;
  else if (victim.health === 0) killHero(world, hit);
  else if (isPuzzle(world)) world.run.ending ??= { result: 'lost', cause: hit.phrase, killer: null };
  return hit;
}

export function healingFor(unit: Unit, amount: number): number {
  return Math.ceil(amount * unit.behaviour.stats.healingShare);
}

export function heal(world: World, unit: Unit, amount: number): void {
  const gained = Math.min(healingFor(unit, amount), maxHealth(unit) - unit.health);
  if (gained <= 0 || (isHero(unit) && world.run.ending)) return;
  unit.health += gained;
  if (witnesses(world, unit)) cue(world, { type: 'hurt', id: unit.id, cell: unit.cell, amount: -gained });
  if (isHero(unit)) say(world, `You regain ${gained} health.`, 'good');
  // A monster that rises from no health has already been given a line.
  else if (gained < unit.health) sayOf(world, unit, `regains ${gained} health`);
}

function noteHurt({ run }: World): void {
  const { merits, depth } = run;
  if (!merits.hurtOn.includes(depth)) run.merits = { ...merits, hurtOn: [...merits.hurtOn, depth] };
}

function showHarm(world: World, { victim, attacker, source, phrase }: Hit, lost: number): void {
  if (lost > 0 && witnesses(world, victim))
    cue(world, { type: 'hurt', id: victim.id, cell: victim.cell, amount: lost });
  const toll = source === 'pit' ? '' : `: ${lost || 'no'} damage`;
  if (isHero(victim)) say(world, `You are ${phrase}${toll}.`, lost > 0 ? 'bad' : 'good', attacker);
  else sayOf(world, victim, `is ${phrase}${toll}`);
}

function killHero(world: World, { victim, attacker, phrase }: Hit): void {
  cue(world, { type: 'die', id: victim.id, cell: victim.cell });
  say(world, 'You die.', 'bad');
  world.run.ending = { result: 'died', cause: phrase, killer: isHero(attacker) ? null : attacker.kind };
}

/** A loyal monster and whatever is on another cell do each other no harm, unless the hero has moved one of the two. */
export function isSpared({ context: { displaced } }: World, unit: Unit, other: number): boolean {
  return unit.behaviour.stats.isLoyal && !displaced.includes(unit.cell) && !displaced.includes(other);
}
