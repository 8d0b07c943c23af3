import type { ComponentProps, JSX } from 'preact';
import { PACK_SLOTS } from '../../shared/content/economy';
import { KITS } from '../../shared/content/kits';
import { fullText } from '../../shared/content/wording';
import type { Page } from '../page/mode';
import { DifficultyRules } from '../parts/content/difficulty-rules';
import { entryFor, omenFor } from '../parts/content/entries';
import { rowIn } from '../parts/content/rows';
import { Emblem } from '../parts/emblems/emblem';
import { Card } from '../parts/score/card';
import { twistFor, twistText } from '../parts/score/twist';
import { Button, Buttons } from '../parts/widgets/buttons';
import { Dialog } from '../parts/widgets/dialog';
import { TurnByTurn } from './panels/log';
import { OmenTerms } from './panels/offers';
import type { RunProps } from './run-screen';
import './dialogs.css';

/** All that the hero holds, the card, and the rules of the floor, in full. */
export function PackDialog({ screen, view }: RunProps): JSX.Element {
  const { page, state, controls } = screen;
  const { items, relics } = view.hero;
  const { difficulty, omen, twist } = view.floor;
  const kit = rowIn(KITS, view.floor.kit ?? '');
  function choose(item: string): void {
    page.closeDialog();
    state.cancel();
    controls?.chooseItem(item, view);
  }

  return (
    <Dialog title="Pack" onClose={page.closeDialog}>
      <h3>{`Items: ${items.length} of ${PACK_SLOTS}`}</h3>
      {items.map((item, slot) => (
        <Button key={slot} class="card held" onClick={() => choose(item)}>
          <Described table="item" name={item} />
        </Button>
      ))}
      <p class="muted">
        {items.length > 0 ? 'Using an item is your action for the turn.' : 'Walk onto a cache to find one.'}
      </p>
      <h3>Relics</h3>
      {relics.map((relic) => (
        <p key={relic} class="card held">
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
      <span class="passage">
        <strong class="accent">{entry.title}</strong> {fullText(entry)}
      </span>
    </>
  );
}

export function LogDialog({ screen: { page, display } }: Pick<RunProps, 'screen'>): JSX.Element {
  const log = display.log.peek();
  return (
    <Dialog title="Log, newest first" onClose={page.closeDialog}>
      <TurnByTurn log={log} newestFirst />
      {log.length === 0 && <p class="muted">Nothing has happened yet.</p>}
    </Dialog>
  );
}

/** Opens a dialog that asks whether to go through with something, and calls `proceed` if the player does. */
export function askToConfirm(page: Page, title: string, text: string, proceed: () => void): void {
  function accept(): void {
    page.closeDialog();
    proceed();
  }

  page.openDialog(
    <Dialog title={title} onClose={page.closeDialog}>
      <p>{text}</p>
      <div class="field">
        <Buttons of={{ 'Think again': page.closeDialog, 'Do it anyway': accept }} primary="Think again" />
      </div>
    </Dialog>,
  );
}
