import { cellAt, cellCount, coordinatesOf, type Grid, NO_CELL } from '../../../src/shared/grid/grid';

export const CLEAR = 0;
export const BESIDE_UNIT = 1;
export const OCCUPIED = 2;

/**
 * Where the units are. Unlike a wall, a unit lets a diagonal pass its corner, so the methods that skip over
 * open ground stop at every cell beside one, and look in all directions from there.
 */
export class UnitMarks {
  readonly marks: Uint8Array;
  /** Goes up whenever the marks change. */
  version = 0;
  readonly #grid: Grid;
  #occupied: readonly number[] = [];

  constructor(grid: Grid) {
    this.#grid = grid;
    this.marks = new Uint8Array(cellCount(grid));
  }

  place(occupied: readonly number[]): void {
    const before = this.#occupied;
    if (occupied.length === before.length && occupied.every((cell, index) => cell === before[index])) return;
    for (const cell of before) this.#markAround(cell, CLEAR);
    for (const cell of occupied) this.#markAround(cell, BESIDE_UNIT);
    for (const cell of occupied) this.marks[cell] = OCCUPIED;
    this.#occupied = [...occupied];
    this.version++;
  }

  #markAround(middle: number, mark: number): void {
    const [column, row] = coordinatesOf(this.#grid, middle);
    for (let place = 0; place < 9; place++) {
      const cell = cellAt(this.#grid, column + (place % 3) - 1, row + Math.floor(place / 3) - 1);
      if (cell !== NO_CELL) this.marks[cell] = mark;
    }
  }
}
