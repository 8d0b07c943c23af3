/** Past this many boxes, later ones are not kept clear of. A workshop map can hold thousands of figures. */
const MOST_BOXES = 96;
const ROUNDS = 3;

/** Moves each new box the least way that clears those placed before it. It allocates nothing. */
export class Spacing {
  /** How far the last box was moved. */
  shiftX = 0;
  shiftY = 0;
  /** A middle and a half size each. */
  readonly #boxes = new Float32Array(4 * MOST_BOXES);
  #length = 0;

  clear(): void {
    this.#length = 0;
  }

  /** A box is never moved further than `leash` along either axis, or it would seem to belong to something else. */
  place(x: number, y: number, halfWidth: number, halfHeight: number, leash: number): void {
    const boxes = this.#boxes;
    this.shiftX = this.shiftY = 0;
    for (let round = 0; round < ROUNDS; round++) {
      for (let at = 0; at < this.#length; at += 4) {
        const across = x + this.shiftX - boxes[at];
        const down = y + this.shiftY - boxes[at + 1];
        const overlapX = halfWidth + boxes[at + 2] - Math.abs(across);
        const overlapY = halfHeight + boxes[at + 3] - Math.abs(down);
        if (overlapX <= 0 || overlapY <= 0) continue;
        if (overlapX < overlapY)
          this.shiftX = within(this.shiftX + (across < 0 ? -overlapX : overlapX), leash);
        else this.shiftY = within(this.shiftY + (down <= 0 ? -overlapY : overlapY), leash);
      }
    }
    if (this.#length === boxes.length) return;
    boxes[this.#length++] = x + this.shiftX;
    boxes[this.#length++] = y + this.shiftY;
    boxes[this.#length++] = halfWidth;
    boxes[this.#length++] = halfHeight;
  }
}

function within(value: number, limit: number): number {
  return Math.min(Math.max(value, -limit), limit);
}
