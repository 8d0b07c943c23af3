import { HEROES, type HeroName } from '../../../src/shared/content/heroes';
import { MONSTERS } from '../../../src/shared/content/monsters';
import {
  type MonsterKind,
  type Phase,
  phasesOf,
  type Style,
} from '../../../src/shared/content/monsters/kind';
import type { StatusName } from '../../../src/shared/content/statuses';
import { type ActiveStatus, COMPONENTS, HERO_ID, PHASE_NAMES } from './components';
import { FieldSet, type ValuesOf } from './fields';

/** The hero or a monster. */
export type Unit = ValuesOf<typeof COMPONENTS>;
export const UNIT = new FieldSet(COMPONENTS);

/** Every rule asks for these, and a Map finds one of many names faster than an object does. */
const ROWS = new Map<string, MonsterKind>(Object.entries(MONSTERS));
const LUNGE = { shape: 'charge', range: 3, verb: 'run down' } as const;

export function isHero(unit: Unit): boolean {
  return unit.id === HERO_ID;
}

export function rowOfMonster(monster: Unit): MonsterKind {
  return ROWS.get(monster.kind) as MonsterKind;
}

export function maxHealth(unit: Unit): number {
  return (isHero(unit) ? HEROES[unit.kind as HeroName] : rowOfMonster(unit)).health + (unit.extraHealth ?? 0);
}

/** A rise also heals. A fall takes health only where it is above the new maximum. */
export function changeMaxHealth(unit: Unit, change: number): void {
  unit.extraHealth = (unit.extraHealth ?? 0) + change;
  unit.health = Math.min(unit.health + Math.max(0, change), maxHealth(unit));
}

export function speedOf(monster: Unit): number {
  const { speed } = rowOfMonster(monster);
  return speed > 0 ? speed + (monster.extraSpeed ?? 0) : 0;
}

/** How a monster fights in its present phase. */
export function styleOf(monster: Unit): Style {
  const row = rowOfMonster(monster);
  const style = (monster.phase && row.phases?.[phaseNumber(monster) - 1]) ?? row;
  if (monster.behaviour.stats.lunges)
    return { tactic: 'close', attack: { ...LUNGE, damage: style.attack.damage } };
  // One that scales cliffs also reaches across them, or it would block the way to a perch and do nothing.
  const reachesAcross = style.attack.shape === 'arc' && monster.behaviour.stats.scalesCliffs;
  return reachesAcross ? { tactic: style.tactic, attack: { ...style.attack, shape: 'grab' } } : style;
}

/** The way of fighting that it takes up next, if it has another. */
export function nextPhaseOf(monster: Unit): Phase | undefined {
  const row = rowOfMonster(monster);
  return row.phases && phasesOf(row, maxHealth(monster))[phaseNumber(monster)];
}

export function phaseNumber({ phase }: Unit): number {
  return phase ? PHASE_NAMES.indexOf(phase) : 0;
}

export function statusOf(unit: Unit, name: StatusName): ActiveStatus | undefined {
  return unit.statuses.find((status) => status.name === name);
}
