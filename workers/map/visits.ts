const LAST_STAMP = 255;

/** The cells that one flood has visited. Each flood takes a new stamp, so that it need not clear the whole map. */
export class Visits {
  readonly #stamps: Uint8Array;
  #stamp = 0;

  constructor(cells: number) {
    this.#stamps = new Uint8Array(cells);
  }

  /** Forgets all earlier visits. */
  begin(): void {
    if (this.#stamp === LAST_STAMP) this.#stamps.fill(0);
    this.#stamp = (this.#stamp % LAST_STAMP) + 1;
  }

  has(cell: number): boolean {
    return this.#stamps[cell] === this.#stamp;
  }

  add(cell: number): void {
    this.#stamps[cell] = this.#stamp;
  }
}
