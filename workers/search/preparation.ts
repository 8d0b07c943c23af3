/** In the background, other work gets its turn after this long. */
const SLICE_MS = 8;

/** Data that is worked out in steps, all at once or in the background. */
export class Preparation<Data> {
  /** The time that the work has taken so far. */
  milliseconds = 0;
  #data: Data | null = null;
  #background: Promise<boolean> | null = null;
  readonly inputs: readonly unknown[];
  readonly isWanted: () => boolean;
  readonly #steps: Iterator<void, Data>;

  constructor(inputs: readonly unknown[], steps: Iterator<void, Data>, isWanted: () => boolean) {
    this.inputs = inputs;
    this.#steps = steps;
    this.isWanted = isWanted;
  }

  get isReady(): boolean {
    return this.#data !== null;
  }

  finish(): Data {
    while (this.#data === null) this.#step();
    return this.#data;
  }

  /** Resolves to false if the data stops being wanted first. */
  finishInBackground(delayMs = 0): Promise<boolean> {
    this.#background ??= this.#workInSlices(delayMs);
    return this.#background;
  }

  async #workInSlices(delayMs: number): Promise<boolean> {
    for (let pause = delayMs; !this.isReady; pause = 0) {
      await new Promise((resolve) => setTimeout(resolve, pause));
      if (!this.isWanted()) return false;
      for (const end = this.milliseconds + SLICE_MS; !this.isReady && this.milliseconds < end; ) this.#step();
    }
    return true;
  }

  #step(): void {
    const began = performance.now();
    const step = this.#steps.next();
    this.milliseconds += performance.now() - began;
    if (step.done) this.#data = step.value;
  }
}
