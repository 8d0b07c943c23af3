import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { View } from '../../shared/protocol/view';
import { attemptAsync, Refusal, unwrapped } from '../../shared/refusal';
import { copyText } from '../page/clipboard';
import type { Page } from '../page/mode';
import { hrefWith } from '../page/query';
import { Card } from '../parts/score/card';
import { MARKS_KEY } from '../parts/score/marks';
import { Button, Buttons } from '../parts/widgets/buttons';
import { choicesUnderfoot } from './choices';

interface RunProps {
  readonly page: Page;
  /** The run's id. */
  readonly run: string;
  readonly view: View;
}

interface RoomActionsProps extends RunProps {
  /** The room's place on the card, from 0. The one that the hero died in comes after the last. */
  readonly place: number;
}

/** What can be done with a room once it is over. */
function RoomActions({ page, run, view, place }: RoomActionsProps): JSX.Element {
  const room = `${place + 1}`;
  const name = place < view.card.length ? `Room ${room}` : 'The room where you died';
  // The button reports the copy itself, because a notice would be hidden behind the ending.
  const [isCopied, setCopied] = useState(false);
  const hasLine = Boolean((view.card[place] ?? view.status.fight)?.par);
  const open = (more: Record<string, string> = {}): unknown =>
    page.go({ mode: 'puzzle', seed: page.seed.peek(), parameters: { run, room, ...more } });

  async function link(): Promise<string> {
    const fight = await page.connection.call(({ library }) => library.fight(run, place));
    return hrefWith(location.href, { mode: 'puzzle', fight: unwrapped(fight).linkText });
  }

  async function copy(): Promise<void> {
    const href = link();
    const copied = await attemptAsync(async () => {
      if (!(await copyText(href)))
        throw new Refusal(`The browser would not copy it. The link is ${await href}`);
    });
    setCopied(copied.ok);
    if (!copied.ok) page.notices.show({ level: 'warning', topic: 'link', text: copied.reason });
  }

  return (
    <fieldset class="row room-actions" aria-label={name}>
      <span class="muted">{name}</span>
      <Buttons of={{ 'Watch the solver': hasLine && (() => open({ show: 'line' })), Retry: open }} />
      <Button label={isCopied ? 'Link copied' : 'Copy its link'} aria-live="polite" onClick={copy} />
    </fieldset>
  );
}

/** For the play screen: the room that the hero died in, or the last one cleared on this floor, while nothing else needs attention. */
export function LastRoom(props: RunProps): JSX.Element | null {
  const { card, status, floor } = props.view;
  const hasDied = diedInRoom(props.view);
  const isAtLeisure = !status.threatened && choicesUnderfoot(props.view).length === 0;
  const isOver = (isAtLeisure || status.ending) && card.at(-1)?.depth === floor.depth;
  if (!hasDied && !isOver) return null;
  return (
    <div class="shaded small last-room compact">
      <RoomActions {...props} place={hasDied ? card.length : card.length - 1} />
    </div>
  );
}

/** For the ending: the card, from which any room can be picked, and the room that the hero died in. */
export function RoomsOfRun(props: RunProps): JSX.Element {
  const { card } = props.view;
  const [picked, pick] = useState<number | null>(null);
  return (
    <>
      {card.length > 0 && (
        <div class="stack">
          <Card rooms={card} picked={picked} onPick={pick} />
          <small class="muted">{MARKS_KEY}. Pick a room to open it again.</small>
          {picked !== null && <RoomActions key={picked} {...props} place={picked} />}
        </div>
      )}
      {diedInRoom(props.view) && <RoomActions {...props} place={card.length} />}
    </>
  );
}

function diedInRoom({ status }: View): boolean {
  return status.fight !== null && status.ending?.result === 'died';
}
