import { signal } from '@preact/signals';

/** The longest that a replay takes at the default pace. */
const REPLAY_MS = 1600;
const SLOWEST_STEP_MS = 60;

/** A position in a sequence of steps, which can be played at any pace or moved by hand. */
export abstract class Playhead {
  /** Steps taken so far, from 0 to `length`. */
  readonly position = signal(0);
  readonly isPlaying = signal(false);
  #frame = 0;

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

  pause(): void {
    if (this.isPlaying.peek()) cancelAnimationFrame(this.#frame);
    this.isPlaying.value = false;
  }
}
