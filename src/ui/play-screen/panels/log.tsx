import type { JSX } from 'preact';
import type { Tone } from '../../../shared/protocol/cues';
import { Definitions } from '../../parts/widgets/definitions';
import type { LogLine } from '../run-display';

/** More than are visible, so that a screen reader hears all of a busy turn. */
const RECENT_LINES = 20;

/** The list of foes and the log each light up the foe that is pointed at. */
export interface DrawerProps {
  /** The id of the foe that is pointed at, here or anywhere else. */
  readonly lit?: number;
  readonly onPoint: (id: number | undefined) => void;
}

type Log = { readonly log: readonly LogLine[] };

function colourOf(tone: Tone): string {
  return tone === 'warning' ? 'accent' : tone;
}

export function RecentLog({ log, lit, onPoint }: Log & DrawerProps): JSX.Element {
  const newest = log.at(-1)?.turn;
  return (
    <div class="recent-log" role="log" aria-label="Messages">
      {log.slice(-RECENT_LINES).map(({ id, turn, text, tone, about }) => (
        <p
          key={id}
          class={`${turn === newest ? colourOf(tone) : 'muted'}${lit !== undefined && about === lit ? ' lit' : ''}`}
          onMouseEnter={() => onPoint(about)}
          onMouseLeave={() => onPoint(undefined)}
        >
          {text}
        </p>
      ))}
    </div>
  );
}

export function TurnByTurn({ log, newestFirst }: Log & { newestFirst?: boolean }): JSX.Element {
  const turns = [...new Set(log.map(({ turn }) => turn))];
  const linesOf = (turn: number): JSX.Element[] =>
    log
      .filter((line) => line.turn === turn)
      .map(({ id, text, tone }) => <span key={id} class={colourOf(tone)}>{`${text} `}</span>);
  if (newestFirst) turns.reverse();
  return <Definitions look="turn-by-turn" of={turns.map((turn) => [`Turn ${turn}`, linesOf(turn)])} />;
}
