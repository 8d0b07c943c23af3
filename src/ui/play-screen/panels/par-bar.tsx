import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { isGuardian } from '../../../shared/content/monsters';
import { counted } from '../../../shared/counted';
import { type ClearedRoom, resultOf, SPARE_TURNS } from '../../../shared/par';
import { type Fight, foesOf, type View } from '../../../shared/protocol/view';
import { RoomMark } from '../../parts/score/card';

/** Shows the fight's turn against par. After the room is cleared, it shows the result for one turn. */
export function ParBar({ view }: { view: View }): JSX.Element {
  const { card, status } = view;
  const cleared = useRef({ rooms: card.length, turn: -1 });
  const { rooms } = cleared.current;
  if (card.length !== rooms)
    cleared.current = { rooms: card.length, turn: card.length > rooms ? status.turn : -1 };
  const room = cleared.current.turn === status.turn && card.at(-1);
  // A puzzle counts its own turns.
  const fight = status.turnsLeft === undefined && !status.ending && status.fight;
  return (
    <div class="par-bar" aria-live="polite" aria-atomic="true">
      {status.turnsLeft !== undefined && <p>{`${counted(status.turnsLeft, 'turn')} left`}</p>}
      {fight ? <Progress view={view} fight={fight} /> : room && <Verdict room={room} />}
    </div>
  );
}

function Progress({ view, fight: { par, turn } }: { view: View; fight: Fight }): JSX.Element {
  if (par === null && foesOf(view).some(isGuardian))
    return <p class="spoken">{`Turn ${turn}. A guardian has no par.`}</p>;
  if (par === null)
    return <p class="small muted">{`Turn ${turn}. This room has no par, so take your time.`}</p>;
  if (turn > par) return <p class="small muted">{`Turn ${turn}, over par ${par}. Kills earn no shards.`}</p>;
  return (
    <p class={turn === par ? 'row accent' : 'row'}>
      <span class="spoken">{`Turn ${turn} `}</span>
      <span class="beside par-turns">
        {Array.from({ length: par }, (_, before) => (
          <i
            key={before}
            class={before + 1 === turn ? 'now' : before < turn ? 'spent' : undefined}
            data-turn={turn}
          />
        ))}
      </span>
      {turn === par ? 'Last turn for par' : `Par ${par}`}
    </p>
  );
}

function Verdict({ room }: { room: ClearedRoom }): JSX.Element {
  const [result, turns] = [resultOf(room), counted(room.turns, 'turn')];
  const spare = (room.par ?? 0) - room.turns;
  const [title, detail] = {
    under: ['Under par!', `You ${spare > SPARE_TURNS ? 'beat' : 'matched'} the solver.`],
    at: ['Par!', `Cleared in ${turns}.`],
    over: ['', `Cleared in ${turns}, ${-spare} over par.`],
    guardian: ['The guardian falls!', `It took ${turns}.`],
  }[result];
  return (
    <p class={title ? 'row made accent' : 'row small muted'}>
      <span class="beside" aria-hidden="true">
        <RoomMark room={room} />
      </span>
      {title && <strong>{`${title} `}</strong>}
      {detail}
    </p>
  );
}
