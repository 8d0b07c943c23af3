import { signal } from '@preact/signals';

/** The longest that a replay takes when `play` is given no pace. */
const REPLAY_MS = 1600;
const SLOWEST_STEP_MS = 60;
/** Steps a second. They double from one step in two seconds, and the last shows every step at once. */
export const PACES = [...Array.from({ length: 20 }, (_, power) => 2 ** power / 2), Infinity];
const FIRST_PACE = 32;

/** A position in a sequence of steps, which can be played at any pace or moved by hand. */
export abstract class Playhead {
  /** Steps taken so far, from 0 to `length`. */
  readonly position = signal(0);
  readonly isPlaying = signal(false);
  /** The steps a second at which `toggle` plays. */
  readonly pace = signal(FIRST_PACE);
  #frame = 0;

  /** If it can change, it reads a signal, so that controls follow it. */
  abstract get length(): number;

  /** Shows the state after `to` steps, given that the state after `from` is on show. */
  protected abstract move(from: number, to: number): void;

  seek(wanted: number): void {
    const position = Math.max(0, Math.min(this.length, wanted));
    this.move(this.position.peek(), position);
    this.position.value = position;
  }

  /** Runs from the current position to the end, by default in under two seconds. */
  play(onEnd?: () => void, stepsPerSecond = 1000 / Math.min(SLOWEST_STEP_MS, REPLAY_MS / this.length)): void {
    cancelAnimationFrame(this.#frame);
    const [from, startedAt] = [this.position.peek(), performance.now()];
    const advance = (): void => {
      const seconds = (performance.now() - startedAt) / 1000;
      this.seek(stepsPerSecond === Infinity ? this.length : from + Math.floor(seconds * stepsPerSecond));
      this.isPlaying.value = this.position.peek() < this.length;
      if (this.isPlaying.peek()) this.#frame = requestAnimationFrame(advance);
      else onEnd?.();
    };
    advance();
  }

  /** Plays from the start, at the slowest pace that finishes within so many seconds. */
  playWithin(seconds: number): void {
    this.stopAt(0);
    this.pace.value = PACES.find((pace) => pace * seconds >= this.length) ?? Infinity;
    this.toggle();
  }

  pause(): void {
    if (this.isPlaying.peek()) cancelAnimationFrame(this.#frame);
    this.isPlaying.value = false;
  }

  /** At the end, playing starts again from the beginning. */
  toggle(): void {
    if (this.isPlaying.peek()) {
      this.pause();
      return;
    }
    if (this.position.peek() === this.length) this.seek(0);
    this.play(undefined, this.pace.peek());
  }

  stopAt(position: number): void {
    this.pause();
    this.seek(position);
  }

  step(steps: number): void {
    this.stopAt(this.position.peek() + steps);
  }

  setPace(pace: number): void {
    this.pace.value = pace;
    if (this.isPlaying.peek()) this.play(undefined, pace);
  }
}
