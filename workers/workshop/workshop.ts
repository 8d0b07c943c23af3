import { transfer } from 'comlink';
import { regionAt } from '../../src/shared/content/regions';
import { copyCells } from '../../src/shared/grid/cells';
import type { Grid } from '../../src/shared/grid/grid';
import type { Level } from '../../src/shared/grid/level';
import type { FloorRequest } from '../../src/shared/protocol/generator';
import type { SearchMethod } from '../../src/shared/protocol/search-method';
import {
  type Answered,
  type Contestant,
  type Edit,
  type Effort,
  type Ends,
  type Growth,
  type MapAddress,
  type MapNames,
  type MapPatch,
  type MapView,
  type MapWhereabouts,
  type Query,
  type Scenario,
  TOO_LARGE_FOR_LINK,
  type WorkshopService,
} from '../../src/shared/protocol/workshop';
import { MAX_TITLE_LENGTH } from '../../src/shared/protocol/workshop-shelf';
import {
  accepted,
  attempt,
  attemptAsync,
  DONE,
  Refusal,
  type Result,
  refused,
} from '../../src/shared/refusal';
import { bytesOf, textOf } from '../formats/bytes';
import { readMap } from '../formats/map-reader';
import { staggeredText } from '../formats/map-text';
import { writeMapInRows } from '../formats/map-writer';
import { isScenario, readScenario } from '../formats/moving-ai';
import { Run } from '../run';
import type { MapShelf } from '../storage/map-shelf';
import { compareOn, surveyOn } from './comparison';
import { applyEdit } from './edits';
import { recordGrowth } from './growth';
import { readMapLink, writeMapLink } from './map-link';
import { type OpenedMap, openBlank, openFloor, openLevel } from './opened-map';
import { journeyOn, longestQueryOn, reachOn } from './queries';

export class Workshop implements WorkshopService {
  #opened = openBlank({ shape: 'hex', columns: 1, rows: 1 });
  #setAside: OpenedMap | null = null;
  #comparisons = 0;
  readonly #shelf: MapShelf;
  readonly #levelOfRun: (id: string) => Promise<Level>;
  readonly #onFloorShown?: (seed: string) => void;

  constructor(
    shelf: MapShelf,
    levelOfRun: (id: string) => Promise<Level>,
    onFloorShown?: (seed: string) => void,
  ) {
    this.#onFloorShown = onFloorShown;
    this.#levelOfRun = levelOfRun;
    this.#shelf = shelf;
  }

