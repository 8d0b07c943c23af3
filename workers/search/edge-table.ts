import { cellCount, type Grid } from '../../src/shared/grid';
import { type Lattice, latticeOf } from './lattice';

/** The entry of a step that cannot be taken. Steps off the map must have it: the search tests no bounds. */
export const CLOSED = 0;
/** On squares an entry names the kind of step, because their costs do not fit in a byte. */
export const STRAIGHT = 1;
export const DIAGONAL = 2;
export const ENTRY_VALUES = 256;
/** A cell's entries lie together, eight to a cell, whatever its shape. */
export const EDGE_SHIFT = 3;

/** The cost of each step out of each cell: all that the search knows of a map. */
export class EdgeTable {
  readonly lattice: Lattice;
  readonly entries: Uint8Array;
  /** How many edges hold each value. The bounds below come from it, so they stay exact through edits. */
  readonly #tally = new Int32Array(ENTRY_VALUES);
  #bounds: EdgeBounds | null = null;

  constructor(grid: Grid) {
    this.lattice = latticeOf(grid);
    this.entries = new Uint8Array(cellCount(grid) << EDGE_SHIFT);
  }

  get(cell: number, direction: number): number {
    return this.entries[(cell << EDGE_SHIFT) + direction];
  }

  set(cell: number, direction: number, entry: number): void {
    const index = (cell << EDGE_SHIFT) + direction;
    if (this.entries[index] === entry) return;
    this.#tally[this.entries[index]]--;
    this.#tally[entry]++;
    this.entries[index] = entry;
    this.#bounds = null;
  }

  get bounds(): EdgeBounds {
    this.#bounds ??= boundsOf(this.#tally);
    return this.#bounds;
  }
}

/** What holds for every open edge. */
export interface EdgeBounds {
  readonly least: number;
  readonly greatest: number;
  /** Divides every entry. */
  readonly grain: number;
}

function boundsOf(tally: Int32Array): EdgeBounds {
  let least = 0;
  let greatest = 0;
  let grain = 0;
  for (let entry = CLOSED + 1; entry < ENTRY_VALUES; entry++) {
    if (tally[entry] === 0) continue;
    least ||= entry;
    greatest = entry;
    grain = commonDivisor(entry, grain);
  }
  return { least: least || 1, greatest: greatest || 1, grain: grain || 1 };
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}
