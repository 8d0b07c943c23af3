/** Past this many boxes, later ones are not kept clear of. A workshop map can hold thousands of figures. */
const MOST_BOXES = 96;
/** The shifts that are tried, as shares of the leash. */
const STEPS = [0, -0.25, 0.25, -0.5, 0.5, -0.75, 0.75, -1, 1];
/** What a shift costs, for each unit squared, against a unit of area that is covered. */
const STRAYING = 0.06;

/** Moves each new box a little, to where it covers least of those placed before it. */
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
    if (this.#length === boxes.length) return;
    let least = Infinity;
    for (const down of STEPS) {
      for (const across of STEPS) {
        const straying = STRAYING * leash * leash * (across * across + down * down);
        if (straying >= least) continue;
        const cost = straying + this.#covered(x + across * leash, y + down * leash, halfWidth, halfHeight);
        if (cost >= least) continue;
        least = cost;
        this.shiftX = across * leash;
        this.shiftY = down * leash;
      }
    }
    boxes[this.#length++] = x + this.shiftX;
    boxes[this.#length++] = y + this.shiftY;
    boxes[this.#length++] = halfWidth;
    boxes[this.#length++] = halfHeight;
  }

  #covered(x: number, y: number, halfWidth: number, halfHeight: number): number {
    const boxes = this.#boxes;
    let area = 0;
    for (let at = 0; at < this.#length; at += 4)
      area +=
        overlap(x - boxes[at], halfWidth, boxes[at + 2]) *
        overlap(y - boxes[at + 1], halfHeight, boxes[at + 3]);
    return area;
  }
}

/** The length that two spans share, from the distance between their middles and their half lengths. */
function overlap(apart: number, half: number, otherHalf: number): number {
  return Math.max(0, Math.min(half + otherHalf - Math.abs(apart), 2 * half, 2 * otherHalf));
}
