import type { ComponentProps, JSX } from 'preact';
import { PACK_SLOTS } from '../../shared/content/economy';
import { KITS } from '../../shared/content/kits';
import { fullText } from '../../shared/content/wording';
import type { View } from '../../shared/protocol/view';
import type { Page } from '../page/mode';
import { DifficultyRules } from '../parts/content/difficulty-rules';
import { entryFor, omenFor } from '../parts/content/entries';
import { rowIn } from '../parts/content/rows';
import { Emblem } from '../parts/emblems/emblem';
import { Card } from '../parts/score/card';
import { twistFor, twistText } from '../parts/score/twist';
import { Buttons } from '../parts/widgets/buttons';
import { Dialog } from '../parts/widgets/dialog';
import type { Controls } from './controls';
import { TurnByTurn } from './panels/log';
import { OmenTerms } from './panels/omens';
import type { LogLine } from './run-display';
import './dialogs.css';

interface PackProps {
  readonly page: Page;
  readonly view: View;
  /** A recording has none. */
  readonly controls?: Controls;
}

/** All that the hero holds, the card, and the rules of the floor, in full. */
export function PackDialog({ page, view, controls }: PackProps): JSX.Element {
  const { items, relics } = view.hero;
  const { difficulty, omen, twist } = view.floor;
  const kit = rowIn(KITS, view.floor.kit ?? '');
  function choose(item: string): void {
    page.closeDialog();
    controls?.cancel();
    controls?.chooseItem(item);
  }

  return (
    <Dialog title="Pack" onClose={page.closeDialog}>
      <h3>{`Items: ${items.length} of ${PACK_SLOTS}`}</h3>
      {items.map((item, slot) => (
        <button key={slot} type="button" class="card" onClick={() => choose(item)}>
          <Described table="item" name={item} />
        </button>
      ))}
      <p class="muted">
        {items.length > 0 ? 'Using an item is your action for the turn.' : 'Walk onto a cache to find one.'}
      </p>
      <h3>Relics</h3>
      {relics.map((relic) => (
        <p key={relic} class="card">
          <Described table="relic" name={relic} />
        </p>
      ))}
      {relics.length === 0 && (
        <p class="muted">You have none yet. Buy them at shrines, or find them in vaults.</p>
      )}
      {view.card.length > 0 && <h3>Rooms cleared</h3>}
      {view.card.length > 0 && <Card rooms={view.card} />}
      {kit && <h3>{`Your kit: ${kit.title}`}</h3>}
      {kit && <p>{twistText(kit)}</p>}
      {twist && <h3>{`The daily’s twist: ${twistFor(twist).title}`}</h3>}
      {twist && <p>{twistFor(twist).text}</p>}
      <h3>{omen ? `This floor’s omen: ${omenFor(omen).title}` : 'This floor has no omen'}</h3>
      {omen && <OmenTerms name={omen} />}
      <h3>Difficulty {difficulty}</h3>
      <DifficultyRules difficulty={difficulty} />
    </Dialog>
  );
}

function Described({ table, name }: ComponentProps<typeof Emblem>): JSX.Element {
  const entry = entryFor(table, name);
  return (
    <>
      <Emblem table={table} name={name} />
      <span>
        <strong>{entry.title}</strong> {fullText(entry)}
      </span>
    </>
  );
}

export function LogDialog({ page, log }: { page: Page; log: readonly LogLine[] }): JSX.Element {
  return (
    <Dialog title="Log, newest first" onClose={page.closeDialog}>
      <TurnByTurn log={log} newestFirst />
      {log.length === 0 && <p class="muted">Nothing has happened yet.</p>}
    </Dialog>
  );
}

interface ConfirmationProps {
  readonly title: string;
  readonly text: string;
  readonly onAnswer: (isSure: boolean) => void;
}

export function Confirmation({ title, text, onAnswer }: ConfirmationProps): JSX.Element {
  return (
    <Dialog title={title} onClose={() => onAnswer(false)}>
      <p>{text}</p>
      <div class="field">
        <Buttons
          of={{ 'Think again': () => onAnswer(false), 'Do it anyway': () => onAnswer(true) }}
          primary="Think again"
        />
      </div>
    </Dialog>
  );
}
