import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { ACTION_NAMES, type InputAction, STEPS } from '../../../input/actions';
import { lastDevice, usesKeys } from '../../../input/device';
import { MODIFIERS } from '../../../shared/content/modifiers';
import { STATUSES } from '../../../shared/content/statuses';
import { elevationAt, terrainAt } from '../../../shared/grid/cells';
import { cellsWithin, distance } from '../../../shared/grid/hex';
import { DISENGAGE_COST } from '../../../shared/grid/steps';
import { foesOf, type MonsterView, type View } from '../../../shared/protocol/view';
import { keyOf } from '../../action-button';
import { entryFor } from '../../entries';
import type { Page } from '../../mode';
import { omensOf } from '../choices';
import { ACTION_SLOTS, OMEN_SLOTS } from '../controls';
import { pushOf } from '../play-state';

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
  return `${title}${keys(ACTION_SLOTS[slot])} moves a foe, and its mark with it. Off a cliff it hurts and stuns; into water, lava or a chasm it kills.`;
}

const VAULT_HINT_STEPS = 8;
/** In the order in which they lie on a keyboard. */
const STEP_KEYS = ACTION_NAMES.filter((action) => STEPS.includes(action));

function foesWithin(view: View, steps: number): MonsterView[] {
  return foesOf(view).filter(({ cell }) => distance(view.cells, view.hero.cell, cell) <= steps);
}

function isMarkedBy({ marks, hero }: View, id: number): boolean {
  return marks.some(({ maker, cells }) => maker === id && cells.includes(hero.cell));
}

function anyFoeIs(view: View, phrase = ''): boolean {
  return foesOf(view).some(({ conditions }) => conditions?.some((condition) => condition.startsWith(phrase)));
}

function isNearVault({ cells, hero }: View): boolean {
  return cellsWithin(cells, hero.cell, VAULT_HINT_STEPS).some(
    (cell) => terrainAt(cells, cell).feature === 'vault',
  );
}

/** Where several apply, the earliest is shown. Each is shown only once. */
const HINTS: readonly Hint[] = [
  {
    name: 'moving',
    matters: ({ status }) => !status.threatened,
    text: (_, { click, keys }) =>
      `${click} any ground to walk there${keys(...STEP_KEYS)}, or let Explore${keys('explore')} do the walking.`,
  },
  {
    name: 'marks',
    matters: ({ marks }) => marks.length > 0,
    text: () =>
      'Striped cells are marked: the blow lands there after your action, on anyone. Step out, or stop the attacker first.',
  },
  {
    name: 'engaged',
    matters: (view) => foesWithin(view, 1).some(({ id }) => isMarkedBy(view, id)),
    text: () =>
      `A step away from a blow at arm’s length costs ${DISENGAGE_COST} more points, so a crowd can corner you: leave no unhurt answer. The line below warns you a turn ahead.`,
  },
  {
    name: 'shoving',
    matters: (view) => pushOf(view) !== undefined && foesWithin(view, 2).length > 0,
    text: pushHint,
  },
  {
    name: 'fury',
    matters: (view) => anyFoeIs(view, STATUSES.furious.title),
    text: () => MODIFIERS.fury.text,
  },
  {
    name: 'turns',
    matters: ({ status }) => status.threatened,
    text: (_, { click, keys }) =>
      `You have been seen. Each turn, walk within the border and then take one action: ${click.toLowerCase()} a foe to strike it${keys('nextTarget', 'confirm')}, or Wait${keys('wait')}.`,
  },
  {
    name: 'height',
    matters: (view) =>
      foesWithin(view, 4).some(
        ({ cell }) => elevationAt(view.cells, cell) !== elevationAt(view.cells, view.hero.cell),
      ),
    text: () =>
      'Height is your weapon: a strike from higher ground does 1 more, and no sword reaches across a cliff.',
  },
  {
    name: 'unaware',
    matters: (view) => !view.status.threatened && foesOf(view).length > 0,
    text: (_, { keys }) =>
      `It has not noticed you. Examine${keys('examine')} shows what it can see or hear, and a strike on an unaware foe does 1 more.`,
  },
  {
    name: 'shards',
    matters: ({ status }) => status.kills > 0,
    text: () =>
      'Weapons pay nothing; the ground pays. Falls and pits earn shards, which buy relics at shrines.',
  },
  {
    name: 'vault',
    matters: (view) => !view.status.threatened && isNearVault(view),
    text: (_, { keys }) =>
      `A vault holds a relic, and opening it springs an ambush. Examine${keys('examine')} shows both. Explore leaves it to you.`,
  },
  {
    name: 'wounded',
    matters: ({ hero }) => hero.health <= hero.maxHealth / 2 && hero.items.length > 0,
    text: (_, { keys }) =>
      `Wounds do not heal by themselves. Your consumables${keys('nextItem')} are on the action bar.`,
  },
  {
    name: 'stairs',
    matters: ({ status }) => status.stairsOpen && !status.threatened,
    text: () =>
      'The stairs are open. Spend your shards at the shrine before you go: a relic lasts the whole run.',
  },
  {
    name: 'omens',
    matters: (view) => omensOf(view).length > 0,
    text: (_, { click, keys }) =>
      `${click} an omen${keys(...OMEN_SLOTS)} to leave this floor. Its danger and its prize hold for the floor below.`,
  },
];

/** One short lesson, at the moment when it first matters. It stays until the turn is over. */
export function HintPanel({ page, view }: { page: Page; view: View }): JSX.Element {
  const shown = useSignal<{ hint: Hint; view: View } | null>(null);
  useLayoutEffect(() => {
    if (shown.peek()?.view.status.turn === view.status.turn && !view.status.ending) return;
    const { hintsSeen } = page.settings.peek();
    const hint = HINTS.find(
      ({ name, matters }) => !view.status.ending && !hintsSeen.includes(name) && matters(view),
    );
    shown.value = hint ? { hint, view } : null;
    if (hint) page.changeSettings({ hintsSeen: [...hintsSeen, hint.name] });
  }, [page, view, shown]);

  return (
    <div class="hint" role="status">
      {shown.value && (
        <p class="panel">
          <span>{shown.value.hint.text(shown.value.view, wordsFor(page))}</span>
          <button
            type="button"
            onClick={() => {
              shown.value = null;
            }}
          >
            Got it
          </button>
        </p>
      )}
    </div>
  );
}
