import { signal } from '@preact/signals';
import type { Playhead } from './playhead';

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

/** The slowest pace that takes so many steps within so many seconds. */
export function paceFor(steps: number, seconds: number): number {
  return PACES.find((pace) => pace * seconds >= steps) ?? Infinity;
}

/** Play, pause, step and pace for a replay. */
export class Transport {
  readonly playhead: Playhead;
  readonly pace;

  constructor(playhead: Playhead, pace: number) {
    this.playhead = playhead;
    this.pace = signal(pace);
  }

  /** At the end, playing starts again from the beginning. */
  toggle(): void {
    const { playhead } = this;
    if (playhead.isPlaying.peek()) {
      playhead.pause();
      return;
    }
    if (playhead.position.peek() === playhead.length) playhead.seek(0);
    playhead.play(undefined, this.pace.peek());
  }

  goTo(position: number): void {
    this.playhead.pause();
    this.playhead.seek(position);
  }

  step(steps: number): void {
    this.goTo(this.playhead.position.peek() + steps);
  }

  setPace(pace: number): void {
    this.pace.value = pace;
    if (this.playhead.isPlaying.peek()) this.playhead.play(undefined, pace);
  }
}
