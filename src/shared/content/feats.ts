import type { KitName } from './kits';

/** Something to do within one run, which earns a kit. `workers/content/feats.ts` measures it. */
export interface FeatKind {
  readonly title: string;
  readonly text: string;
  /** The count that earns it. */
  readonly goal: number;
  readonly kit: KitName;
}

// Roughly from the easiest to the hardest.
const TABLE = {
  onPace: { title: 'On Pace', text: 'Make par in 3 rooms.', goal: 3, kit: 'fisher' },
  gravity: {
    title: 'Gravity',
    text: 'Kill 12 enemies with falls, leaps or boulders.',
    goal: 12,
    kit: 'comet',
  },
  wetFeet: { title: 'Wet Feet', text: 'Reach the Drowned Caves on floor 4.', goal: 4, kit: 'hunter' },
  crossfire: {
    title: 'Crossfire',
    text: 'Trick enemies into killing 10 of their own.',
    goal: 10,
    kit: 'drover',
  },
  clearout: { title: 'Clearout', text: 'Kill 4 enemies in one turn.', goal: 4, kit: 'titan' },
  overboard: {
    title: 'Overboard',
    text: 'Send 10 enemies into water, chasms or lava.',
    goal: 10,
    kit: 'whaler',
  },
  arson: { title: 'Arson', text: 'Kill 5 enemies with fire or kegs.', goal: 5, kit: 'sapper' },
  cleanHands: {
    title: 'Clean Hands',
    text: 'Clear 10 rooms before you kill any enemy with a strike or a spear.',
    goal: 10,
    kit: 'bull',
  },
  untouched: { title: 'Untouched', text: 'Clear 15 rooms in a row unhurt.', goal: 15, kit: 'falconer' },
  emptyPockets: {
    title: 'Empty Pockets',
    text: 'Defeat 2 guardians before you hold any relic.',
    goal: 2,
    kit: 'pikeman',
  },
  medallist: {
    title: 'Medallist',
    text: 'Clear 5 rooms in a row under par, not counting guardians.',
    goal: 5,
    kit: 'skylark',
  },
  conqueror: {
    title: 'Conqueror',
    text: 'Clear all 9 floors at difficulty 5 or higher.',
    goal: 9,
    kit: 'usurper',
  },
} as const satisfies Record<string, FeatKind>;

export type FeatName = keyof typeof TABLE;
export const FEATS: Readonly<Record<FeatName, FeatKind>> = TABLE;
export const FEAT_NAMES = Object.keys(TABLE) as FeatName[];

/** How far one run has got with each feat. */
export type FeatCounts = Readonly<Record<FeatName, number>>;

export function featsDone(counts: FeatCounts | undefined): FeatName[] {
  return FEAT_NAMES.filter((name) => counts && counts[name] >= FEATS[name].goal);
}
