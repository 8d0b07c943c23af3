import type { JSX } from 'preact';
import { type ClearedRoom, type ParResult, resultOf } from '../../../shared/par';
import { Button } from '../widgets/buttons';
import { byFloor, roomText } from './marks';
import './card.css';

/** The shapes of `MARKS`, drawn because fonts give those characters uneven sizes. */
const SHAPES: Readonly<Record<ParResult, string>> = {
  under: 'M12 2l3 6.8 7.4.7-5.6 4.9 1.7 7.3-6.5-3.8-6.5 3.8 1.7-7.3L1.6 9.5 9 8.8z',
  at: 'M12 4.5a8 8 0 1 0 .01 0z',
  over: 'M4 6h16l-8 14z',
  guardian: 'M12 2l10 10-10 10L2 12z',
};

const COLOURS = { under: 'accent', at: 'good', over: 'muted', guardian: 'bad' };

export function RoomMark({ room }: { room: ClearedRoom }): JSX.Element {
  const result = resultOf(room);
  return (
    <svg class={`room-mark ${COLOURS[result]}`} viewBox="0 0 24 24" role="img">
      <title>{roomText(room)}</title>
      <path d={SHAPES[result]} fill={room.hurt ? 'none' : 'currentColor'} />
    </svg>
  );
}

interface CardProps {
  readonly rooms: readonly ClearedRoom[];
  /** Makes each mark a button. `place` is the room's index in `rooms`. */
  readonly onPick?: (place: number) => void;
  readonly picked?: number | null;
}

/** A mark for each cleared room, grouped by floor. */
export function Card({ rooms, onPick, picked }: CardProps): JSX.Element {
  return (
    <ol class="plain-list row run-card compact" aria-label="Card">
      {byFloor(rooms).map((floor) => (
        <li key={floor[0].depth} class="row">
          <small class="muted" aria-hidden="true">
            {floor[0].depth}
          </small>
          {floor.map((room) => {
            const place = rooms.indexOf(room);
            return onPick ? (
              <Button
                key={place}
                aria-label={roomText(room)}
                aria-pressed={place === picked}
                onClick={() => onPick(place)}
              >
                <RoomMark room={room} />
              </Button>
            ) : (
              <RoomMark key={place} room={room} />
            );
          })}
        </li>
      ))}
    </ol>
  );
}