  async resume(address: MapAddress): Promise<Result<MapView>> {
    const { floor, id } = address;
    if (id === this.#opened.id) return this.#view();
    const kept = id === undefined ? null : await this.openKept(id);
    if (kept?.ok) return kept;
    const linked = await attemptAsync(() => this.#mapNamedBy(address));
    if (linked.ok) return this.#show(linked);
    const warning = `The link’s map cannot be shown, so this is the floor of its seed. ${linked.reason}`;
    return this.#show(
      attempt(() => openFloor(floor)),
      warning,
    );
  }

  async openKept(id: string): Promise<Result<MapView>> {
    return this.#show(await attemptAsync(() => this.#shelf.take(id)));
  }

  generate(request: FloorRequest): Result<MapView> {
    return this.#show(attempt(() => openFloor(request)));
  }

  create(grid: Grid): Result<MapView> {
    return this.#show(attempt(() => openBlank(grid)));
  }

  async open(file: File): Promise<Result<MapView | Scenario>> {
    const result = await attemptAsync(async () => this.#read(file.name, await bytesOf(file)));
    if (!result.ok) return refused(`${file.name}: ${result.reason}`);
    return 'map' in result.value ? this.#show(accepted(result.value)) : accepted(result.value);
  }

  bringBack(): Result<MapView> {
    return this.#show(this.#setAside ? accepted(this.#setAside) : refused('No map has been set aside.'));
  }

  edit(edit: Edit): Result<MapPatch> {
    const { map, isKept } = this.#opened;
    const result = attempt(() => applyEdit(map, edit));
    if (edit.type !== 'paint' && (isKept || map.status.isEdited)) this.#keep(this.#opened);
    return result;
  }

  rename(id: string, wanted: string): Promise<Result<void>> {
    return attemptAsync(async () => {
      const trimmed = wanted.trim();
      if (trimmed === '' || trimmed.length > MAX_TITLE_LENGTH)
        throw new Refusal(`A map’s name must have from 1 to ${MAX_TITLE_LENGTH} characters.`);
      const title = await this.#shelf.rename(id, trimmed);
      for (const opened of [this.#opened, this.#setAside]) if (opened?.id === id) opened.title = title;
    });
  }

  async whereabouts(): Promise<MapWhereabouts> {
    const opened = this.#opened;
    // The link holds the title, which storing may change.
    await this.#shelf.written();
    const linkText = await writeMapLink(opened);
    if (linkText === TOO_LARGE_FOR_LINK && !opened.isKept) this.#keep(opened);
    const written = opened.isKept ? await this.#shelf.written() : DONE;
    return { ...this.#names, linkText, written };
  }

  journey(query: Query, traced: boolean): Answered {
    const journey = journeyOn(this.#opened.map, query, traced);
    const arrays = Object.values(journey.route.trace ?? {}).filter(ArrayBuffer.isView);
    return transfer(
      { ...query, ...journey },
      arrays.map(({ buffer }) => buffer),
    );
  }

  compare(query: Query): Promise<Contestant[] | null> {
    return compareOn(this.#opened.map, query, this.#comparisons++ === 0);
  }

  survey(first: number, methods: readonly SearchMethod[]): Effort[][] {
    return surveyOn(this.#opened.map, this.#opened.scenario?.queries ?? [], first, methods);
  }

  reach(start: number, method: SearchMethod): number[] {
    return reachOn(this.#opened.map, start, method);
  }

  longestQuery(start: number | null, method: SearchMethod): Ends | null {
    return longestQueryOn(this.#opened.map, start, method);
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
      // Starting a run refuses an unplayable map. Any seed will do.
      Run.start({ seed: 'trial', level });
      return level;
    });
  }

  get #names(): MapNames {
    return { id: this.#opened.id, title: this.#opened.title, setAside: this.#setAside?.title ?? null };
  }

  #keep(opened: OpenedMap): void {
    opened.isKept = true;
    this.#shelf.keep(opened);
  }

  /** A scenario is added to the open map. Any other file is read as a map. */
  #read(name: string, bytes: Uint8Array): OpenedMap | Scenario {
    const text = textOf(bytes);
    if (!isScenario(text) && !/\.scen$/i.test(name)) return openLevel(name, readMap(bytes));
    const queries = readScenario(text, this.#opened.map.cells);
    if (queries.length === 0) throw new Refusal('The scenario holds no queries.');
    this.#opened.scenario = { title: name, queries };
    this.#keep(this.#opened);
    return this.#opened.scenario;
  }

  async #mapNamedBy({ floor, linkText, run }: MapAddress): Promise<OpenedMap> {
    if (linkText !== undefined) return readMapLink(linkText);
    return run === undefined ? openFloor(floor) : openLevel('Played map', await this.#levelOfRun(run));
  }

  /** Makes this the open map. The one that it replaces is set aside if it was edited. */
  #show(opened: Result<OpenedMap>, warning: string | null = null): Result<MapView> {
    if (!opened.ok) return opened;
    const [old, { id }] = [this.#opened, opened.value];
    const replacedEdits = old.map.status.isEdited && old.id !== id;
    if (replacedEdits) this.#setAside = old;
    else if (this.#setAside?.id === id) this.#setAside = null;
    this.#opened = opened.value;
    if (opened.value.floor) this.#onFloorShown?.(opened.value.floor.seed);
    return this.#view(replacedEdits, warning);
  }

  #view(replacedEdits = false, warning: string | null = null): Result<MapView> {
    const { floor, map, scenario } = this.#opened;
    const value = {
      ...this.#names,
      floor,
      region: map.settings.region ?? regionAt(1),
      cells: copyCells(map.cells),
      units: map.units,
      status: map.status,
      replacedEdits,
      warning,
      scenario: scenario ?? null,
    };
    return transfer(accepted(value), [value.cells.words.buffer]);
  }
}
