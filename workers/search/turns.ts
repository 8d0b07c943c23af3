// How steps fall into turns. A cost counts all the points of the turns that have ended, spent or lost.

/** A step that does not fit in the points `left` waits for the next turn, and those points are lost. */
export function withLostPoints(price: number, left: number): number {
  // A mask in place of a branch, for speed: it is all ones when the step does not fit.
  return (price + (left & ((left - price) >> 31))) | 0;
}

export function costAfterStep(cost: number, price: number, speed: number): number {
  return cost + withLostPoints(price, speed - (cost % speed));
}

/** The turn, counted from 1, in which a cost is reached. */
export function turnOf(cost: number, speed: number): number {
  return Math.ceil(cost / speed);
}
