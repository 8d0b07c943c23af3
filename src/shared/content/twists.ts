import type { ModifierName } from './modifiers';
import type { OmenName } from './omens';
import type { RelicName } from './relics';

/** The rule of one day's dungeon: an omen that never lifts, or a gift with a danger to match. */
export interface TwistKind {
  readonly title: string;
  /** It holds on every floor, beside the one chosen on the stairs. */
  readonly omen?: OmenName;
  /** The hero begins with it. */
  readonly relic?: RelicName;
  readonly modifier?: ModifierName;
}

// Their number shares no factor with that of the heroes, so that each hero meets each twist in turn.
const TABLE = {
  redSky: { title: 'Red Sky', omen: 'bloodMoon' },
  titan: { title: 'Day of the Titan', relic: 'girdle', modifier: 'crowds' },
  shortTempers: { title: 'Short Tempers', omen: 'frenzy' },
  icarus: { title: 'Icarus', relic: 'wings', modifier: 'frailty' },
  fullHouse: { title: 'Full House', omen: 'throng' },
  spearRain: { title: 'Rain of Spears', relic: 'quiver', modifier: 'champions' },
  bluntSteel: { title: 'Blunt Steel', omen: 'ironhide' },
  usurper: { title: 'The Usurper', relic: 'crown', modifier: 'thickHides' },
} as const satisfies Record<string, TwistKind>;

export type TwistName = keyof typeof TABLE;
export const TWISTS: Readonly<Record<TwistName, TwistKind>> = TABLE;
export const TWIST_NAMES = Object.keys(TABLE) as TwistName[];
