import type { Cue, Tone } from './cues';
import type { Update } from './view';

export interface LogEntry {
  /** The turn in which the command was given. */
  readonly turn: number;
  readonly text: string;
  readonly tone: Tone;
  /** The id of the monster that it tells of, on the floor where the hero now is. */
  readonly about?: number;
}

/** The log keeps this many of its latest lines. */
export const LOG_LENGTH = 300;

export function entriesOf(cues: readonly Cue[], turn: number): LogEntry[] {
  return cues
    .filter((cue) => cue.type === 'say')
    .map(({ text, tone, about }) => ({ turn, text, tone, about }));
}

/** Each floor numbers its monsters afresh, so an earlier floor's line must not point to one. */
export function ofEarlierFloor<Entry extends LogEntry>(entry: Entry): Entry {
  return { ...entry, about: undefined };
}

/** The log of a player who saw these updates. Any that come before the first with a status are left out. */
export function logOf(updates: readonly Update[]): LogEntry[] {
  let turn: number | undefined;
  // A whole view with no cues only shows a resumed run's floor again.
  const arrival = updates.findLastIndex(({ patch, cues }) => patch.floor && cues.length > 0);
  const entries = updates.flatMap(({ patch, cues }, place) => {
    const givenIn = turn ?? patch.status?.turn;
    turn = patch.status?.turn ?? turn;
    const said = givenIn === undefined ? [] : entriesOf(cues, givenIn);
    return place < arrival ? said.map(ofEarlierFloor) : said;
  });
  return entries.slice(-LOG_LENGTH);
}
