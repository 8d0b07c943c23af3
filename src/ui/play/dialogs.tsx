import type { JSX } from 'preact';
import { PACK_SLOTS } from '../../shared/content/economy';
import type { View } from '../../shared/protocol/view';
import { Dialog } from '../dialog';
import { entryFor } from '../entries';
import type { Page } from '../mode';
import type { Controls } from './controls';
import { TurnByTurn } from './log';
import type { LogLine } from './run-display';

interface PackProps {
  readonly page: Page;
  readonly view: View;
  readonly controls: Controls;
}

export function PackDialog({ page, view, controls }: PackProps): JSX.Element {
  const { items, relics } = view.hero;
  const emptySlots = Math.max(0, PACK_SLOTS - items.length);
  function use(item: string): void {
    page.closeDialog();
    controls.useItem(item, view);
  }

  return (
    <Dialog title="Pack" onClose={page.closeDialog}>
      <h3>{`Consumables: ${items.length} of ${PACK_SLOTS}`}</h3>
      {items.map((item, slot) => (
        <button key={slot} type="button" class="card" onClick={() => use(item)}>
          <strong>{entryFor('item', item).title}</strong>
          <span>{entryFor('item', item).text}</span>
        </button>
      ))}
      {Array.from({ length: emptySlots }, (_, slot) => (
        <p key={slot} class="empty-slot muted">
          Empty
        </p>
      ))}
      <p class="muted">
        {items.length > 0 ? 'Using one is your action for the turn.' : 'Walk onto a cache to find one.'}
      </p>
      <h3>Relics</h3>
      {relics.map((relic) => (
        <p key={relic}>
          <strong class="accent">{entryFor('relic', relic).title}.</strong> {entryFor('relic', relic).text}
        </p>
      ))}
      {relics.length === 0 && <p class="muted">None. Shrines sell them, and vaults hold them.</p>}
    </Dialog>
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
      <div class="row">
        <button type="button" class="primary" onClick={() => onAnswer(false)}>
          Think again
        </button>
        <button type="button" onClick={() => onAnswer(true)}>
          Do it anyway
        </button>
      </div>
    </Dialog>
  );
}
