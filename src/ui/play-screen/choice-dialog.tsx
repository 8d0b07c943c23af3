import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { actionFor } from '../../input/bindings';
import { fullText, warningOf } from '../../shared/content/wording';
import { counted } from '../../shared/counted';
import type { Choice, HeroView, View } from '../../shared/protocol/view';
import type { Page } from '../page/mode';
import { entryFor, relicFacts } from '../parts/content/entries';
import { Emblem } from '../parts/emblems/emblem';
import { Dialog } from '../parts/widgets/dialog';
import { choicesHere } from './choices';
import { type Controls, OMEN_SLOTS } from './controls';
import { Confirmation } from './dialogs';
import { OmenTerms } from './panels/omens';
import { Purse } from './panels/purse';

interface ChoiceWords {
  readonly title: string;
  readonly verb: string;
  /** Where the thing on offer has its row. */
  readonly table?: 'relic' | 'item';
}

const SHRINE = { title: 'Shrine', verb: 'Buy' };
const CHOICE_WORDS: Readonly<Record<Choice['kind'], ChoiceWords>> = {
  relic: { ...SHRINE, table: 'relic' },
  cure: SHRINE,
  prize: { title: 'The guardian’s trophy', verb: 'Take', table: 'relic' },
  swap: { title: 'Your pack is full', verb: 'Swap', table: 'item' },
  vault: { title: 'Vault', verb: 'Open', table: 'relic' },
  room: { title: 'Room', verb: 'Enter' },
  omen: { title: 'Choose an omen', verb: 'Descend' },
};

interface ChoiceDialogProps {
  readonly page: Page;
  readonly view: ReadonlySignal<View | null>;
  readonly controls: Controls;
}

/** The choices of the hero's cell. It follows the view, and stays open for as long as any are left. */
export function ChoiceDialog({ page, view: current, controls }: ChoiceDialogProps): JSX.Element | null {
  const toConfirm = useSignal<Choice | null>(null);
  const view = current.value;
  const choices = view ? choicesHere(view) : [];
  useLayoutEffect(() => {
    if (choices.length === 0) page.closeDialog();
  });
  // The page's keys rest while a dialog is open, but the omens' are shown beside them.
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const action = actionFor(event, 'play', page.settings.peek().keys);
      const isOmen = action && OMEN_SLOTS.includes(action) && choices[0]?.kind === 'omen';
      if (isOmen && !event.repeat) page.perform(action);
    };
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  });
  if (!view || choices.length === 0) return null;

  const grave = toConfirm.value;
  if (grave) {
    return (
      <Confirmation
        title={grave.kind === 'vault' ? 'Open the vault?' : `${labelOf(grave)}?`}
        text={`${grave.title}. ${fullText(grave)} This cannot be undone.`}
        onAnswer={(isSure) => {
          toConfirm.value = null;
          if (isSure) controls.command(grave.command);
        }}
      />
    );
  }

  function choose(choice: Choice): void {
    if (choice.unavailable) return;
    if (choice.maxHealth > 0 || choice.kind === 'vault') toConfirm.value = choice;
    else controls.command(choice.command);
  }

  const { hero } = view;
  const titles = [...new Set(choices.map(({ title }) => title))];
  return (
    // A purchase moves the cards. The key then opens a fresh dialog, which ignores the rest of a double click.
    <Dialog
      key={choices.length}
      title={CHOICE_WORDS[choices[0].kind].title}
      wide={titles.length > 2}
      onClose={page.closeDialog}
    >
      <p class="field">
        <Purse shards={hero.shards} />
        <span>{`Health ${hero.health} of ${hero.maxHealth}`}</span>
      </p>
      {choices[0].kind === 'omen' && view.status.reminders.length > 0 && (
        <p class="accent">{view.status.reminders.join(' ')}</p>
      )}
      {choices[0].kind === 'relic' && <p class="muted">Each relic that you hold makes the next dearer.</p>}
      <div class="wares">
        {titles.map((title) => (
          <Card
            key={title}
            hero={hero}
            ways={choices.filter((choice) => choice.title === title)}
            onChoose={choose}
          />
        ))}
      </div>
      <button type="button" onClick={page.closeDialog}>
        Not now
      </button>
    </Dialog>
  );
}

interface CardProps {
  readonly hero: HeroView;
  readonly ways: Choice[];
  readonly onChoose: (choice: Choice) => void;
}

/** One thing on offer, with a button for each way to pay for it. */
function Card({ hero, ways, onChoose }: CardProps): JSX.Element {
  const [{ kind, name, title, text, command }] = ways;
  const { table } = CHOICE_WORDS[kind];
  const left = command.type === 'swap' && command.item;
  const objections = new Set(ways.flatMap(({ unavailable }) => unavailable ?? []));
  return (
    <section class="ware" aria-label={title}>
      <header>
        {table && <Emblem table={table} name={name} />}
        <span>
          <strong class="accent">{title}</strong>
          {table === 'relic' && <small class="muted">{relicFacts(name, hero)}</small>}
        </span>
      </header>
      {kind === 'omen' ? (
        <OmenTerms name={name} />
      ) : (
        <p>
          {text} <span class="bad">{warningOf(ways[0])}</span>
        </p>
      )}
      {left && (
        <p class="left-behind muted">
          <Emblem table="item" name={left} />
          {`You leave your ${entryFor('item', left).title}. ${entryFor('item', left).text}`}
        </p>
      )}
      <footer>
        {objections.size > 0 && <small class="muted">{[...objections].join(' ')}</small>}
        {ways.map((choice) => (
          <button
            key={labelOf(choice)}
            type="button"
            class={choice.unavailable || choice.maxHealth > 0 ? undefined : 'primary'}
            aria-label={`${labelOf(choice)}: ${title}`}
            aria-description={choice.unavailable ?? fullText(choice)}
            aria-disabled={choice.unavailable !== null}
            onClick={({ detail }) => detail <= 1 && onChoose(choice)}
          >
            {labelOf(choice)}
          </button>
        ))}
      </footer>
    </section>
  );
}

function labelOf({ kind, shards, maxHealth }: Choice): string {
  const { verb } = CHOICE_WORDS[kind];
  if (maxHealth > 0) return `${verb} for ${maxHealth} maximum health`;
  return shards > 0 ? `${verb} for ${counted(shards, 'shard')}` : verb;
}
