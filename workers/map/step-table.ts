import type { Cells } from '../../src/shared/grid/cells';
import { NO_CELL } from '../../src/shared/grid/grid';
import { CLOSED, EdgeTable, ENTRY_VALUES } from '../search/edge-table';
import { cellOf, stepFrom, xOf, yOf } from '../search/lattice';
import { groundCost, isWalkableWord, type StepRule } from './movement';
import { fillSquares } from './square-steps';

const ROCK_WORD = 0;

/** The edge table of a map under a movement rule. The rule is for hexes, and is not used on squares. */
export class StepTable extends EdgeTable {
  readonly #cells: Cells;
  readonly #rule: StepRule;

  /** Keeps the cells, to read them again in `update`. The rule is asked only about steps out of walkable cells. */
  constructor(cells: Cells, rule: StepRule = groundCost) {
    super(cells);
    this.#cells = cells;
    this.#rule = rule;
    const { words } = cells;
    if (cells.shape === 'square')
      for (let row = 0; row < cells.rows; row++) fillSquares(this, words, row, 0, cells.columns);
    else for (let cell = 0; cell < words.length; cell++) if (words[cell] !== ROCK_WORD) this.#fill(cell);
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
    if (lattice.shape === 'square') fillSquares(this, this.#cells.words, row, column, column + 1);
    else {
      const isInland = row > 0 && row < lattice.rows - 1 && column > 0 && column < lattice.columns - 1;
      this.setExits(cell, this.#hexExits(cell, row, isInland));
    }
  }

  #hexExits(cell: number, row: number, isInland: boolean): number {
    const { lattice, entryBits } = this;
    const { words } = this.#cells;
    if (!isWalkableWord(words[cell])) return 0;
    let exits = 0;
    for (let direction = 0; direction < lattice.directions; direction++) {
      const to = isInland ? stepFrom(lattice, cell, row, direction) : this.#neighbour(cell, direction);
      const cost = to === NO_CELL ? CLOSED : this.#rule(words[cell], words[to], direction);
      if (cost >= ENTRY_VALUES) throw new Error(`A step cannot cost ${cost}.`);
      exits |= cost << (direction * entryBits);
    }
    return exits;
  }

  #neighbour(cell: number, direction: number): number {
    const { lattice } = this;
    const y = yOf(lattice, cell);
    return cellOf(lattice, xOf(lattice, cell, y) + lattice.stepX[direction], y + lattice.stepY[direction]);
  }
}
