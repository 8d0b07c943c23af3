/** Without anti-aliasing, a picture that has stood still this long is drawn once more, finer. */
const STILL_MILLISECONDS = 400;
/**
 * The pause between frames of idle motion: about 30 a second, and fewer where the processor draws them.
 * A frame then waits for the screen's next refresh, so the pause is shorter than a thirtieth of a second.
 */
const IDLE_PAUSE_MILLISECONDS = { hardware: 29, software: 250 };
/** Idle motion stops this long after the last change, to spare the battery. */
const IDLE_LIMIT_MILLISECONDS = 50_000;

export interface FrameRequest {
  /** Since the last frame, or since the change that ended a pause. */
  readonly milliseconds: number;
  /** There was no pause since the last frame, so `milliseconds` measures that frame's cost. */
  readonly followsFrame: boolean;
  /** If nothing is moving, draw this frame at the higher resolution of a still. */
  readonly wantsStill: boolean;
  /** False once nothing has changed for so long that idle motion should stop. */
  readonly mayIdle: boolean;
}

export interface FrameReport {
  /** All that is in view was drawn. */
  readonly complete: boolean;
  readonly moving: boolean;
  /** There is idle motion, such as a flame or an orbit, which never ends by itself. */
  readonly idling: boolean;
  /** The picture would gain from being drawn again as a still. */
  readonly rough: boolean;
  /** The adapter is software, so each frame must finish before the next is queued. */
  readonly slow: boolean;
}

export interface Painter {
  /** Null when there is nothing to draw with. The loop then waits for the next `redraw`. */
  paint(request: FrameRequest): FrameReport | null;
  finished(): Promise<unknown>;
}

/** Draws only when something has changed or is moving. Browsers run no animation frames in a hidden tab, so nothing is drawn there. */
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
  #changedAt = 0;
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(painter: Painter) {
    this.#painter = painter;
  }

  redraw(): void {
    this.#changedAt = performance.now();
    this.#wake();
  }

  drawn(): Promise<void> {
    return this.#join(this.#awaitingFrame);
  }

  settled(): Promise<void> {
    return this.#join(this.#awaitingRest);
  }

  /** Stops for good, and resolves every pending `drawn` and `settled`. */
  stop(): void {
    this.#stopped = true;
    for (const resolve of this.#takeWaiters(true)) resolve();
  }

  #join(waiters: (() => void)[]): Promise<void> {
    if (this.#stopped) return Promise.resolve();
    this.#wake();
    return new Promise((resolve) => waiters.push(resolve));
  }

  #takeWaiters(atRest: boolean): (() => void)[] {
    return [...this.#awaitingFrame.splice(0), ...(atRest ? this.#awaitingRest.splice(0) : [])];
  }

  /** Asks for a frame, whose time does not include the pause before it. */
  #wake(): void {
    if (!this.#wanted) this.#clock = performance.now();
    this.#carryOn();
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
    const mayIdle = this.#clock - this.#changedAt < IDLE_LIMIT_MILLISECONDS;
    const report = this.#painter.paint({
      milliseconds,
      followsFrame: this.#followsFrame,
      wantsStill,
      mayIdle,
    });
    this.#wanted = this.#followsFrame = report !== null && (!report.complete || report.moving);

    if (report?.complete && (this.#awaitingFrame.length > 0 || (wantsStill && !report.moving))) {
      const waiters = this.#takeWaiters(wantsStill && !report.moving);
      await this.#painter.finished();
      for (const resolve of waiters) resolve();
    } else if (report?.slow) {
      await this.#painter.finished();
    }
    // A call of `settled` made during this frame needs another frame to resolve it.
    this.#wanted ||= report !== null && this.#awaitingRest.length > 0;
    this.#underWay = false;
    const idlePause = IDLE_PAUSE_MILLISECONDS[report?.slow ? 'software' : 'hardware'];
    if (this.#wanted) this.#schedule();
    else if (report?.idling) this.#pause = setTimeout(() => this.#carryOn(), idlePause);
    else if (report?.rough) this.#pause = setTimeout(() => this.settled(), STILL_MILLISECONDS);
  };
}
