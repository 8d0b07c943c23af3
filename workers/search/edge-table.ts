import { cellCount, type Grid } from '../../src/shared/grid/grid';
import { type Lattice, latticeOf } from './lattice';

/** The entry of a step that cannot be taken. Steps off the map must have it: the search tests no bounds. */
export const CLOSED = 0;
/** On squares an entry names the kind of step, because their costs do not fit in it. */
export const STRAIGHT = 1;
export const DIAGONAL = 2;
/** Six entries of five bits fit in one word. */
export const ENTRY_VALUES = 32;

/** These hold for every map of squares, which spares counting its entries. */
const ON_SQUARES: EdgeBounds = { least: STRAIGHT, greatest: DIAGONAL, commonDivisor: 1 };

/** The cost of each step out of each cell: all that the search knows of a map. */
export class EdgeTable {
  readonly lattice: Lattice;
  /** A word a cell, with an entry of `entryBits` for each direction, the first lowest. */
  readonly edges: Int32Array;
  readonly entryBits: number;
  /** Goes up with every change, so that what was prepared from the table can be seen to be stale. */
  version = 0;
  /** How many edges hold each value, so that `bounds` can follow an edit without scanning the map. */
  readonly #tally = new Int32Array(ENTRY_VALUES);
  #bounds: EdgeBounds | null = null;

  constructor(grid: Grid) {
    this.lattice = latticeOf(grid);
    this.edges = new Int32Array(cellCount(grid));
    this.entryBits = Math.floor(32 / this.lattice.directions);
    if (grid.shape === 'square') this.#bounds = ON_SQUARES;
  }

  get(cell: number, direction: number): number {
    return (this.edges[cell] >> (direction * this.entryBits)) & ((1 << this.entryBits) - 1);
  }

  /** Replaces all of a cell's entries, packed as in `edges`. */
  setExits(cell: number, exits: number): void {
    if (exits === this.edges[cell]) return;
    if (this.#bounds !== ON_SQUARES) {
      this.#count(exits, 1);
      this.#count(this.edges[cell], -1);
      this.#bounds = null;
    }
    this.edges[cell] = exits;
    this.version++;
  }

  get bounds(): EdgeBounds {
    this.#bounds ??= boundsOf(this.#tally);
    return this.#bounds;
  }

  #count(exits: number, change: number): void {
    const { entryBits } = this;
    for (let rest = exits; rest !== 0; rest >>= entryBits)
      this.#tally[rest & ((1 << entryBits) - 1)] += change;
  }
}

/** Of the entries of all open edges. */
export interface EdgeBounds {
  readonly least: number;
  readonly greatest: number;
  readonly commonDivisor: number;
}

function boundsOf(tally: Int32Array): EdgeBounds {
  let least = 0;
  let greatest = 0;
  let divisor = 0;
  for (let entry = CLOSED + 1; entry < ENTRY_VALUES; entry++) {
    if (tally[entry] === 0) continue;
    least ||= entry;
    greatest = entry;
    divisor = greatestCommonDivisor(entry, divisor);
  }
  return { least: least || 1, greatest: greatest || 1, commonDivisor: divisor || 1 };
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
