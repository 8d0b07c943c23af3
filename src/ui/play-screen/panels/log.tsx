import type { JSX } from 'preact';
import type { LogLine } from '../run-display';

interface LogProps {
  readonly log: readonly LogLine[];
}

/** More than are visible, so that a screen reader hears all of a busy turn. */
const RECENT_LINES = 20;

interface RecentLogProps extends LogProps {
  /** The id of the foe that is pointed at, here or anywhere else. */
  readonly lit?: number;
  /** While it is shut, the log is only read aloud. */
  readonly isOpen: boolean;
  readonly onPoint: (id: number | undefined) => void;
}

export function RecentLog({ log, lit, isOpen, onPoint }: RecentLogProps): JSX.Element {
  const newest = log.at(-1)?.turn;
  return (
    <div class={isOpen ? 'recent-log' : 'spoken recent-log'} role="log" aria-label="Messages">
      {log.slice(-RECENT_LINES).map(({ id, turn, text, tone, about }) => (
        <p
          key={id}
          class={`said-${turn === newest ? tone : 'earlier'}${lit !== undefined && about === lit ? ' lit' : ''}`}
          onMouseEnter={() => onPoint(about)}
          onMouseLeave={() => onPoint(undefined)}
        >
          {text}
        </p>
      ))}
    </div>
  );
}

export function TurnByTurn({ log, newestFirst }: LogProps & { newestFirst?: boolean }): JSX.Element {
  const turns = [...new Set(log.map(({ turn }) => turn))];
  return (
    <dl class="turn-by-turn">
      {(newestFirst ? turns.toReversed() : turns).map((turn) => (
        <div key={turn}>
          <dt class="muted">Turn {turn}</dt>
          <dd>
            {log
              .filter((line) => line.turn === turn)
              .map(({ id, text, tone }) => (
                <span key={id} class={`said-${tone}`}>
                  {text}{' '}
                </span>
              ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
