import { Playhead } from '../../../client/playhead';
import { type LogEntry, logOf } from '../../../shared/protocol/log';
import { type Step, wholeViewAt } from '../../../shared/protocol/recording';
import type { Update } from '../../../shared/protocol/view';

/** The least time for a step, at a speed of 1. */
const STEP_MS = 450;

export interface Screen {
  show(update: Update): void;
  replaceLog(entries: readonly LogEntry[]): void;
  /** Resolves once the last update has been played out. */
  settled(): Promise<void>;
}

/** Plays a recording's patches and cues. It runs no rules, so it still plays after they have changed. */
export class Playback extends Playhead {
  readonly #steps: readonly Step[];
  readonly #screen: Screen;
  /** Goes up at each play and pause, so that an earlier `play` loop knows to stop. */
  #epoch = 0;

  constructor(steps: readonly Step[], screen: Screen) {
    super();
    this.#steps = steps;
    this.#screen = screen;
    screen.show(steps[0]);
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
      await Promise.all([interval, speed <= 1 && this.#screen.settled()]);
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
    if (to === from + 1) this.#screen.show(this.#steps[to]);
    else if (to !== from) this.#jumpTo(to);
  }

  #jumpTo(place: number): void {
    this.#screen.show({ patch: wholeViewAt(this.#steps, place), cues: [] });
    this.#screen.replaceLog(logOf(this.#steps.slice(0, place + 1)));
  }
}
