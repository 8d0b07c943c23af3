import { Playhead } from '../../client/playhead';
import { type Step, wholeViewAt } from '../../shared/recording';
import type { Update } from '../../shared/view';

/** The least time for a step, at a speed of 1. */
const STEP_MS = 450;
/** After a jump, the log shows the words of this many steps. */
const STEPS_RETOLD = 3;

export interface Screen {
  show(update: Update): void;
  reset(): void;
  /** Resolves once the last update has been played out. */
  settled(): Promise<void>;
}

/** Plays a recording's patches and cues. It runs no rules, so it plays whatever they have since become. */
export class Playback extends Playhead {
  readonly #steps: readonly Step[];
  readonly #screen: Screen;
  /** Goes up whenever the next step, if one is awaited, is no longer wanted. */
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
      // Any faster, and each step cuts the last one's animation short.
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
    const recent = this.#steps.slice(Math.max(0, place + 1 - STEPS_RETOLD), place + 1);
    this.#screen.reset();
    this.#screen.show({ patch: wholeViewAt(this.#steps, place), cues: recent.flatMap(({ cues }) => cues) });
  }
}
