import { type Cells, LAYERS, layerOf } from '../../src/shared/grid/cells';
import { NO_CELL } from '../../src/shared/grid/grid';
import { CLOSED, DIAGONAL, EdgeTable, ENTRY_VALUES, STRAIGHT } from '../search/edge-table';
import { cellOf, stepFrom, xOf, yOf } from '../search/lattice';
import { groundCost, isWalkableWord, type StepRule, terrainsJoinedTo } from './movement';

const ROCK_WORD = 0;
/** The bits of a diagonal and of the straight steps on each side of it. It is open only if all three are. */
const CORNER = 0b111;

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
    const isHex = lattice.shape === 'hex';
    this.setExits(cell, isHex ? this.#hexExits(cell, row, isInland) : this.#squareExits(cell, isInland));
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

  #squareExits(cell: number, isInland: boolean): number {
    const { lattice, entryBits } = this;
    const { words } = this.#cells;
    const joined = terrainsJoinedTo(words[cell]);
    if (!joined) return 0;
    let open = 0;
    for (let direction = 0; direction < lattice.directions; direction++) {
      const to = isInland ? cell + lattice.offsets[direction] : this.#neighbour(cell, direction);
      if (to !== NO_CELL) open |= joined[layerOf(words[to], LAYERS.terrain)] << direction;
    }
    // Repeats the bits, because the last diagonal lies between direction 6 and direction 0.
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
