import type { Cue, Tone } from './cues';
import type { Update } from './view';

export interface LogEntry {
  /** The turn in which the command was given. */
  readonly turn: number;
  readonly text: string;
  readonly tone: Tone;
}

/** The log keeps this many of its latest lines. */
export const LOG_LENGTH = 300;

export function entriesOf(cues: readonly Cue[], turn: number): LogEntry[] {
  return cues.filter((cue) => cue.type === 'say').map(({ text, tone }) => ({ turn, text, tone }));
}

/** The log of a player who saw these updates. Any that come before the first with a status are left out. */
export function logOf(updates: readonly Update[]): LogEntry[] {
  let turn: number | undefined;
  const entries = updates.flatMap(({ patch, cues }) => {
    const givenIn = turn ?? patch.status?.turn;
    turn = patch.status?.turn ?? turn;
    return givenIn === undefined ? [] : entriesOf(cues, givenIn);
  });
  return entries.slice(-LOG_LENGTH);
}
