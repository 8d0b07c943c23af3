import { Playhead } from '../../../client/playhead';
import type { Board } from '../../../render/board';
import { logOf } from '../../../shared/protocol/log';
import { type Step, wholeViewAt } from '../../../shared/protocol/recording';
import type { RunDisplay } from '../../play-screen/run-display';

/** The least time for a step, at a speed of 1. */
const STEP_MS = 450;

/** Plays a recording's patches and cues. It runs no rules, so it still plays after they have changed. */
export class Playback extends Playhead {
  readonly #steps: readonly Step[];
  readonly #display: RunDisplay;
  readonly #board: Board;
  /** Goes up at each play and pause, so that an earlier `play` loop knows to stop. */
  #epoch = 0;

  constructor(steps: readonly Step[], display: RunDisplay, board: Board) {
    super();
    this.#steps = steps;
    this.#display = display;
    this.#board = board;
    display.show(steps[0]);
  }

  get length(): number {
    return this.#steps.length - 1;
  }

  /** Steps differ in how long they take to watch, so the pace is a multiple of the natural one. */
  override async play(onEnd?: () => void, speed = 1): Promise<void> {
    const epoch = ++this.#epoch;
    this.isPlaying.value = true;
    while (this.position.peek() < this.length) {
      const interval = new Promise((resolve) => setTimeout(resolve, STEP_MS / speed));
      // Above normal speed, a step does not wait for the last one's animation.
      await Promise.all([interval, speed <= 1 && this.#board.settled()]);
      if (epoch !== this.#epoch) return;
      this.seek(this.position.peek() + 1);
    }
    this.pause();
    onEnd?.();
  }

  override pause(): void {
    this.#epoch++;
    this.isPlaying.value = false;
  }

  protected move(from: number, to: number): void {
    if (to === from + 1) this.#display.show(this.#steps[to]);
    else if (to !== from) this.#jumpTo(to);
  }

  #jumpTo(place: number): void {
    this.#display.show({ patch: wholeViewAt(this.#steps, place), cues: [] });
    this.#display.replaceLog(logOf(this.#steps.slice(0, place + 1)));
  }
}
