import { type Cells, LAYERS, layerOf } from '../../src/shared/grid/cells';
import { NO_CELL } from '../../src/shared/grid/grid';
import type { Level } from '../../src/shared/grid/level';
import type { MapPatch, MapStatus, WorkshopUnit } from '../../src/shared/protocol/workshop';
import { StepTable } from '../map/step-table';
import { Planner } from '../search/planner';

/** The values that one stroke replaced. Undo and redo both swap them with the current ones. */
interface HistoryEntry {
  readonly cells: Int32Array;
  readonly words: Uint32Array;
  /** By id; null for a unit that was not there. */
  readonly units: ReadonlyMap<number, WorkshopUnit | null>;
  readonly isEdit: boolean;
}

/** A map with its undo history. Every change goes through `setWord` or `setUnit`, which record it. */
export class EditedMap {
  readonly cells: Cells;
  /** The level's other fields, such as its region, which are outside the undo history. */
  settings: Omit<Level, 'cells' | 'units'>;
  /** It has edits that its history does not hold. */
  #hasOtherEdits: boolean;
  readonly #units = new Map<number, WorkshopUnit>();
  readonly #unitsByCell = new Map<number, WorkshopUnit>();
  /** The units' cells, which every search asks for. */
  #occupied: readonly number[] | null = null;
  #nextId: number;
  /** Twice the number of roads. */
  #roadEnds = 0;
  #table: StepTable | null = null;
  #planner: Planner | null = null;

  readonly #done: HistoryEntry[] = [];
  #undone: HistoryEntry[] = [];
  #wordsBefore = new Map<number, number>();
  #unitsBefore = new Map<number, WorkshopUnit | null>();
  readonly #unsentCells = new Set<number>();
  readonly #unsentUnits = new Set<number>();

  /** `cameEdited` marks a map whose edits were made before its history begins. */
  constructor({ cells, units, ...settings }: Level, cameEdited = false) {
    this.settings = settings;
    this.#hasOtherEdits = cameEdited;
    this.cells = cells;
    for (const [id, placement] of units.entries()) this.#store({ ...placement, id });
    this.#nextId = units.length;
    for (let cell = 0; cell < cells.words.length; cell++) this.#roadEnds += roadEndsOf(cells.words[cell]);
  }

  /** Built on first use, so that a new map is on screen sooner. */
  get planner(): Planner {
    this.#table ??= new StepTable(this.cells);
    this.#planner ??= new Planner(this.#table);
    return this.#planner;
  }

  get units(): WorkshopUnit[] {
    return [...this.#units.values()].sort((a, b) => a.id - b.id);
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

  get unitCount(): number {
    return this.#units.size;
  }

  get roadCount(): number {
    return this.#roadEnds / 2;
  }

  unit(id: number): WorkshopUnit | undefined {
    return this.#units.get(id);
  }

  isOccupied(cell: number): boolean {
    return this.#unitsByCell.has(cell);
  }

  cellsOfUnits(except?: number): readonly number[] {
    this.#occupied ??= Array.from(this.#units.values(), ({ cell }) => cell);
    const place = this.#occupied.indexOf(this.#units.get(except ?? -1)?.cell ?? NO_CELL);
    return place < 0 ? this.#occupied : this.#occupied.toSpliced(place, 1);
  }

  newUnitId(): number {
    return this.#nextId++;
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

  /** Null removes it. */
  setUnit(id: number, unit: WorkshopUnit | null): void {
    const old = this.#units.get(id) ?? null;
    if (!this.#unitsBefore.has(id)) this.#unitsBefore.set(id, old);
    if (old) this.#unitsByCell.delete(old.cell);
    if (unit) this.#store(unit);
    else this.#units.delete(id);
    this.#unsentUnits.add(id);
    this.#occupied = null;
  }

  /** Makes the changes since the last call one step of the history. A step need not count as an edit. */
  endStroke(isEdit = true): void {
    if (this.#wordsBefore.size + this.#unitsBefore.size === 0) return;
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
    const ids = [...this.#unsentUnits];
    this.#unsentCells.clear();
    this.#unsentUnits.clear();
    this.#table?.update(cells);
    return {
      cells: { cells, words: cells.map((cell) => this.cells.words[cell]) },
      units: ids.flatMap((id) => this.#units.get(id) ?? []),
      removedUnits: ids.filter((id) => !this.#units.has(id)),
      status: this.status,
    };
  }

  #store(unit: WorkshopUnit): void {
    this.#units.set(unit.id, unit);
    this.#unitsByCell.set(unit.cell, unit);
  }

  #restore(from: HistoryEntry[], to: HistoryEntry[]): void {
    const entry = from.pop();
    if (!entry) return;
    for (const [index, cell] of entry.cells.entries()) this.setWord(cell, entry.words[index]);
    for (const [id, unit] of entry.units) this.setUnit(id, unit);
    to.push(this.#takeEntry(entry.isEdit));
  }

  #takeEntry(isEdit: boolean): HistoryEntry {
    const [words, units] = [this.#wordsBefore, this.#unitsBefore];
    this.#wordsBefore = new Map();
    this.#unitsBefore = new Map();
    return { cells: Int32Array.from(words.keys()), words: Uint32Array.from(words.values()), units, isEdit };
  }
}

function roadEndsOf(word: number): number {
  let count = 0;
  for (let roads = layerOf(word, LAYERS.roads); roads !== 0; roads >>= 1) count += roads & 1;
  return count;
}
