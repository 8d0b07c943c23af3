import type { Look } from '../../look';

/** Which cells an attack marks. */
export type Shape = 'arc' | 'ring' | 'wedge' | 'grab' | 'line' | 'star' | 'charge' | 'blast';

/** What an attack does besides damage. */
export type AttackEffect = 'shove' | 'reel' | 'drag' | 'lower' | 'snare' | 'steal';

/** Where a hunter wants to stand. */
export type Tactic = 'close' | 'lineUp' | 'perch' | 'standOff';

/** A rule that holds in every state. */
export type Trait =
  'climbs' | 'steadfast' | 'shielded' | 'guardian' | 'raisesAlarm' | 'rises' | 'bursts' | 'splits' | 'mends';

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

/** A way of fighting that a monster takes up once its health has fallen to `atHealth`. */
export interface Phase extends Style {
  readonly atHealth: number;
  /** Completes "The Barrow King …". */
  readonly cry: string;
  readonly summons: readonly string[];
}

export interface MonsterKind extends Style {
  readonly title: string;
  readonly text: string;
  readonly punishes: string;
  readonly health: number;
  /** Movement points a turn. */
  readonly speed: number;
  readonly starts: 'asleep' | 'patrol';
  readonly traits?: readonly Trait[];
  readonly phases?: readonly [Phase] | readonly [Phase, Phase];
  readonly look: Look;
}
