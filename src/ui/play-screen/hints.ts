import { ACTION_NAMES, type InputAction, STEPS } from '../../input/actions';
import { FALL_DAMAGE, HEIGHT_DAMAGE } from '../../shared/content/damage';
import { PAR_BONUS } from '../../shared/content/economy';
import { GUARDIAN_NAMES } from '../../shared/content/monsters';
import { PREMISE } from '../../shared/content/premise';
import { FLOORS_PER_REGION } from '../../shared/content/regions';
import { terrainAt } from '../../shared/grid/cells';
import { foesOf, type View } from '../../shared/protocol/view';
import { entryFor } from '../parts/content/entries';
import { ACTION_SLOTS } from './controls';
import { pushOf } from './play-state';
import { doorsOnOffer, foesAtHand } from './surroundings';

export interface Hint {
  /** The settings keep this once the hint has been read. Rename a hint when its rule changes, so that it is shown again. */
  readonly name: string;
  matters(view: View): boolean;
  text(view: View, words: Words): string;
}

/** A hint's words for the devices that the player uses. */
export interface Words {
  readonly click: 'Click' | 'Tap';
  /** The keys of these actions, in brackets, or nothing for a player who has used no key. */
  keys(...actions: InputAction[]): string;
}

/** In the order in which they lie on a keyboard. */
const STEP_KEYS = ACTION_NAMES.filter((action) => STEPS.includes(action));

/**
 * If several apply, the first is shown. The first six teach the seven rules. They still apply after a fight,
 * so that a short fight does not skip any.
 */
const HINTS: readonly Hint[] = [
  {
    name: 'ledge',
    matters: (view) => view.status.threatened && pushOf(view) !== undefined,
    text(view, { keys }): string {
      const slot = view.hero.actions.findIndex(({ name }) => name === pushOf(view));
      const { title } = entryFor('action', view.hero.actions[slot].name);
      return `Use ${title}${keys(ACTION_SLOTS[slot])} to push an enemy off a ledge: a fall deals ${FALL_DAMAGE} damage for each level, and a pit kills. Such kills earn shards, but weapon kills do not.`;
    },
  },
  {
    name: 'turns',
    matters: () => true,
    text: (_, { click, keys }) =>
      `${click} the ground to walk${keys(...STEP_KEYS)}, or let Explore${keys('explore')} do it. In a fight, each turn is a short walk and then one action.`,
  },
  {
    name: 'marks',
    matters: (view) => view.marks.length > 0 || doorsOnOffer(view).length > 0,
    text: () =>
      'Enemies mark cells in red before they attack. After your next action they hit whoever stands there, even each other.',
  },
  {
    name: 'par',
    matters: ({ status, card }) => Boolean(status.fight?.par) || card.length > 0,
    text: ({ status }) =>
      `Clear a room within its par${status.fight?.par ? ` (${status.fight.par} turns here)` : ' number of turns'} to earn ${PAR_BONUS} extra shards. After par, kills earn nothing.`,
  },
  {
    name: 'highGround',
    matters: ({ status, card }) => status.threatened || card.length > 0,
    text: () => `An attack from higher ground deals ${HEIGHT_DAMAGE} more damage. That goes for enemies too.`,
  },
  {
    name: 'door',
    matters: (view) => doorsOnOffer(view).length > 0 || (view.card.length > 0 && !view.status.threatened),
    text: () =>
      'You see a whole room from its door, and nothing in it moves until you enter. Then you act first, and the doors stay shut until its enemies are dead.',
  },
  {
    name: 'fury',
    matters: (view) => foesOf(view).some(({ statuses }) => statuses?.some(({ name }) => name === 'furious')),
    text: () =>
      'An enemy that misses twice in a row is furious. It will lunge along a line, even over an edge.',
  },
  {
    name: 'unaware',
    matters: (view) => !view.status.threatened && foesAtHand(view).length > 0,
    text: (_, { keys }) =>
      `An enemy has not noticed you, so you can slip past. Examine${keys('examine')} it to see where it would spot you.`,
  },
  {
    name: 'vault',
    matters: ({ status, room, cells }) =>
      !status.fight && room.some((cell) => terrainAt(cells, cell).feature === 'vault'),
    text: () =>
      'This room is a vault, and you may pass it by. Its enemies are tougher, but its chest holds a free relic.',
  },
  {
    name: 'wounded',
    matters: ({ hero }) => hero.health <= hero.maxHealth / 2 && hero.items.length > 0,
    text: (_, { keys }) =>
      `Health does not come back by itself. Your items${keys('nextItem')} are beside your actions.`,
  },
  {
    name: 'shards',
    matters: ({ hero, status }) => hero.shards > 0 && !status.threatened,
    text: () => 'Shards buy relics at the shrine on each floor. A relic lasts for the whole run.',
  },
];

/** The hint that matters most now, of those that have not been read. */
export function hintFor(view: View, seen: readonly string[]): Hint | undefined {
  if (view.status.ending) return undefined;
  return HINTS.find(({ name, matters }) => !seen.includes(name) && matters(view));
}

/** A hint stays until this changes, which is at the next turn or when the hero reaches or leaves a door. */
export function momentOf(view: View): string {
  return `${view.status.turn} ${doorsOnOffer(view)} ${view.status.ending !== null}`;
}

/** The premise's line for a guardian's entrance, or for the stairs by which the hero arrives in a region. */
export function storyFor(view: View): string | undefined {
  const { cells, floor, hero, status } = view;
  const guardian = GUARDIAN_NAMES.find((name) => foesOf(view).some(({ kind }) => kind === name));
  if (guardian && status.fight?.turn === 1) return PREMISE.guardians[guardian];
  const hasArrived =
    floor.depth % FLOORS_PER_REGION === 1 && terrainAt(cells, hero.cell).feature === 'stairsUp';
  return hasArrived ? PREMISE.regions[floor.region] : undefined;
}
