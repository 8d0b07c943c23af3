import { cue, say, sayOf, witnesses } from './cues';
import { isHero, type Means, maxHealth, type Unit } from './unit';
import { perk, type World } from './world';

export interface Cause {
  readonly means: Means;
  /** Completes "You are …", as in "struck by a Guard". */
  readonly phrase: string;
  /** The monster behind it, if it was not the hero's doing. */
  readonly culprit?: Unit;
}

/** Takes health at once. What a monster makes of its wound is left to `settleWounds`. */
export function harm(world: World, unit: Unit, amount: number, cause: Cause): void {
  if (unit.health <= 0) return;
  const lost = Math.min(Math.max(amount, 0), unit.health);
  unit.health -= lost;
  if (world.isNarrated) showHarm(world, unit, lost, cause);
  if (lost === 0) return;
  if (isHero(unit)) harmHero(world, cause);
  else unit.wound = cause.means;
}

export function heal(world: World, unit: Unit, amount: number): void {
  const gained = Math.min(amount, maxHealth(unit) - unit.health);
  if (gained <= 0 || (isHero(unit) && world.career.ending)) return;
  unit.health += gained;
  if (witnesses(world, unit)) cue(world, { type: 'hurt', id: unit.id, cell: unit.cell, amount: -gained });
  if (isHero(unit)) say(world, `You regain ${gained} health.`, 'good');
  // One that comes back from nothing has a line of its own.
  else if (gained < unit.health) sayOf(world, unit, `regains ${gained} health`);
}

function showHarm(world: World, unit: Unit, lost: number, { means, phrase }: Cause): void {
  if (lost > 0 && witnesses(world, unit))
    cue(world, { type: 'hurt', id: unit.id, cell: unit.cell, amount: lost });
  const toll = means === 'pit' ? '' : `: ${lost || 'no'} damage`;
  if (isHero(unit)) say(world, `You are ${phrase}${toll}.`, 'bad');
  else sayOf(world, unit, `is ${phrase}${toll}`);
}

function harmHero(world: World, cause: Cause): void {
  const { hero, career, visit } = world;
  if (visit.climbing !== null) say(world, 'You lose your grip on the cliff.', 'bad');
  visit.climbing = null;
  if (hero.health > 0) return;

  if (perk(world, 'secondLife') && !career.secondLifeSpent) {
    career.secondLifeSpent = true;
    say(world, 'You should be dead, but a relic burns out in your place.', 'good');
    heal(world, hero, perk(world, 'secondLife'));
    return;
  }
  cue(world, { type: 'die', id: hero.id, cell: hero.cell });
  say(world, 'You die.', 'bad');
  career.ending = { result: 'died', cause: cause.phrase, killer: cause.culprit?.kind ?? null };
}
