import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { ACTION_NAMES, type InputAction, STEPS } from '../../../input/actions';
import { lastDevice, usesKeys } from '../../../input/device';
import { FALL_DAMAGE, HEIGHT_DAMAGE } from '../../../shared/content/damage';
import { PAR_BONUS } from '../../../shared/content/economy';
import { MODIFIERS } from '../../../shared/content/modifiers';
import { elevationAt, terrainAt } from '../../../shared/grid/cells';
import { distance } from '../../../shared/grid/hex';
import { DISENGAGE_COST } from '../../../shared/grid/steps';
import { foesOf, type MonsterView, type View } from '../../../shared/protocol/view';
import type { Page } from '../../page/mode';
import { entryFor } from '../../parts/content/entries';
import { keyOf } from '../../parts/widgets/action-button';
import { omensOf } from '../choices';
import { ACTION_SLOTS, OMEN_SLOTS } from '../controls';
import { pushOf } from '../play-state';
import { doorsOnOffer, foesAtHand } from '../surroundings';

interface Hint {
  readonly name: string;
  matters(view: View): boolean;
  text(view: View, words: Words): string;
}

/** A hint's words for the devices that the player uses. */
interface Words {
  readonly click: 'Click' | 'Tap';
  /** The keys of these actions, in brackets, or nothing for a player who has used no key. */
  keys(...actions: InputAction[]): string;
}

function wordsFor(page: Page): Words {
  return {
    click: lastDevice.value === 'touch' ? 'Tap' : 'Click',
    keys(...actions): string {
      const labels = actions.flatMap((action) => keyOf(page, action) ?? []);
      return usesKeys.value && labels.length > 0 ? ` (${labels.join(' ')})` : '';
    },
  };
}

function pushHint(view: View, { keys }: Words): string {
  const slot = view.hero.actions.findIndex(({ name }) => name === pushOf(view));
  const { title } = entryFor('action', view.hero.actions[slot].name);
  return `${title}${keys(ACTION_SLOTS[slot])} moves a foe, and its mark with it. A fall deals ${FALL_DAMAGE} for each level, and water, lava or a chasm kills.`;
}

/** In the order in which they lie on a keyboard. */
const STEP_KEYS = ACTION_NAMES.filter((action) => STEPS.includes(action));

function foesWithin(view: View, steps: number): MonsterView[] {
  return foesOf(view).filter(({ cell }) => distance(view.cells, view.hero.cell, cell) <= steps);
}

function isMarkedBy({ marks, hero }: View, id: number): boolean {
  return marks.some(({ maker, cells }) => maker === id && cells.includes(hero.cell));
}

function isAtVault(view: View): boolean {
  return !view.status.fight && view.room.some((cell) => terrainAt(view.cells, cell).feature === 'vault');
}

