import type { ComponentProps, JSX } from 'preact';
import { PACK_SLOTS } from '../../shared/content/economy';
import { fullText } from '../../shared/content/wording';
import type { View } from '../../shared/protocol/view';
import type { Page } from '../page/mode';
import { entryFor } from '../parts/content/entries';
import { Emblem } from '../parts/emblems/emblem';
import { Buttons } from '../parts/widgets/buttons';
import { Dialog } from '../parts/widgets/dialog';
import type { Controls } from './controls';
import { TurnByTurn } from './panels/log';
import { RulesInForce } from './panels/rules-in-force';
import type { LogLine } from './run-display';

interface PackProps {
  readonly page: Page;
  readonly view: View;
  readonly controls: Controls;
}

/** All that the hero holds, and the rules of the floor, in full. */
export function PackDialog({ page, view, controls }: PackProps): JSX.Element {
  const { items, relics } = view.hero;
  function choose(item: string): void {
    page.closeDialog();
    controls.cancel();
    controls.chooseItem(item);
  }

  return (
    <Dialog title="Pack" onClose={page.closeDialog}>
      <h3>{`Consumables: ${items.length} of ${PACK_SLOTS}`}</h3>
      {items.map((item, slot) => (
        <button key={slot} type="button" class="card" onClick={() => choose(item)}>
          <Described table="item" name={item} />
        </button>
      ))}
      <p class="muted">
        {items.length > 0 ? 'Using one is your action for the turn.' : 'Walk onto a cache to find one.'}
      </p>
      <h3>Relics</h3>
      {relics.map((relic) => (
        <p key={relic} class="card">
          <Described table="relic" name={relic} />
        </p>
      ))}
      {relics.length === 0 && <p class="muted">None. Shrines sell them, and vaults hold them.</p>}
      <RulesInForce floor={view.floor} />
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
