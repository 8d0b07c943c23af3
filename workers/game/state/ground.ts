import { type CellChanges, type Cells, LAYERS, NO_CHANGES, terrainOf } from '../../../src/shared/grid/cells';
import { SLOPE_COST } from '../../../src/shared/grid/steps';
import { groundCost, type StepRule } from '../../map/movement';
import { StepTable } from '../../map/step-table';
import { Visits } from '../../map/visits';
import { Search } from '../../search/search';
import { DistanceField } from './distance-field';

/** Whether a mover is stopped by cliffs, or scales them as if they were slopes. */
export type Footing = 'walking' | 'scaling';

const STEP_RULES: Readonly<Record<Footing, StepRule>> = {
  walking: groundCost,
  scaling: (from, to, direction) => groundCost(from, to, direction, SLOPE_COST),
};

const FOG_BITS = LAYERS.fog.mask << LAYERS.fog.shift;

interface Ways {
  readonly table: StepTable;
  readonly search: Search;
  field?: DistanceField;
}

/** A map's cells, with the search tables and checksum that derive from them. A change updates only the cells it affects. */
export class Ground {
  readonly cells: Cells;
  /** Scratch space for the hero's looks. */
  readonly visits: Visits;
  readonly #restless = new Set<number>();
  #restlessInOrder: readonly number[] | undefined;
  readonly #ways: Partial<Record<Footing, Ways>> = {};
  /** The old word of each cell that the step tables have not been updated for. Most changes are undone before any search. */
  readonly #unpriced = new Map<number, number>();
  /** Each change that has not been taken or undone, as the cell and then its earlier word. */
  readonly #journal: number[] = [];
  #checksum = 0;

  constructor(cells: Cells) {
    this.cells = cells;
    this.visits = new Visits(cells.words.length);
    const { words } = cells;
    for (let cell = 0; cell < words.length; cell++) {
      this.#checksum ^= scramble(cell, words[cell]);
      if (terrainOf(words[cell]).restless) this.#restless.add(cell);
    }
  }

  /** The cells whose terrain can move or change, in cell order. */
  get restless(): readonly number[] {
    this.#restlessInOrder ??= [...this.#restless].sort((first, second) => first - second);
    return this.#restlessInOrder;
  }

  /** Stands for all the words in the state hash. */
  get checksum(): number {
    return this.#checksum;
  }

  search(footing: Footing): Search {
    return this.#waysFor(footing).search;
  }

  field(footing: Footing): DistanceField {
    const ways = this.#waysFor(footing);
    ways.field ??= new DistanceField(ways.table);
    return ways.field;
  }

  set(cell: number, word: number): void {
    const before = this.cells.words[cell];
    if (word === before) return;
    this.#journal.push(cell, before);
    this.#write(cell, word);
  }

  /** What differs since the last call, in cell order. */
  takeChanges(): CellChanges {
    const changes = this.#changesSince(0);
    this.#journal.length = 0;
    return changes;
  }

  /** What `work` changes. */
  changesBy(work: () => void): CellChanges {
    const start = this.#journal.length;
    work();
    return this.#changesSince(start);
  }

  /** Takes back whatever `work` does to the ground, which spares a preview from copying the map. */
  tentatively<Outcome>(work: () => Outcome): Outcome {
    const journal = this.#journal;
    const start = journal.length;
    try {
      return work();
    } finally {
      while (journal.length > start) {
        const word = journal.pop() as number;
        this.#write(journal.pop() as number, word);
      }
    }
  }

  #changesSince(start: number): CellChanges {
    const journal = this.#journal;
    if (journal.length === start) return NO_CHANGES;
    const { words } = this.cells;
    const earliest = new Map<number, number>();
    for (let index = journal.length - 2; index >= start; index -= 2)
      earliest.set(journal[index], journal[index + 1]);
    const cells = [...earliest.keys()].filter((cell) => words[cell] !== earliest.get(cell));
    cells.sort((first, second) => first - second);
    return { cells, words: cells.map((cell) => words[cell]) };
  }

  #write(cell: number, word: number): void {
    const before = this.cells.words[cell];
    this.cells.words[cell] = word;
    this.#checksum ^= scramble(cell, before) ^ scramble(cell, word);
    if (sameGround(word, before)) return;
    const { restless } = terrainOf(word);
    if (restless !== terrainOf(before).restless) {
      if (restless) this.#restless.add(cell);
      else this.#restless.delete(cell);
      this.#restlessInOrder = undefined;
    }
    const priced = this.#unpriced.get(cell) ?? before;
    if (sameGround(word, priced)) this.#unpriced.delete(cell);
    else this.#unpriced.set(cell, priced);
  }

  #waysFor(footing: Footing): Ways {
    if (this.#unpriced.size > 0) this.#reprice();
    let ways = this.#ways[footing];
    if (!ways) {
      const table = new StepTable(this.cells, STEP_RULES[footing]);
      ways = { table, search: new Search(table) };
      this.#ways[footing] = ways;
    }
    return ways;
  }

  #reprice(): void {
    for (const { table, field } of Object.values(this.#ways)) {
      table.update(this.#unpriced.keys());
      field?.forget();
    }
    this.#unpriced.clear();
  }
}

/** Whether two words differ in nothing but fog. */
function sameGround(first: number, second: number): boolean {
  return ((first ^ second) & ~FOG_BITS) === 0;
}

/** The multipliers are odd and otherwise arbitrary. */
function scramble(cell: number, word: number): number {
  const mixed = Math.imul(Math.imul(cell + 1, 0x9e3779b1) ^ word, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
}
