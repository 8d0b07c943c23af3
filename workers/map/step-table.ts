import type { Cells } from '../../src/shared/cells';
import { NO_CELL } from '../../src/shared/grid';
import { CLOSED, DIAGONAL, EdgeTable, ENTRY_VALUES, STRAIGHT } from '../search/edge-table';
import { cellOf, stepFrom, xOf, yOf } from '../search/lattice';
import { areJoinedOnSquares, groundCost, type StepRule } from './movement';

const ROCK_WORD = 0;
/** Three directions in a row: a diagonal is open only with the straight steps on both sides of it. */
const CORNER = 0b111;

/** The edge table of a map under a movement rule. Squares have one rule of their own. */
export class StepTable extends EdgeTable {
  readonly #cells: Cells;
  readonly #rule: StepRule;

  /** Keeps the cells, and reads them again in `update`. No rule may open a step out of rock. */
  constructor(cells: Cells, rule: StepRule = groundCost) {
    super(cells);
    this.#cells = cells;
    this.#rule = rule;
    const { words } = cells;
    for (let cell = 0; cell < words.length; cell++) if (words[cell] !== ROCK_WORD) this.#fill(cell);
  }

  /** Call with the cells whose words have changed. */
  update(changed: Iterable<number>): void {
    for (const cell of changed) {
      this.#fill(cell);
      for (let direction = 0; direction < this.lattice.directions; direction++) {
        const other = this.#neighbour(cell, direction);
        if (other !== NO_CELL) this.#fill(other);
      }
    }
  }

  #fill(cell: number): void {
    const { lattice } = this;
    const row = yOf(lattice, cell);
    const column = cell - row * lattice.columns;
    const isInland = row > 0 && row < lattice.rows - 1 && column > 0 && column < lattice.columns - 1;
    const exits =
      lattice.shape === 'hex' ? this.#hexExits(cell, row, isInland) : this.#squareExits(cell, isInland);
    this.setExits(cell, exits);
  }

  #hexExits(cell: number, row: number, isInland: boolean): number {
    const { lattice, entryBits } = this;
    const { words } = this.#cells;
    let exits = 0;
    for (let direction = 0; direction < lattice.directions; direction++) {
      const to = isInland ? stepFrom(lattice, cell, row, direction) : this.#neighbour(cell, direction);
      const cost = to === NO_CELL ? CLOSED : this.#rule(words[cell], words[to], direction);
      if (cost >= ENTRY_VALUES) throw new Error(`A step cannot cost ${cost}.`);
      exits |= cost << (direction * entryBits);
    }
    return exits;
  }

  #squareExits(cell: number, isInland: boolean): number {
    const { lattice, entryBits } = this;
    const { words } = this.#cells;
    if (!areJoinedOnSquares(words[cell], words[cell])) return 0;
    let open = 0;
    for (let direction = 0; direction < lattice.directions; direction++) {
      const to = isInland ? cell + lattice.offsets[direction] : this.#neighbour(cell, direction);
      if (to !== NO_CELL && areJoinedOnSquares(words[cell], words[to])) open |= 1 << direction;
    }
    // The last diagonal lies between direction 6 and direction 0.
    open |= open << lattice.directions;
    let exits = 0;
    for (let straight = 0; straight < lattice.directions; straight += 2) {
      if ((open >> straight) & 1) exits |= STRAIGHT << (straight * entryBits);
      if (((open >> straight) & CORNER) === CORNER) exits |= DIAGONAL << ((straight + 1) * entryBits);
    }
    return exits;
  }

  #neighbour(cell: number, direction: number): number {
    const { lattice } = this;
    const y = yOf(lattice, cell);
    return cellOf(lattice, xOf(lattice, cell, y) + lattice.stepX[direction], y + lattice.stepY[direction]);
  }
}
