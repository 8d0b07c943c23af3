import { type Lattice, xOf, yOf } from './lattice';

/** The straight line from start to goal, which settles ties between paths of equal cost. */
export class TieBreaker {
  readonly #lattice: Lattice;
  #alongX = 0;
  #alongY = 0;
  #origin = 0;
  /** Left of this, the more clockwise of the two steps that flank the line ends nearer to it. */
  #watershed = 0;
  /** -1 where that step is direction 0 and its partner the last, so that their numbers run the other way. */
  #sense = 1;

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
  }

  /** Prepares `offersRise` for the line last drawn. */
  findFlanks(): void {
    const { directions, stepX, stepY } = this.#lattice;
    let before = this.#cross(stepX[directions - 1], stepY[directions - 1]);
    for (let direction = 0; direction < directions; direction++) {
      const drift = this.#cross(stepX[direction], stepY[direction]);
      if (before < 0 && drift >= 0) {
        this.#watershed = this.#origin - ((before + drift) >> 1);
        this.#sense = direction === 0 ? -1 : 1;
        return;
      }
      before = drift;
    }
    this.#watershed = 0;
    this.#sense = 1;
  }

  /** In proportion to the distance from the line; positive on its right. */
  drift(x: number, y: number): number {
    return this.#cross(x, y) - this.#origin;
  }

  /** Whether to offer the neighbours in rising order, so that the one nearer the line is newest, and wins a tie. */
  offersRise(x: number, y: number): boolean {
    return Math.imul(this.#cross(x, y) - this.#watershed, this.#sense) < 0;
  }

  #cross(x: number, y: number): number {
    return (Math.imul(this.#alongX, y) - Math.imul(this.#alongY, x)) | 0;
  }
}
