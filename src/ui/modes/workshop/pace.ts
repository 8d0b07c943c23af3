import type { Playhead } from '../../../client/playhead';

/** Steps a second: from one step in two seconds to all at once. */
export const PACES = [
  0.5,
  1,
  2,
  4,
  8,
  15,
  30,
  60,
  120,
  250,
  500,
  1000,
  4000,
  15_000,
  60_000,
  250_000,
  Infinity,
];

/** Plays from the start, at the slowest pace that finishes within so many seconds. */
export function playWithin(playhead: Playhead, seconds: number): void {
  playhead.stopAt(0);
  playhead.setPace(PACES.find((pace) => pace * seconds >= playhead.length) ?? Infinity);
  playhead.toggle();
}
