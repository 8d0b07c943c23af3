import { HEROES, type HeroName } from '../../src/shared/content/heroes';
import type { ItemName } from '../../src/shared/content/items';
import { MONSTERS, type MonsterName } from '../../src/shared/content/monsters';
import type { MonsterKind, Phase, Style, Trait } from '../../src/shared/content/monsters/kind';
import { NO_CELL } from '../../src/shared/grid';
import type { Direction } from '../../src/shared/hex';
import type { StateName } from '../../src/shared/view';
import type { Entity } from '../ecs/entities';
import type { Standing } from '../ecs/machine';

export const HERO_ID = 0;

export const PHASE_NAMES = ['fresh', 'wounded', 'desperate'] as const;
export type PhaseName = (typeof PHASE_NAMES)[number];

/** How damage came about. */
export const MEANS = ['weapon', 'item', 'collision', 'fall', 'pit', 'monster'] as const;
export type Means = (typeof MEANS)[number];

/** An announced attack. */
export interface Mark {
  readonly direction: Direction;
  /** The cell that it was aimed at. */
  readonly centre: number;
  readonly cells: readonly number[];
}

/** A patrol's route: it walks from its post to `far` and back. */
export interface Beat {
  readonly far: number;
  readonly outward: boolean;
}

export interface Timer {
  /** Monster phases still to sit through. */
  readonly turns: number;
  /** The state that follows; null removes the entity. */
  readonly next: StateName | null;
}

export interface Flight {
  readonly to: number;
  /** Whether it wakes everyone on getting there. */
  readonly rings: boolean;
  /** Whether it stays there until its time is up. */
  readonly lingers?: true;
}

/** A monster as the hero last saw it. */
export interface Sighting {
  readonly turn: number;
  readonly cell: number;
  readonly facing: Direction;
  readonly health: number;
  readonly state: StateName;
}

/**
 * The hero or a monster: every component that an entity can hold. It is a class only so that absent
 * components are there as `undefined`, which gives all entities one layout and makes copying them quick.
 */
export class Unit implements Entity {
  /** Negative until the hero has seen it, so that ids and their order tell nothing of the unseen. */
  id = HERO_ID;
  kind = '';
  cell = NO_CELL;
  facing: Direction = 0;
  health = 0;
  /** Added to its kind's full health. */
  extraHealth?: number;

  // A monster's own, whatever its state.
  traits: readonly Trait[] = [];
  /** Where it started, and goes back to. */
  post = NO_CELL;
  keeper?: true;
  /** It came by the stairs, and knows where the hero is without looking. */
  latecomer?: true;
  stunnedBefore?: true;
  loot?: ItemName;
  sighted?: true;
  /** The turn in which the hero last saw it, if it was a menace then. */
  menacedAt?: number;
  /** Dropped once the hero sees that it has gone from there. */
  lastSeen?: Sighting;
  /** It hunts, but has no way to get at the hero, and so is no threat. */
  stranded?: true;

  // Left by one rule for a system to deal with in the same turn.
  wound?: Means;
  lure?: number;

  // The machine of phases, and what its states provide.
  phase?: Standing<PhaseName, Unit>;
  style?: Style;
  nextPhase?: Phase;

  // The machine of states, and what they provide.
  mind?: Standing<StateName, Unit>;
  solid?: true;
  debris?: true;
  unaware?: true;
  /** Being seen like this puts the hero under threat. */
  menace?: true;
  hearing?: true;
  slumber?: true;
  cone?: true;
  /** It looks all round, and goes straight back to the hunt. */
  vigilance?: true;
  beat?: Beat;
  /** Where it believes the hero to be. */
  quarry?: number;
  alarm?: true;
  pursuit?: true;
  mark?: Mark;
  dazed?: true;
  flight?: Flight;
  timer?: Timer;
}

export function isHero(unit: Unit): boolean {
  return unit.id === HERO_ID;
}

export function rowOfMonster(monster: Unit): MonsterKind {
  return MONSTERS[monster.kind as MonsterName];
}

export function maxHealth(unit: Unit): number {
  return (isHero(unit) ? HEROES[unit.kind as HeroName] : rowOfMonster(unit)).health + (unit.extraHealth ?? 0);
}

/** How it fights in its present phase. */
export function styleOf(monster: Unit): Style {
  return monster.style ?? rowOfMonster(monster);
}

export function hasTrait(unit: Unit, trait: Trait): boolean {
  return unit.traits.includes(trait);
}

/** For a trait that works once. */
export function spendTrait(unit: Unit, trait: Trait): void {
  unit.traits = unit.traits.filter((other) => other !== trait);
}
