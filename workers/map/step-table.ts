import type { Cells } from '../../src/shared/cells';
import { NO_CELL, rowOf } from '../../src/shared/grid';
import { CLOSED, DIAGONAL, EdgeTable, STRAIGHT } from '../search/edge-table';
import { cellOf, stepFrom, xOf, yOf } from '../search/lattice';
import { groundCost, isWalkableWord, type StepRule } from './movement';

const ROCK_WORD = 0;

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
    const { words, columns, rows, shape } = this.#cells;
    const row = rowOf(lattice, cell);
    const column = cell - row * columns;
    const isInland = row > 0 && row < rows - 1 && column > 0 && column < columns - 1;
    for (let direction = 0; direction < lattice.directions; direction++) {
      const to = isInland ? stepFrom(lattice, cell, row, direction) : this.#neighbour(cell, direction);
      if (to === NO_CELL) continue;
      const entry =
        shape === 'hex'
          ? this.#rule(words[cell], words[to], direction)
          : this.#squareEntry(cell, to, direction);
      this.set(cell, direction, entry);
    }
  }

  #squareEntry(from: number, to: number, direction: number): number {
    const { words } = this.#cells;
    if (!isWalkableWord(words[from]) || !isWalkableWord(words[to])) return CLOSED;
    if (direction % 2 === 0) return STRAIGHT;
    const across = this.lattice.stepX[direction];
    return isWalkableWord(words[from + across]) && isWalkableWord(words[to - across]) ? DIAGONAL : CLOSED;
  }

  #neighbour(cell: number, direction: number): number {
    const { lattice } = this;
    const y = yOf(lattice, cell);
    return cellOf(lattice, xOf(lattice, cell, y) + lattice.stepX[direction], y + lattice.stepY[direction]);
  }
}
