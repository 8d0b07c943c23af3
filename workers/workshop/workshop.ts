import { transfer } from 'comlink';
import { copyCells, createCells, LAYERS, withLayer } from '../../src/shared/cells';
import type { FloorRequest } from '../../src/shared/generator';
import { cellAt, type Grid } from '../../src/shared/grid';
import { checkMapSize, type Level, type ScenarioQuery } from '../../src/shared/level';
import { attempt, attemptAsync, Refusal, type Result } from '../../src/shared/refusal';
import type { SearchMethod } from '../../src/shared/search-method';
import { Terrain } from '../../src/shared/terrain';
import type { Journey } from '../../src/shared/trace';
import type {
  Contestant,
  Edit,
  Growth,
  MapPatch,
  MapView,
  Query,
  Scenario,
  WorkshopService,
} from '../../src/shared/workshop';
import { generateFloor } from '../dungeon/generate';
import { bytesOf, textOf } from '../formats/file';
import { readMap } from '../formats/map-reader';
import { staggeredText } from '../formats/map-text';
import { writeMapInRows } from '../formats/map-writer';
import { isScenario, readScenario } from '../formats/moving-ai';
import { Run } from '../game/run';
import { EditedMap } from './edited-map';
import { applyEdit, NEW_UNIT_FACING } from './edits';
import { recordGrowth } from './growth';
import { compareOn, journeyOn, longestQueryOn, reachOn } from './queries';

/** A map from the moment it is opened. The same object stands for it until it is replaced. */
export interface OpenedMap {
  readonly title: string;
  readonly floor: FloorRequest | null;
  readonly map: EditedMap;
  scenario?: { readonly title: string; readonly queries: readonly ScenarioQuery[] };
}

/** Lighter than bare stone, so that overlays stand out on a new map. */
const PALE_FLOOR = withLayer(Terrain.floor, LAYERS.colour, 2);

/** Where edited maps outlast the page. `requested` stands for the floor that the address names. */
export interface MapKeeper {
  edited(opened: OpenedMap, requested: string): void;
  shown(opened: OpenedMap, requested: string): void;
  /** The edited map that was on show when the page was last at this address. */
  lastShown(requested: string): Promise<OpenedMap | null>;
  take(id: string): Promise<OpenedMap>;
}

const NOTHING_OPEN: Level = { cells: createCells({ shape: 'hex', columns: 1, rows: 1 }), units: [] };

export class Workshop implements WorkshopService {
  #opened: OpenedMap = { title: '', floor: null, map: new EditedMap(NOTHING_OPEN) };
  #setAside: OpenedMap | null = null;
  #replacedEdits = false;
  #comparisons = 0;
  /** The floor that the page's address names, even while a file or a blank map is open in its place. */
  #requested = '';
  readonly #keeper?: MapKeeper;

  constructor(keeper?: MapKeeper) {
    this.#keeper = keeper;
  }

