import { TIDE_TURNS } from './damage';
import { KILL_PAY, PAR_BONUS } from './economy';

/** A rule that a ruleset can add to a whole run. */
export interface ModifierKind {
  readonly title: string;
  readonly text: string;
}

export const LUNGE_TEXT =
  'Its next attack is a lunge along three cells, which deals its usual damage to everyone there and has no other effect. Then it runs down that line until a body stops it, or into a wall, or over an edge.';

const TABLE = {
  // Every run has these.
  shards: {
    title: 'Shards',
    text: `A kill by a weapon or a consumable pays nothing. A kill by a fall, a leap or a boulder pays ${KILL_PAY.fall} shards, and any other kill pays ${KILL_PAY.pit}. Clearing a room within par pays ${PAR_BONUS} more, and after par nothing pays.`,
  },
  fury: {
    title: 'Fury',
    text: `A foe whose attack hits nobody twice running is furious. ${LUNGE_TEXT}`,
  },
  tide: {
    title: 'The tide',
    text: `It turns every ${TIDE_TURNS} turns of a fight, and stands still between fights. It floods shoals, but never blocks the only route.`,
  },

  // The steps of difficulty, which are also the dangers of dailies.
  tolls: { title: 'Tolls', text: 'Shrines charge a quarter more.' },
  champions: { title: 'Champions', text: 'Guardians have half as much health again.' },
  coldStairs: { title: 'Cold Stairs', text: 'Descending no longer heals you.' },
  crowds: { title: 'Crowds', text: 'Each shut room holds one more foe.' },
  frailty: { title: 'Frailty', text: 'You start with 2 less maximum health.' },
  thickHides: { title: 'Thick Hides', text: 'Monsters have 1 more health.' },
  openWounds: { title: 'Open Wounds', text: 'Whatever heals you heals half as much, rounded up.' },
  swiftFoes: { title: 'Swift Foes', text: 'Monsters that can walk have 5 more movement points.' },
  veterans: { title: 'Veterans', text: 'Monsters’ attacks deal you 1 more.' },
  hordes: { title: 'Hordes', text: 'Each shut room holds another foe still.' },

  // For measuring how much height matters.
  flat: { title: 'Flat', text: 'Every cell is at one elevation.' },
} as const satisfies Record<string, ModifierKind>;

export type ModifierName = keyof typeof TABLE;
export const MODIFIERS: Readonly<Record<ModifierName, ModifierKind>> = TABLE;
export const MODIFIER_NAMES = Object.keys(TABLE) as ModifierName[];

export const STANDARD_MODIFIERS: readonly ModifierName[] = ['shards', 'fury', 'tide'];

/** Difficulty N has the first N of these. */
export const DIFFICULTY_STEPS: readonly ModifierName[] = [
  'tolls',
  'champions',
  'coldStairs',
  'crowds',
  'frailty',
  'thickHides',
  'openWounds',
  'swiftFoes',
  'veterans',
  'hordes',
];
export const MAX_DIFFICULTY = DIFFICULTY_STEPS.length;
