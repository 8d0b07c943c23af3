import { BRINK_DAMAGE } from './damage';

/** A rule that holds for a monster in every state. */
export interface TraitKind {
  /** A line for Examine, where the monster's own text does not cover it. */
  readonly text?: string;
}

const TABLE = {
  climbs: {},
  steadfast: {},
  shielded: {},
  guardian: {
    text: `A guardian is never stunned, and at the brink of a pit it holds on and takes ${BRINK_DAMAGE}.`,
  },
  raisesAlarm: {},
  rises: {},
  bursts: {},
  splits: {},
  mends: {},
} as const satisfies Record<string, TraitKind>;

export type TraitName = keyof typeof TABLE;
export const TRAITS: Readonly<Record<TraitName, TraitKind>> = TABLE;
export const TRAIT_NAMES = Object.keys(TABLE) as TraitName[];
