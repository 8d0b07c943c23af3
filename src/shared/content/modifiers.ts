import { TIDE_TURNS } from './damage';
import { KILL_PAY, PAR_BONUS } from './economy';

/** A rule that a ruleset can add to a whole run. */
export interface ModifierKind {
  readonly title: string;
  readonly text: string;
}

export const LUNGE_TEXT =
  'Its next attack is a lunge along a line of 3 cells, which deals its usual damage and has no other effect. Then it runs 3 cells that way. It stops if someone is in its way, but it can run off an edge, or into a wall for 1 damage.';

const TABLE = {
  // Every run has these.
  shards: {
    title: 'Shards',
    text: `You earn ${KILL_PAY.fall} shards when a fall, a leap or a boulder kills an enemy, and none when a weapon, an item or a relic’s own damage does. Any other kill earns ${KILL_PAY.pit} shard. Clearing a room within par earns ${PAR_BONUS} more. Once you are over par, kills earn nothing.`,
  },
  fury: {
    title: 'Fury',
    text: `An enemy becomes furious when its attack hits nobody twice in a row. ${LUNGE_TEXT}`,
  },
  tide: {
    title: 'The tide',
    text: `The tide comes in or goes out every ${TIDE_TURNS} turns of a fight, and stands still between fights. It floods shoals, but never blocks the only route.`,
  },

  // The steps of difficulty, which are also the dangers of dailies.
  tolls: { title: 'Tolls', text: 'Everything at a shrine costs 25% more.' },
  champions: { title: 'Champions', text: 'Guardians have 50% more health.' },
  coldStairs: { title: 'Cold Stairs', text: 'Taking the stairs no longer heals you.' },
  crowds: { title: 'Crowds', text: 'Each room has one more enemy.' },
  frailty: { title: 'Frailty', text: 'You start with 2 less maximum health.' },
  thickHides: { title: 'Thick Hides', text: 'Enemies have 1 more health.' },
  openWounds: { title: 'Open Wounds', text: 'Healing gives you half as much health, rounded up.' },
  swiftFoes: { title: 'Swift Enemies', text: 'Enemies that can walk have 5 more movement points.' },
  veterans: { title: 'Veterans', text: 'You take 1 more damage from enemy attacks.' },
  hordes: { title: 'Hordes', text: 'Each room has yet another enemy.' },

  // For measuring how much height matters.
  flat: { title: 'Flat', text: 'Every cell is at the same height.' },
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
