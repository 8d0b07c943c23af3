import { type Lattice, xOf, yOf } from './lattice';

/** The straight line from start to goal, which settles ties between paths of equal cost. */
export class Beeline {
  readonly #lattice: Lattice;
  #alongX = 0;
  #alongY = 0;
  #origin = 0;
  /** The sum of the drifts of the two steps that flank the line. */
  #flankDrift = 0;
  /** Whether those two steps are the last direction and the first. */
  #flanksWrap = false;

  constructor(lattice: Lattice) {
    this.#lattice = lattice;
  }

  draw(start: number, goal: number): void {
    const lattice = this.#lattice;
    const startY = yOf(lattice, start);
    const startX = xOf(lattice, start, startY);
    const goalY = yOf(lattice, goal);
    this.#alongX = xOf(lattice, goal, goalY) - startX;
    this.#alongY = goalY - startY;
    this.#origin = this.#cross(startX, startY);

    // A line of no length has no flanks, and must not inherit the last search's.
    this.#flankDrift = 0;
    this.#flanksWrap = false;
    const { directions, stepX, stepY } = lattice;
    let before = this.#cross(stepX[directions - 1], stepY[directions - 1]);
    for (let direction = 0; direction < directions; direction++) {
      const drift = this.#cross(stepX[direction], stepY[direction]);
      if (before < 0 && drift >= 0) {
        this.#flankDrift = before + drift;
        this.#flanksWrap = direction === 0;
      }
      before = drift;
    }
  }

  /** In proportion to the distance from the line; positive on its right. */
  drift(x: number, y: number): number {
    return this.#cross(x, y) - this.#origin;
  }

  /** Whether to offer the neighbours in rising order, so that the one nearer the line is newest, and wins a tie. */
  offersRise(x: number, y: number): boolean {
    return 2 * this.drift(x, y) + this.#flankDrift < 0 !== this.#flanksWrap;
  }

  #cross(x: number, y: number): number {
    return (Math.imul(this.#alongX, y) - Math.imul(this.#alongY, x)) | 0;
  }
}
