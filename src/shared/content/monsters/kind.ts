import type { Look } from '../look';
import type { TraitName } from '../traits';

/** Which cells an attack marks. */
export const SHAPE_NAMES = [
  'arc',
  'ring',
  'wedge',
  'sweep',
  'grab',
  'line',
  'star',
  'charge',
  'chute',
  'landslide',
  'blast',
  'spot',
] as const;
export type Shape = (typeof SHAPE_NAMES)[number];

/** What an attack does besides damage. */
export type AttackEffect =
  | 'shove'
  | 'butt'
  | 'reel'
  | 'drag'
  | 'snare'
  | 'steal'
  | 'lower'
  | 'crack'
  | 'ignite'
  | 'soak'
  | 'bowl'
  | 'keg';

/** Where a hunter wants to stand. */
export type Tactic = 'close' | 'surround' | 'lineUp' | 'perch' | 'standOff';

export interface Attack {
  readonly shape: Shape;
  readonly range: number;
  readonly damage: number;
  readonly effect?: AttackEffect;
  /** Completes "… by a Guard". */
  readonly verb: string;
}

export interface Style {
  readonly tactic: Tactic;
  readonly attack: Attack;
}

/** A way of fighting that a monster takes up once its health has fallen to `atHealth`. Extra health raises that, so it lengthens the last phase. */
export interface Phase extends Style {
  readonly atHealth: number;
  /** Completes "At 8 health, …". */
  readonly text: string;
  /** Completes "The Barrow King …". */
  readonly cry: string;
  readonly summons: readonly string[];
}

export interface MonsterKind extends Style {
  readonly title: string;
  readonly text: string;
  readonly health: number;
  /** Movement points a turn: 0, or enough for the dearest step, which is 19. */
  readonly speed: number;
  readonly starts: 'asleep' | 'patrol';
  /** The first and last floor on which it lives. */
  readonly depths: readonly [number, number];
  /** Ranks it against other kinds, for the rules that pick the weakest foe. */
  readonly danger: number;
  readonly traits?: readonly TraitName[];
  readonly phases?: readonly [Phase] | readonly [Phase, Phase];
  readonly look: Look;
}

/** The phases of a monster of this kind and this maximum health. */
export function phasesOf({ health, phases }: MonsterKind, maxHealth: number): Phase[] {
  return (phases ?? []).map((phase) => ({ ...phase, atHealth: phase.atHealth + maxHealth - health }));
}

export function describePhase({ atHealth, text }: Phase): string {
  return `At ${atHealth} health, ${text}.`;
}
