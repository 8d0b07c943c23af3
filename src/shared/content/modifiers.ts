import { BRINK_DAMAGE, TIDE_TURNS } from './damage';
import { CHAIN_PAY, KILL_PAY, RELICS_FOR_CREED } from './economy';

/** A rule that a ruleset can add to a whole run. */
export interface ModifierKind {
  readonly title: string;
  readonly text: string;
}

const TABLE = {
  // Every run has these.
  hunters: {
    title: 'Hunters',
    text: 'When a floor’s countdown ends, hunters start to enter by the up stairs.',
  },
  shards: {
    title: 'Shards',
    text: `Weapons pay nothing. A kill by a fall or a boulder pays ${KILL_PAY.fall} shards, and one by a pit, a fire, a keg or another monster ${KILL_PAY.pit}. Each further kill in a turn pays ${CHAIN_PAY} more. Hunters, and monsters that were summoned or split off, pay nothing.`,
  },
  fury: {
    title: 'Fury',
    text: 'A foe that misses twice running is furious. Its next attack is a lunge along a line, which carries it along, and over any edge.',
  },
  rout: {
    title: 'Rout',
    text: 'The last of a group, once hurt, breaks and runs, and so does a carrier as soon as it can. If it gets away, so do its shards.',
  },
  tide: {
    title: 'The tide',
    text: `It turns every ${TIDE_TURNS} turns of a fight, and stands still between fights. It floods shoals, but never closes a way.`,
  },
  creed: {
    title: 'Creed',
    text: `While at least ${RELICS_FOR_CREED} of your relics, and over half of them, are of one family, monsters’ attacks deal you half, rounded up, and a guardian leaves that family’s capstone.`,
  },

  // The steps of difficulty, and the dangers of dailies.
  coldStairs: { title: 'Cold Stairs', text: 'Descending no longer heals.' },
  bodyguards: { title: 'Bodyguards', text: 'The two monsters nearest to each keeper have twins.' },
  cornered: { title: 'Cornered', text: 'A hurt monster’s attacks deal you 1 more.' },
  highGround: { title: 'High Ground', text: 'Monsters’ attacks from higher ground deal 1 more.' },
  veterans: {
    title: 'Veterans',
    text: 'Monsters’ attacks deal you 2 more in the second region, and 4 more in the third.',
  },
  drilled: {
    title: 'Drilled',
    text: 'On the level, monsters’ attacks deal each other only 1, and you 2 more. From below they deal you 2 less, down to 1.',
  },
  handholds: {
    title: 'Handholds',
    text: `A foe holds on at the brink of a pit, for ${BRINK_DAMAGE} damage, unless it is sent in from higher ground.`,
  },
  crowds: { title: 'Crowds', text: 'One monster in three has a twin.' },
  impatience: {
    title: 'Impatience',
    text: 'From the third turn running of a fight in which nobody is hurt, two hunters come down the stairs in each.',
  },
  wrath: {
    title: 'Wrath',
    text: 'A guardian has 16 more health, and adds its floor’s number to that and to its attacks.',
  },
  champions: { title: 'Champions', text: 'Keepers have half as much health again.' },
  thickHides: {
    title: 'Thick Hides',
    text: 'A floor’s monsters have 2 more health. But a fall or a blow from higher ground deals a foe 4 more, and gives back your spear.',
  },
  openWounds: { title: 'Open Wounds', text: 'Whatever heals you heals half as much, rounded up.' },

  // For measuring how much height matters.
  flat: { title: 'Flat', text: 'Every cell is at one elevation.' },
} as const satisfies Record<string, ModifierKind>;

export type ModifierName = keyof typeof TABLE;
export const MODIFIERS: Readonly<Record<ModifierName, ModifierKind>> = TABLE;
export const MODIFIER_NAMES = Object.keys(TABLE) as ModifierName[];

export const STANDARD_MODIFIERS: readonly ModifierName[] = [
  'hunters',
  'shards',
  'fury',
  'rout',
  'tide',
  'creed',
];

/** Difficulty N has the first N of these. */
export const DIFFICULTY_STEPS: readonly ModifierName[] = [
  'handholds',
  'thickHides',
  'drilled',
  'wrath',
  'impatience',
  'coldStairs',
  'veterans',
  'crowds',
  'cornered',
  'openWounds',
];
export const MAX_DIFFICULTY = DIFFICULTY_STEPS.length;
