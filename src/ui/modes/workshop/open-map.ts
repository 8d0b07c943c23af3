import { batch, computed, signal } from '@preact/signals';
import type { Remote } from '../../../client/connection';
import { LatestQuery } from '../../../client/latest-query';
import type { Figure } from '../../../render/board';
import { type RegionName, regionAt } from '../../../shared/content/regions';
import { applyChanges, type Cells } from '../../../shared/grid/cells';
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
import type { Lifetime } from '../../parts/lifetime';

export type Request<Answer> = (workshop: Remote<WorkshopService>) => Promise<Answer>;
export type MapRequest = Request<Result<MapView | Scenario>>;

/** Past this many changed cells, it is quicker to hand the board the whole map again. */
const MOST_CELLS_PATCHED = 40_000;
const NOTICE_TOPIC = 'workshop';

/** The page's copy of the worker's map, kept current and on the board. */
export class OpenMap {
  readonly view = signal<MapView | null>(null);
  readonly cells = computed(() => this.view.value?.cells);
  readonly shape = computed(() => this.cells.value?.shape ?? 'hex');
  readonly status = signal<MapStatus>({ canUndo: false, canRedo: false, isEdited: false });
  /** Null from when a map opens until the worker answers. */
  readonly whereabouts = signal<MapWhereabouts | null>(null);
  readonly names = computed(() => this.whereabouts.value ?? this.view.value);
  readonly scenario = signal<Scenario | null>(null);
  readonly units = signal<readonly WorkshopUnit[]>([]);
  readonly figures = computed(() => this.units.value.map(figureOf));
  readonly selectedId = signal<number | undefined>(undefined);
  /** If the unit that was selected has gone, this is the newest plain one. */
  readonly selected = computed((): WorkshopUnit | undefined => {
    const [units, wanted] = [this.units.value, this.selectedId.value];
    return units.find(({ id }) => id === wanted) ?? units.findLast(({ kind }) => !kind);
  });
  /** Goes up whenever an answer about the map may have become stale, or the board has been wiped. */
  readonly revision = signal(0);
  readonly loading = signal(0);
  readonly #page: Page;
  readonly #whereaboutsQuery = new LatestQuery();
  readonly #lifetime: Lifetime;

  constructor(page: Page, lifetime: Lifetime) {
    this.#lifetime = lifetime;
    this.#page = page;
  }

  get cellCount(): number {
    return this.cells.peek()?.words.length ?? 0;
  }

  get title(): string {
    return this.names.value?.title ?? '';
  }

  /** The region whose colours the map has. */
  get region(): RegionName {
    return this.view.peek()?.region ?? regionAt(1);
  }

  unitAt(cell: number): WorkshopUnit | undefined {
    return this.units.value.find((unit) => unit.cell === cell);
  }

  /** Null if the workshop closed meanwhile. */
  async call<Answer>(request: Request<Answer>): Promise<Answer | null> {
    const answer = await this.#page.connection.call(({ workshop }) => request(workshop));
    return this.#lifetime.isClosed ? null : answer;
  }

  /** Returns whether it worked. If it did not, the user is told why and the open map stays. */
  async load(request: MapRequest): Promise<boolean> {
    this.loading.value = this.loading.peek() + 1;
    try {
      const loaded = this.accept(await this.call(request));
      if (loaded && 'cells' in loaded) this.#adopt(loaded);
      if (loaded) this.scenario.value = 'cells' in loaded ? loaded.scenario : loaded;
      return loaded !== null;
    } finally {
      // This comes last, so that the tools have forgotten the old map before they ask about the new one.
      this.loading.value--;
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
    this.#whereaboutsQuery.ask(
      async () =>
        this.view.peek() && this.loading.peek() === 0
          ? this.call((workshop) => workshop.whereabouts())
          : null,
      (whereabouts) => whereabouts && this.#locate(whereabouts),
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
    this.#page.notices.warn({ [NOTICE_TOPIC]: text });
  }

  /** Puts the map back on the board, as after the generator's playback. */
  showAgain(): void {
    const cells = this.cells.peek();
    if (!cells) return;
    this.showCells(cells, null);
    this.showUnits(true);
    this.revision.value++;
  }

  showUnits(visible: boolean, walk?: MapPatch['walk']): void {
    const figures = visible ? this.figures.peek() : [];
    this.#page.board.showFigures(figures, walk && [{ type: 'move', ...walk, gait: 'walk', beat: 0 }]);
  }

  /** Shows cells in the open map's colours. Returns true if that wiped the board's figures and overlays. */
  showCells(cells: Cells, changed: ArrayLike<number> | null): boolean {
    const { board } = this.#page;
    const isPatch = changed !== null && changed.length <= MOST_CELLS_PATCHED;
    if (isPatch) board.cellsChanged(Array.from(changed));
    else board.showScenery({ cells, region: this.region, lighting: 'daylight' });
    return !isPatch;
  }

  #locate(whereabouts: MapWhereabouts): void {
    const { notices } = this.#page;
    const { written } = whereabouts;
    const topic = 'map storage';
    this.whereabouts.value = whereabouts;
    if (this.status.peek().isEdited) askToPersist();
    if (written.ok) notices.withdraw(topic);
    else
      notices.warn({ [topic]: `This map is not being kept. ${written.reason} Use Save before you leave.` });
  }

  #adopt(view: MapView): void {
    const { board } = this.#page;
    batch(() => {
      this.view.value = view;
      this.whereabouts.value = null;
      this.status.value = view.status;
      this.units.value = view.units;
      this.selectedId.value = (view.units.findLast(({ kind }) => !kind) ?? view.units.at(0))?.id;
    });
    this.showAgain();
    board.viewpoint.fit();
    markReady(board);
  }

  #patch({ cells: changes, units, status, walk }: MapPatch): void {
    const cells = this.cells.peek();
    if (!cells) return;
    applyChanges(cells, changes);
    if (units) this.units.value = units;
    const isWiped = this.showCells(cells, changes.cells);
    if (isWiped || units) this.showUnits(true, walk);
    this.status.value = status;
    if (units || changes.cells.length > 0) this.revision.value++;
  }
}

function figureOf({ id, cell, facing, kind }: WorkshopUnit): Figure {
  const { look } = entryFor('unit', kind ?? '');
  return { id, cell, facing, look, role: kind ? 'foe' : 'plain', showsFront: true };
}