  async resume(request: FloorRequest): Promise<Result<MapView>> {
    const key = keyOf(request);
    if (key === this.#requested) return this.#view();
    const kept = this.#requested === '' && (await this.#keeper?.lastShown(key));
    if (!kept) return this.generate(request);
    this.#requested = key;
    return this.#viewAfter(() => this.#replace(kept));
  }

  async openKept(id: string): Promise<Result<MapView>> {
    const kept = await attemptAsync(async () => this.#keeper?.take(id));
    return kept.ok ? this.#viewAfter(() => kept.value && this.#replace(kept.value)) : kept;
  }

  generate(request: FloorRequest): Result<MapView> {
    return this.#viewAfter(() => {
      const { cells, units, stairsUp } = generateFloor(request);
      const level = { cells, units: [...units, { cell: stairsUp, facing: NEW_UNIT_FACING }] };
      this.#requested = keyOf(request);
      this.#replace({
        title: `${request.seed}, depth ${request.depth}`,
        floor: request,
        map: new EditedMap(level),
      });
    });
  }

  create(grid: Grid): Result<MapView> {
    return this.#viewAfter(() => {
      checkMapSize(grid.columns, grid.rows);
      const cells = createCells(grid);
      cells.words.fill(grid.shape === 'hex' ? PALE_FLOOR : Terrain.floor);
      const unit = { cell: cellAt(grid, grid.columns >> 2, grid.rows >> 1), facing: NEW_UNIT_FACING };
      this.#replace({ title: 'New map', floor: null, map: new EditedMap({ cells, units: [unit] }) });
    });
  }

  async open(file: File): Promise<Result<MapView | Scenario>> {
    const result = await attemptAsync(async () => this.#read(file.name, await bytesOf(file)));
    if (!result.ok) return { ok: false, reason: `${file.name}: ${result.reason}` };
    return result.value ? { ok: true, value: result.value } : this.#view();
  }

  bringBack(): Result<MapView> {
    return this.#viewAfter(() => {
      const wanted = this.#setAside;
      if (!wanted) throw new Refusal('No map has been set aside.');
      this.#setAside = null;
      this.#replace(wanted);
    });
  }

  edit(edit: Edit): Result<MapPatch> {
    const { map } = this.#opened;
    const wasEdited = map.status.isEdited;
    const result = attempt(() => applyEdit(map, edit));
    if (result.ok && edit.type !== 'paint' && (wasEdited || map.status.isEdited))
      this.#keeper?.edited(this.#opened, this.#requested);
    return result;
  }

  journey(query: Query, traced: boolean): Journey {
    const journey = journeyOn(this.#opened.map, query, traced);
    return transfer(
      journey,
      Object.values(journey.route.trace ?? {}).map(({ buffer }) => buffer),
    );
  }

  compare(query: Query): Contestant[] {
    return compareOn(this.#opened.map, query, this.#comparisons++ === 0);
  }

  reach(start: number, method: SearchMethod): number[] {
    return reachOn(this.#opened.map, start, method);
  }

  longestQuery(start: number | null, method: SearchMethod): { start: number; goal: number } | null {
    return longestQueryOn(this.#opened.map, start, method);
  }

  scenarioQuery(index: number): ScenarioQuery | null {
    return this.#opened.scenario?.queries[index] ?? null;
  }

  growth(request: FloorRequest): Growth {
    const growth = recordGrowth(request);
    return transfer(growth, [growth.changesEnd.buffer, growth.cells.buffer, growth.flips.buffer]);
  }

  asText(): string {
    return staggeredText(this.#opened.map.cells);
  }

  asFile(): Blob {
    return new Blob([writeMapInRows(this.#opened.map.level)], { type: 'application/json' });
  }

  asPlayable(): Result<Level> {
    return attempt(() => {
      const { level } = this.#opened.map;
      // The game itself says what a map lacks, whatever the seed.
      Run.start({ seed: 'trial', level });
      return level;
    });
  }

  /** Returns the scenario if the file is one, and otherwise opens it as a map. */
  #read(name: string, bytes: Uint8Array): Scenario | null {
    const text = textOf(bytes);
    if (!isScenario(text) && !/\.scen$/i.test(name)) {
      this.#replace({ title: name, floor: null, map: new EditedMap(readMap(bytes)) });
      return null;
    }
    const queries = readScenario(text, this.#opened.map.cells);
    if (queries.length === 0) throw new Refusal('The scenario holds no queries.');
    this.#opened.scenario = { title: name, queries };
    return { title: name, queries: queries.length };
  }

  #replace(opened: OpenedMap): void {
    this.#replacedEdits = this.#opened.map.status.isEdited;
    if (this.#replacedEdits) this.#setAside = this.#opened;
    this.#opened = opened;
    this.#keeper?.shown(opened, this.#requested);
  }

  #viewAfter(change: () => void): Result<MapView> {
    const result = attempt(change);
    return result.ok ? this.#view() : result;
  }

  #view(): Result<MapView> {
    const { title, floor, map, scenario } = this.#opened;
    const value = {
      title,
      floor,
      cells: copyCells(map.cells),
      units: map.units,
      status: map.status,
      setAside: this.#setAside?.title ?? null,
      replacedEdits: this.#replacedEdits,
      scenario: scenario ? { title: scenario.title, queries: scenario.queries.length } : null,
    };
    this.#replacedEdits = false;
    return transfer({ ok: true, value }, [value.cells.words.buffer]);
  }
}

function keyOf({ seed, depth, parameters = {} }: FloorRequest): string {
  return JSON.stringify([seed, depth, Object.entries(parameters).sort()]);
}
