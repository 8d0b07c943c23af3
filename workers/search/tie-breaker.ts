import { type Lattice, xOf, yOf } from './lattice';

/** Of paths that cost the same, prefers the one nearest to the straight line from start to goal. */
export class TieBreaker {
  // These start as 0 for speed, as in `Estimate`.
  readonly #alongX: number = 0;
  readonly #alongY: number = 0;
  readonly #origin: number = 0;
  /** Two step directions lie either side of the line. Below this value of `#cross`, the clockwise one ends nearer it. */
  readonly #threshold: number = 0;
  /** -1 if those two are the last direction and direction 0, so that the clockwise one has the lower number. */
  readonly #sign: number = 1;

  constructor(lattice: Lattice, start: number, goal: number) {
    const startY = yOf(lattice, start);
    const startX = xOf(lattice, start, startY);
    const goalY = yOf(lattice, goal);
    this.#alongX = xOf(lattice, goal, goalY) - startX;
    this.#alongY = goalY - startY;
    this.#origin = this.#cross(startX, startY);

    const { directions, stepX, stepY } = lattice;
    let before = this.#cross(stepX[directions - 1], stepY[directions - 1]);
    for (let direction = 0; direction < directions; direction++) {
      const side = this.#cross(stepX[direction], stepY[direction]);
      if (before < 0 && side >= 0) {
        this.#threshold = this.#origin - ((before + side) >> 1);
        this.#sign = direction === 0 ? -1 : 1;
        return;
      }
      before = side;
    }
  }

  /** Proportional to the distance from the line. */
  distance(x: number, y: number): number {
    return Math.abs(this.#cross(x, y) - this.#origin);
  }

  /** Whether to queue neighbours from direction 0 up. The one nearer the line must go last, as the newest wins ties. */
  queuesAscending(x: number, y: number): boolean {
    return Math.imul(this.#cross(x, y) - this.#threshold, this.#sign) < 0;
  }

  #cross(x: number, y: number): number {
    return (Math.imul(this.#alongX, y) - Math.imul(this.#alongY, x)) | 0;
  }
}
