import { type Cells, LAYERS, layerOf } from '../../src/shared/grid/cells';
import type { Level } from '../../src/shared/grid/level';
import type { MapPatch, MapStatus, WorkshopUnit } from '../../src/shared/protocol/workshop';
import { StepTable } from '../map/step-table';
import { Planner } from '../search/planner';

/** The values that one stroke replaced. Undo and redo both swap them with the current ones. */
interface HistoryEntry {
  readonly cells: Int32Array;
  readonly words: Uint32Array;
  readonly units: readonly WorkshopUnit[];
  readonly isEdit: boolean;
}

/** A map with its undo history. Every change to a cell goes through `setWord`, which records it. */
export class EditedMap {
  readonly cells: Cells;
  /** In the order of their ids. A change replaces the list, so that the history can keep the old one. */
  units: readonly WorkshopUnit[];
  /** The level's other fields, such as its region, which are outside the undo history. */
  settings: Omit<Level, 'cells' | 'units'>;
  /** It has edits that its history does not hold. */
  #hasOtherEdits: boolean;
  /** The cells of the last list of units that was asked about. */
  #occupied: { units: readonly WorkshopUnit[]; cells: number[] } | null = null;
  /** Twice the number of roads. */
  #roadEnds = 0;
  #table: StepTable | null = null;
  #planner: Planner | null = null;

  readonly #done: HistoryEntry[] = [];
  #undone: HistoryEntry[] = [];
  #wordsBefore = new Map<number, number>();
  #unitsBefore: readonly WorkshopUnit[];
  readonly #unsentCells = new Set<number>();
  #sentUnits: readonly WorkshopUnit[];

  /** `cameEdited` marks a map whose edits were made before its history begins. */
  constructor({ cells, units, ...settings }: Level, cameEdited = false) {
    this.settings = settings;
    this.#hasOtherEdits = cameEdited;
    this.cells = cells;
    this.units = units.map((placement, id) => ({ ...placement, id }));
    this.#unitsBefore = this.units;
    this.#sentUnits = this.units;
    for (let cell = 0; cell < cells.words.length; cell++) this.#roadEnds += roadEndsOf(cells.words[cell]);
  }

  /** Built on first use, so that a new map is on screen sooner. */
  get planner(): Planner {
    this.#table ??= new StepTable(this.cells);
    this.#planner ??= new Planner(this.#table);
    return this.#planner;
  }

  /** Its cells are not a copy. */
  get level(): Level {
    return {
      ...this.settings,
      cells: this.cells,
      units: this.units.map(({ id: _id, ...placement }) => placement),
    };
  }

  get status(): MapStatus {
    return {
      canUndo: this.#done.length > 0,
      canRedo: this.#undone.length > 0,
      goalTurns: this.settings.goal?.turns,
      isEdited: this.#hasOtherEdits || this.#wordsBefore.size > 0 || this.#done.some(({ isEdit }) => isEdit),
    };
  }

  get roadCount(): number {
    return this.#roadEnds / 2;
  }

  /** The same list until the units change, since what is prepared for a search is checked against it. */
  get occupied(): readonly number[] {
    if (this.#occupied?.units !== this.units)
      this.#occupied = { units: this.units, cells: this.units.map(({ cell }) => cell) };
    return this.#occupied.cells;
  }

  wordBeforeStroke(cell: number): number {
    return this.#wordsBefore.get(cell) ?? this.cells.words[cell];
  }

  setWord(cell: number, word: number): void {
    const old = this.cells.words[cell];
    if (word === old) return;
    if (!this.#wordsBefore.has(cell)) this.#wordsBefore.set(cell, old);
    this.#roadEnds += roadEndsOf(word) - roadEndsOf(old);
    this.cells.words[cell] = word;
    this.#unsentCells.add(cell);
  }

  setGoal(goal: Level['goal']): void {
    this.settings = { ...this.settings, goal };
    this.#hasOtherEdits = true;
  }

  /** Makes the changes since the last call one step of the history. A step need not count as an edit. */
  endStroke(isEdit = true): void {
    if (this.#wordsBefore.size === 0 && this.#unitsBefore === this.units) return;
    this.#done.push(this.#takeEntry(isEdit));
    this.#undone = [];
  }

  undo(): void {
    this.endStroke();
    this.#restore(this.#done, this.#undone);
  }

  redo(): void {
    this.endStroke();
    this.#restore(this.#undone, this.#done);
  }

  /** What has changed since the last patch. Also brings the search's costs up to date. */
  takePatch(): MapPatch {
    const cells = [...this.#unsentCells];
    const units = this.units === this.#sentUnits ? undefined : this.units;
    this.#unsentCells.clear();
    this.#sentUnits = this.units;
    this.#table?.update(cells);
    return {
      cells: { cells, words: cells.map((cell) => this.cells.words[cell]) },
      units,
      status: this.status,
    };
  }

  #restore(from: HistoryEntry[], to: HistoryEntry[]): void {
    const entry = from.pop();
    if (!entry) return;
    for (const [index, cell] of entry.cells.entries()) this.setWord(cell, entry.words[index]);
    this.units = entry.units;
    to.push(this.#takeEntry(entry.isEdit));
  }

  #takeEntry(isEdit: boolean): HistoryEntry {
    const [words, units] = [this.#wordsBefore, this.#unitsBefore];
    this.#wordsBefore = new Map();
    this.#unitsBefore = this.units;
    return { cells: Int32Array.from(words.keys()), words: Uint32Array.from(words.values()), units, isEdit };
  }
}

function roadEndsOf(word: number): number {
  let count = 0;
  for (let roads = layerOf(word, LAYERS.roads); roads !== 0; roads >>= 1) count += roads & 1;
  return count;
}
