import type { JSX } from 'preact';
import type { View } from '../../shared/protocol/view';
import { attemptAsync, Refusal } from '../../shared/refusal';
import type { Page } from '../mode';
import { copyHref } from '../shell/copy-link';
import { puzzleLink } from './links';
import './room-actions.css';

interface RoomActionsProps {
  readonly page: Page;
  /** The run's id. */
  readonly run: string;
  readonly view: Pick<View, 'card' | 'status'>;
  /** The room's place on the card, from 0. The one that the hero died in comes after the last. */
  readonly place: number;
}

/** What can be done with a room once it is over. */
export function RoomActions({ page, run, view, place }: RoomActionsProps): JSX.Element {
  const room = `${place + 1}`;
  const hasLine = Boolean((view.card[place] ?? view.status.fight)?.par);
  const open = (more: Record<string, string> = {}): unknown =>
    page.go({ mode: 'puzzle', seed: page.seed.peek(), parameters: { run, room, ...more } });

  async function link(): Promise<string> {
    const fight = await page.connection.call(({ library }) => library.fight(run, place));
    if (!fight.ok) throw new Refusal(fight.reason);
    return puzzleLink({ fight: fight.value.linkText });
  }

  async function copy(): Promise<void> {
    const copied = await attemptAsync(() => copyHref(page, link()));
    if (!copied.ok) page.notices.show({ level: 'warning', topic: 'link', text: copied.reason });
  }

  return (
    <fieldset class="room-actions" aria-label={`Room ${room}`}>
      <span class="muted">Room {room}</span>
      {hasLine && (
        <button type="button" onClick={() => open({ show: 'line' })}>
          Solver’s line
        </button>
      )}
      <button type="button" onClick={() => open()}>
        Retry
      </button>
      <button type="button" aria-label="Copy link to the room" onClick={copy}>
        Copy link
      </button>
    </fieldset>
  );
}

/** The place of the room that the hero died in, or else of the last one cleared on this floor. Null during a fight. */
export function lastRoomOf({ card, status, floor }: View): number | null {
  if (status.fight && status.ending?.result === 'died') return card.length;
  const isAtPeace = !status.threatened || status.ending !== null;
  return isAtPeace && card.at(-1)?.depth === floor.depth ? card.length - 1 : null;
}

/** For the play screen. */
export function LastRoom(
  props: Omit<RoomActionsProps, 'place'> & { readonly view: View },
): JSX.Element | null {
  const place = lastRoomOf(props.view);
  if (place === null) return null;
  return (
    <div class="panel last-room">
      <RoomActions {...props} place={place} />
    </div>
  );
}
