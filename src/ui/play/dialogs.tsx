import type { JSX } from 'preact';
import type { RelicName } from '../../shared/content/relics';
import type { Preview } from '../../shared/protocol/queries';
import type { View } from '../../shared/protocol/view';
import { Dialog } from '../dialog';
import { type Entry, entryFor } from '../entries';
import type { Page } from '../mode';
import type { Controls } from './controls';
import { TurnByTurn } from './log';
import type { LogLine } from './run-display';

interface ChoiceProps {
  readonly page: Page;
  readonly view: View;
  readonly controls: Controls;
}

function Card({
  page,
  entry,
  count = 1,
  onChoose,
}: {
  page: Page;
  entry: Entry;
  count?: number;
  onChoose: () => void;
}): JSX.Element {
  return (
    <button
      type="button"
      class="card"
      onClick={() => {
        page.closeDialog();
        onChoose();
      }}
    >
      <strong>{count > 1 ? `${entry.title} ×${count}` : entry.title}</strong>
      <span>{entry.text}</span>
    </button>
  );
}

export function ShrineDialog({ page, view, controls }: ChoiceProps): JSX.Element {
  return (
    <Dialog title="A shrine offers one relic" onClose={page.closeDialog}>
      {view.status.offer.map((relic) => (
        <Card
          key={relic}
          page={page}
          entry={entryFor('relic', relic)}
          onChoose={() => controls.command({ type: 'choose', relic: relic as RelicName })}
        />
      ))}
    </Dialog>
  );
}

export function PackDialog({ page, view, controls }: ChoiceProps): JSX.Element {
  const { items, relics } = view.hero;
  return (
    <Dialog title="Pack" onClose={page.closeDialog}>
      <h3>Consumables</h3>
      {[...new Set(items)].map((item) => (
        <Card
          key={item}
          page={page}
          entry={entryFor('item', item)}
          count={items.filter((other) => other === item).length}
          onChoose={() => controls.useItem(item, view)}
        />
      ))}
      <p class="muted">
        {items.length > 0 ? 'Using one is your action for the turn.' : 'None. Walk onto a cache to find one.'}
      </p>
      <h3>Relics</h3>
      {relics.map((relic) => (
        <p key={relic}>
          <strong class="accent">{entryFor('relic', relic).title}.</strong> {entryFor('relic', relic).text}
        </p>
      ))}
      {relics.length === 0 && <p class="muted">None. Each shrine offers a choice of three.</p>}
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

export function Confirmation({
  page,
  preview,
  proceed,
}: {
  page: Page;
  preview: Preview;
  proceed: () => void;
}): JSX.Element {
  return (
    <Dialog
      title={preview.certain ? 'This would kill you' : 'This could kill you'}
      onClose={page.closeDialog}
    >
      <p>{preview.summary}</p>
      <div class="row">
        <button type="button" class="primary" onClick={page.closeDialog}>
          Think again
        </button>
        <button
          type="button"
          onClick={() => {
            page.closeDialog();
            proceed();
          }}
        >
          Do it anyway
        </button>
      </div>
    </Dialog>
  );
}