/** Where several apply, the earliest is shown. Each is shown only once. */
const HINTS: readonly Hint[] = [
  {
    name: 'moving',
    matters: (view) => !view.status.threatened && doorsOnOffer(view).length === 0,
    text: (_, { click, keys }) =>
      `${click} any ground to walk there${keys(...STEP_KEYS)}, or let Explore${keys('explore')} do the walking.`,
  },
  {
    name: 'door',
    matters: (view) => doorsOnOffer(view).length > 0,
    text: (_, { keys }) =>
      `Nothing in a room moves until you enter${keys('enterRoom')}, so take your time to Examine${keys('examine')} its foes. You act first, and cannot leave until they are dead.`,
  },
  {
    name: 'par',
    matters: ({ status }) => Boolean(status.fight?.par),
    text: ({ status }) =>
      `Each turn is a walk and one action. This room can be cleared unhurt within its par of ${status.fight?.par} turns: make par for ${PAR_BONUS} shards, because after it nothing pays.`,
  },
  {
    name: 'marks',
    matters: ({ marks }) => marks.length > 0,
    text: () =>
      'Red cells are marked: the blow lands there after your action, on anyone. Step out, or stop the attacker first.',
  },
  {
    name: 'engaged',
    matters: (view) => foesWithin(view, 1).some(({ id }) => isMarkedBy(view, id)),
    text: () =>
      `Stepping out of the mark of a foe beside you costs ${DISENGAGE_COST} more points. If foes surround you, every move may cost health. The line below warns you a turn ahead.`,
  },
  {
    name: 'shoving',
    matters: (view) => pushOf(view) !== undefined && foesWithin(view, 2).length > 0,
    text: pushHint,
  },
  {
    name: 'fury',
    matters: (view) => foesOf(view).some(({ statuses }) => statuses?.some(({ name }) => name === 'furious')),
    text: () => MODIFIERS.fury.text,
  },
  {
    name: 'turns',
    matters: ({ status }) => status.threatened,
    text: (_, { click, keys }) =>
      `Each turn, walk within the border and then take one action: ${click.toLowerCase()} a foe to strike it${keys('nextTarget', 'confirm')}, or Wait${keys('wait')}.`,
  },
  {
    name: 'height',
    matters: (view) =>
      foesWithin(view, 4).some(
        ({ cell }) => elevationAt(view.cells, cell) !== elevationAt(view.cells, view.hero.cell),
      ),
    text: () =>
      `A blow from higher ground deals ${HEIGHT_DAMAGE} more, whoever strikes it. A strike does not reach across a cliff.`,
  },
  {
    name: 'unaware',
    matters: (view) => !view.status.threatened && foesAtHand(view).length > 0,
    text: (_, { keys }) =>
      `A monster is near, and has not noticed you. Examine${keys('examine')} shows where it would see or hear you. You can fight it, or slip past.`,
  },
  {
    name: 'shards',
    matters: ({ status }) => status.kills > 0,
    text: () =>
      'A kill by a weapon pays nothing. Falls, pits and collisions pay shards, which buy relics at shrines.',
  },
  {
    name: 'vault',
    matters: isAtVault,
    text: (_, { keys }) =>
      `This room is a vault. It is harder than the others, and you may pass it by. Examine${keys('examine')} its chest to see the relic that you would win.`,
  },
  {
    name: 'wounded',
    matters: ({ hero }) => hero.health <= hero.maxHealth / 2 && hero.items.length > 0,
    text: (_, { keys }) =>
      `Wounds do not heal by themselves. Your consumables${keys('nextItem')} are on the action bar.`,
  },
  {
    name: 'omens',
    matters: (view) => omensOf(view).length > 0,
    text: (_, { click, keys }) =>
      `${click} an omen${keys(...OMEN_SLOTS)} to leave this floor. Its danger and its prize hold for the floor below.`,
  },
  {
    name: 'stairs',
    matters: (view) => omensOf(view).length > 0 && view.hero.shards > 0,
    text: () =>
      'You have found the stairs. Spend your shards at the shrine before you go: a relic lasts the whole run.',
  },
];

function momentOf(view: View): string {
  return `${view.status.turn} ${doorsOnOffer(view)}`;
}

/** One short lesson, when it first matters. It stays until the turn is over, or the hero comes to a door or leaves it. */
export function HintPanel({ page, view }: { page: Page; view: View }): JSX.Element {
  const shown = useSignal<{ hint: Hint; view: View } | null>(null);
  useLayoutEffect(() => {
    const since = shown.peek()?.view;
    if (since && momentOf(since) === momentOf(view) && !view.status.ending) return;
    const { hintsSeen } = page.settings.peek();
    const hint = HINTS.find(
      ({ name, matters }) => !view.status.ending && !hintsSeen.includes(name) && matters(view),
    );
    shown.value = hint ? { hint, view } : null;
    if (hint) page.changeSettings({ hintsSeen: [...hintsSeen, hint.name] });
  }, [page, view, shown]);

  return (
    <div class="hint" role="status">
      {shown.value && <p class="shaded">{shown.value.hint.text(shown.value.view, wordsFor(page))}</p>}
    </div>
  );
}
