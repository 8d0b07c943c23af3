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
    text: `A guardian can climb cliffs, and is never stunned or furious. If it is pushed at a pit, it catches the edge and takes ${BRINK_DAMAGE} damage. The enemies that it summons die with it.`,
  },
  fireproof: { text: 'It takes no damage from fire or kegs.' },
  armoured: { text: 'It takes at most 1 damage from a weapon, but double damage from kegs and fire.' },
  raisesAlarm: {},
  rises: {},
  bursts: {},
  splits: {},
  mends: {},

  // What guardians do to their arenas.
  collapses: {
    text: 'The outer ring of his platform cracks as the fight begins.',
  },
  heaps: { text: 'Every other turn, it raises its own cell and the six around it by one level.' },
  floods: { text: 'Every third turn, the lowest shore near her sinks and becomes shoals.' },
  sows: { text: 'Every other turn, the ground behind you rises one level and grows briars.' },
  pours: { text: 'Every third turn, it opens a glowing seam toward you, which then melts into lava.' },
  bombards: { text: 'Every third turn, it throws an extra lit keg, which lands 2 cells from you.' },
} as const satisfies Record<string, TraitKind>;

export type TraitName = keyof typeof TABLE;
export const TRAITS: Readonly<Record<TraitName, TraitKind>> = TABLE;
export const TRAIT_NAMES = Object.keys(TABLE) as TraitName[];
