import { batch, computed, signal } from '@preact/signals';
import type { Remote } from '../../../client/connection';
import { LatestQuery } from '../../../client/latest-query';
import type { Figure } from '../../../render/board';
import { type RegionName, regionAt } from '../../../shared/content/regions';
import { applyChanges, type Cells } from '../../../shared/grid/cells';
import { NO_CELL } from '../../../shared/grid/grid';
import type { Cue } from '../../../shared/protocol/cues';
import type {
  Edit,
  MapPatch,
  MapStatus,
  MapView,
  MapWhereabouts,
  Scenario,
  WorkshopService,
  WorkshopUnit,
} from '../../../shared/protocol/workshop';
import type { Result } from '../../../shared/refusal';
import type { Page } from '../../page/mode';
import { markReady } from '../../page/ready';
import { entryFor } from '../../parts/content/entries';
import { askToPersist } from '../../parts/library/persistence';

type Request<Answer> = (workshop: Remote<WorkshopService>) => Promise<Answer>;
export type MapRequest = Request<Result<MapView | Scenario>>;

/** Past this many changed cells, it is quicker to hand the board the whole map again. */
const MOST_CELLS_PATCHED = 40_000;
const NOTICE_TOPIC = 'workshop';

/** The page's copy of the worker's map, kept current and on the board. */
export class OpenMap {
  readonly view = signal<MapView | null>(null);
  readonly shape = computed(() => this.view.value?.cells.shape ?? 'hex');
  readonly status = signal<MapStatus>({ canUndo: false, canRedo: false, isEdited: false });
  /** Null from when a map opens until the worker answers. */
  readonly whereabouts = signal<MapWhereabouts | null>(null);
  readonly scenario = signal<Scenario | null>(null);
  readonly selected = signal<WorkshopUnit | null>(null);
  /** Goes up whenever an answer about the map may have become stale, or the board has been wiped. */
  readonly revision = signal(0);
  readonly loading = signal(0);
  readonly #page: Page;
  readonly #whereaboutsQuery = new LatestQuery();
  #figures = new Map<number, Figure>();
  #unitsByCell = new Map<number, WorkshopUnit>();
  isClosed = false;

  constructor(page: Page) {
    this.#page = page;
  }

