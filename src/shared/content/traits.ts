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
    text: `A guardian scales cliffs, is never stunned or furious, and at the brink of a pit holds on and takes ${BRINK_DAMAGE}. Its summons die with it.`,
  },
  fireproof: { text: 'Fire and kegs do it no harm.' },
  armoured: { text: 'A weapon deals it 1 at most, and a keg or a fire twice as much.' },
  raisesAlarm: {},
  rises: {},
  bursts: {},
  splits: {},
  mends: {},

  // What guardians do to their arenas.
  collapses: { text: 'Every other turn a ring of his dais cracks, from the outside in.' },
  heaps: { text: 'Every other turn it heaps its own cell, and the six round it, a level higher.' },
  floods: { text: 'Every third turn the lowest shore near her sinks into shoals.' },
  sows: { text: 'Every other turn briars heave up the ground behind you.' },
  pours: { text: 'Every third turn it opens a seam toward you, which melts into a channel of lava.' },
  bombards: { text: 'Every third turn it drops a second lit keg, two cells from you.' },
} as const satisfies Record<string, TraitKind>;

export type TraitName = keyof typeof TABLE;
export const TRAITS: Readonly<Record<TraitName, TraitKind>> = TABLE;
export const TRAIT_NAMES = Object.keys(TABLE) as TraitName[];
