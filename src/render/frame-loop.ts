/** Without anti-aliasing, a picture that has stood still this long is drawn once more, finer. */
const STILL_MILLISECONDS = 400;
/** A slow adapter rests this long between frames of what never ends, or it would take the whole processor. */
const BREATHER_MILLISECONDS = 250;

export interface FrameRequest {
  /** Since the last frame, or since the change that ended a pause. */
  readonly milliseconds: number;
  readonly followsFrame: boolean;
  /** If nothing is moving, this frame should be the fine one. */
  readonly wantsStill: boolean;
}

export interface FrameReport {
  /** All that is in view was drawn. */
  readonly complete: boolean;
  readonly moving: boolean;
  /** Something moves that never comes to rest, such as a flame or an orbit. */
  readonly endless: boolean;
  /** The picture would gain from being drawn again as a still. */
  readonly rough: boolean;
  /** The adapter must finish it before the next, or would fall ever further behind the page. */
  readonly slow: boolean;
}

export interface Painter {
  /** Null when there is nothing to draw with. The loop then waits for the next `redraw`. */
  paint(request: FrameRequest): FrameReport | null;
  finished(): Promise<unknown>;
}

/** Draws only while there is cause. Browsers run no animation frames in a hidden tab, so nothing is drawn there. */
export class FrameLoop {
  readonly #painter: Painter;
  readonly #awaitingFrame: (() => void)[] = [];
  readonly #awaitingRest: (() => void)[] = [];
  #wanted = false;
  /** A frame has been asked for, or the adapter is still at work on one. */
  #underWay = false;
  #followsFrame = false;
  #stopped = false;
  #clock = 0;
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(painter: Painter) {
    this.#painter = painter;
  }

  redraw(): void {
    if (!this.#wanted) this.#clock = performance.now();
    this.#carryOn();
  }

  drawn(): Promise<void> {
    return this.#join(this.#awaitingFrame);
  }

  settled(): Promise<void> {
    return this.#join(this.#awaitingRest);
  }

  /** For good. Nobody is left waiting. */
  stop(): void {
    this.#stopped = true;
    for (const resolve of this.#takeWaiters(true)) resolve();
  }

  #join(waiters: (() => void)[]): Promise<void> {
    if (this.#stopped) return Promise.resolve();
    this.redraw();
    return new Promise((resolve) => waiters.push(resolve));
  }

  #takeWaiters(atRest: boolean): (() => void)[] {
    return [...this.#awaitingFrame.splice(0), ...(atRest ? this.#awaitingRest.splice(0) : [])];
  }

  /** Asks for a frame, and leaves the clock running. */
  #carryOn(): void {
    clearTimeout(this.#pause);
    this.#wanted = true;
    this.#schedule();
  }

  #schedule(): void {
    if (this.#underWay || !this.#wanted || this.#stopped) return;
    this.#underWay = true;
    requestAnimationFrame(this.#frame);
  }

  readonly #frame = async (): Promise<void> => {
    const milliseconds = performance.now() - this.#clock;
    this.#clock += milliseconds;
    const wantsStill = this.#awaitingRest.length > 0;
    const report = this.#painter.paint({ milliseconds, followsFrame: this.#followsFrame, wantsStill });
    this.#wanted = this.#followsFrame = report !== null && callsForAnother(report);

    if (report?.complete && (this.#awaitingFrame.length > 0 || (wantsStill && !report.moving))) {
      const waiters = this.#takeWaiters(wantsStill && !report.moving);
      await this.#painter.finished();
      for (const resolve of waiters) resolve();
    } else if (report?.slow) {
      await this.#painter.finished();
    }
    // One who began to wait during the frame is owed another.
    this.#wanted ||= report !== null && this.#awaitingRest.length > 0;
    this.#underWay = false;
    if (this.#wanted) this.#schedule();
    else if (report?.endless) this.#pause = setTimeout(() => this.#carryOn(), BREATHER_MILLISECONDS);
    else if (report?.rough) this.#pause = setTimeout(() => this.settled(), STILL_MILLISECONDS);
  };
}

function callsForAnother({ complete, moving, endless, slow }: FrameReport): boolean {
  return !complete || moving || (endless && !slow);
}
