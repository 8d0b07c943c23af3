import type { EdgeTable } from './edge-table';

/** In the background, other work gets its turn after this long. */
const SLICE_MS = 8;

/** Data that is worked out from an edge table, all at once or in the background. */
export class Preparation<Data> {
  /** The time that the work has taken so far. */
  milliseconds = 0;
  #data: Data | null = null;
  #background: Promise<boolean> | null = null;
  #isAbandoned = false;
  readonly #table: EdgeTable;
  readonly #version: number;
  readonly #variant: readonly unknown[];
  readonly #steps: Iterator<void, Data>;

  /** `variant` lists everything else that the data depends on. */
  constructor(table: EdgeTable, variant: readonly unknown[], steps: Iterator<void, Data>) {
    this.#table = table;
    this.#version = table.version;
    this.#variant = variant;
    this.#steps = steps;
  }

  get isReady(): boolean {
    return this.#data !== null;
  }

  /** Whether this is for the table as it is now, and for this variant. */
  suits(variant: readonly unknown[]): boolean {
    const isSame = variant.every((part, place) => part === this.#variant[place]);
    return isSame && !this.#isAbandoned && this.#version === this.#table.version;
  }

  abandon(): void {
    this.#isAbandoned = true;
  }

  finish(): Data {
    while (this.#data === null) this.#step();
    return this.#data;
  }

  /** Resolves to false if the table changes first, or the work is abandoned. */
  finishInBackground(delayMs = 0): Promise<boolean> {
    this.#background ??= this.#workInSlices(delayMs);
    return this.#background;
  }

  async #workInSlices(delayMs: number): Promise<boolean> {
    for (let pause = delayMs; !this.isReady; pause = 0) {
      await new Promise((resolve) => setTimeout(resolve, pause));
      if (!this.suits(this.#variant)) return false;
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