  get units(): WorkshopUnit[] {
    return [...this.#unitsByCell.values()];
  }

  get figures(): Figure[] {
    return [...this.#figures.values()];
  }

  get cellCount(): number {
    return this.view.peek()?.cells.words.length ?? 0;
  }

  /** The region whose colours the map has. */
  get region(): RegionName {
    return this.view.peek()?.region ?? regionAt(1);
  }

  unitAt(cell: number): WorkshopUnit | undefined {
    return this.#unitsByCell.get(cell);
  }

  /** Null if the workshop closed meanwhile. */
  async call<Answer>(request: Request<Answer>): Promise<Answer | null> {
    const answer = await this.#page.connection.call(({ workshop }) => request(workshop));
    return this.isClosed ? null : answer;
  }

  /** Asks about the map on show. Dropped if another map is loading, whose cell numbers differ. */
  ask<Answer>(query: LatestQuery, request: Request<Answer>, onAnswer: (answer: Answer) => void): void {
    const view = this.view.peek();
    const isCurrent = (): boolean => view !== null && view === this.view.peek();
    query.ask(
      async () => (this.loading.peek() === 0 && isCurrent() ? this.call(request) : null),
      (answer) => answer !== null && isCurrent() && onAnswer(answer),
    );
  }

  /** Returns whether it worked. If it did not, the user is told why and the open map stays. */
  async load(request: MapRequest): Promise<boolean> {
    this.loading.value = this.loading.peek() + 1;
    let loaded: MapView | Scenario | null = null;
    try {
      loaded = this.accept(await this.call(request));
      return loaded !== null;
    } finally {
      batch(() => this.#finishLoading(loaded));
      this.refreshWhereabouts();
    }
  }

  async edit(edit: Edit): Promise<MapPatch | null> {
    if (this.loading.peek() > 0) return null;
    const result = await this.call((workshop) => workshop.edit(edit));
    // Ending a stroke must not hide a refusal shown during it.
    const patch = edit.type === 'endStroke' && result?.ok ? result.value : this.accept(result);
    if (patch) batch(() => this.#patch(patch));
    if (edit.type !== 'paint') this.refreshWhereabouts();
    return patch;
  }

  refreshWhereabouts(): void {
    this.ask(
      this.#whereaboutsQuery,
      (workshop) => workshop.whereabouts(),
      (whereabouts) => {
        this.whereabouts.value = whereabouts;
        this.#warnIfUnkept(whereabouts.written);
        if (this.status.peek().isEdited) askToPersist();
      },
    );
  }

  /** A result's value, or null once its refusal has been shown. */
  accept<Value>(result: Result<Value> | null): Value | null {
    const { notices } = this.#page;
    if (result?.ok === false) this.refuse(result.reason);
    else if (notices.shown.peek().some(({ topic }) => topic === NOTICE_TOPIC)) notices.withdraw(NOTICE_TOPIC);
    return result?.ok ? result.value : null;
  }

  refuse(text: string): void {
    this.#page.notices.show({ level: 'warning', topic: NOTICE_TOPIC, text });
  }

  /** Puts the map back on the board, as after the generator's playback. */
  showAgain(): void {
    const view = this.view.peek();
    if (!view) return;
    this.showCells(view.cells, null);
    this.showUnits(true);
    this.revision.value = this.revision.peek() + 1;
  }

  showUnits(visible: boolean, cues?: readonly Cue[]): void {
    this.#page.board.showFigures(visible ? this.figures : [], cues);
  }

  /** Shows cells in the open map's colours. Returns true if that wiped the board's figures and overlays. */
  showCells(cells: Cells, changed: ArrayLike<number> | null): boolean {
    const { board } = this.#page;
    const isPatch = changed !== null && changed.length <= MOST_CELLS_PATCHED;
    if (isPatch) board.cellsChanged(Array.from(changed));
    else board.showScenery({ cells, region: this.region, lighting: 'daylight' });
    return !isPatch;
  }

  close(): void {
    this.isClosed = true;
    this.#page.notices.withdraw(NOTICE_TOPIC);
  }

  #warnIfUnkept(written: Result<void>): void {
    const { notices } = this.#page;
    const topic = 'map storage';
    if (written.ok) notices.withdraw(topic);
    else {
      const text = `This map is not being kept. ${written.reason} Use Save before you leave.`;
      notices.show({ level: 'warning', topic, ofMode: true, text });
    }
  }

  #finishLoading(loaded: MapView | Scenario | null): void {
    if (loaded && 'cells' in loaded) this.#adopt(loaded);
    else if (loaded) this.scenario.value = loaded;
    this.loading.value--;
    this.revision.value++;
  }

  #adopt(view: MapView): void {
    const { board } = this.#page;
    this.view.value = view;
    this.whereabouts.value = null;
    this.status.value = view.status;
    this.scenario.value = view.scenario;
    this.#figures = new Map();
    this.#unitsByCell = new Map();
    for (const unit of view.units) this.#add(unit);
    this.selected.value = view.units.findLast(({ kind }) => !kind) ?? view.units[0] ?? null;
    this.showAgain();
    board.viewpoint.fit();
    markReady(board);
  }

  #add(unit: WorkshopUnit): void {
    const { id, cell, facing, kind } = unit;
    this.#figures.set(id, {
      id,
      cell,
      facing,
      look: entryFor('unit', kind ?? '').look,
      role: kind ? 'foe' : 'plain',
      showsFront: true,
    });
    this.#unitsByCell.set(cell, unit);
  }

  #patch({ cells: changes, units, removedUnits, status, walk }: MapPatch): void {
    const cells = this.view.peek()?.cells;
    if (!cells) return;
    applyChanges(cells, changes);
    const isWiped = this.showCells(cells, changes.cells);

    const touched = [...removedUnits, ...units.map(({ id }) => id)];
    for (const id of touched) {
      this.#unitsByCell.delete(this.#figures.get(id)?.cell ?? NO_CELL);
      this.#figures.delete(id);
    }
    for (const unit of units) this.#add(unit);
    const cues: Cue[] = walk ? [{ type: 'move', ...walk, gait: 'walk', beat: 0 }] : [];
    if (isWiped || touched.length > 0) this.showUnits(true, cues);

    const selected = this.selected.peek();
    if (!selected || touched.includes(selected.id)) {
      this.selected.value =
        units.find(({ id }) => id === selected?.id) ?? this.units.findLast(({ kind }) => !kind) ?? null;
    }
    this.status.value = status;
    if (changes.cells.length + touched.length > 0) this.revision.value++;
  }
}
