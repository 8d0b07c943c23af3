import { batch, effect, signal, untracked } from '@preact/signals';
import { LatestQuery } from '../../client/latest-query';
import type { PlaySession } from '../../client/play-session';
import { SearchReplay } from '../../client/search-replay';
import { isWalkable } from '../../shared/grid/cells';
import { cellCount } from '../../shared/grid/grid';
import { distance } from '../../shared/grid/hex';
import type { Aim, Examination, Preview } from '../../shared/protocol/queries';
import type { Route } from '../../shared/protocol/trace';
import type { Result } from '../../shared/refusal';
import type { Page } from '../mode';
import { examinationOverlay, previewOverlay } from './overlays';
import type { RunDisplay } from './run-display';

/** How many far cells are tried, for the first search to show, before giving up. */
const FAR_CANDIDATES = 60;

/** What the player is pointing at: its preview, its description, and with Show search the search behind them. */
export class Attention {
  readonly preview = signal<Result<Preview> | null>(null);
  readonly examination = signal<Examination | null>(null);
  /** The route whose search is on show. */
  readonly searched = signal<Route | null>(null);
  readonly #page: Page;
  readonly #session: PlaySession;
  readonly #display: RunDisplay;
  readonly #query = new LatestQuery();
  readonly #replay: SearchReplay;
  readonly #stopWatching: () => void;
  #lastAim: Aim | null = null;
  #replaying = false;

  constructor(page: Page, session: PlaySession, display: RunDisplay) {
    this.#page = page;
    this.#session = session;
    this.#display = display;
    this.#replay = new SearchReplay(page.board);
    this.#stopWatching = effect(() => {
      const wanted = page.address.showSearch.value;
      untracked(() => (wanted ? this.#replayLastQuery() : this.#hideSearch()));
    });
  }

  get traced(): boolean {
    return this.#page.address.showSearch.peek();
  }

  point(aim: Aim): void {
    this.#lastAim = aim;
    this.#query.ask(
      () => Promise.all([this.#session.aim(aim, this.traced), this.#session.examine(aim.cell, false)]),
      ([preview, examination]) => {
        this.#show(aim, preview, examination);
        if (preview.ok && preview.value.route && !this.#replaying) this.#showSearch(preview.value.route);
      },
    );
  }

  /** Looks at a cell without planning to go there. For a monster, the search on show is its own. */
  examine(cell: number): void {
    this.#query.ask(
      () => this.#session.examine(cell, this.traced),
      (examination) => {
        this.#show(null, null, examination);
        if (examination.route) this.replay(examination.route);
      },
    );
  }

  /** Shows the outcome of something that is not a place, such as waiting, or why it cannot be done. */
  tell(preview: Result<Preview>): void {
    this.#query.cancel();
    this.#show(null, preview, null);
  }

  clear(): void {
    this.#query.cancel();
    this.#show(null, null, null);
  }

  /** Plays a search step by step, beside whatever else is going on. */
  replay(route: Route): void {
    if (!this.#showSearch(route, 0)) return;
    this.#replaying = true;
    this.#replay.play(() => {
      this.#replaying = false;
      this.#showSearchedPath(route);
    });
  }

  /** Cell numbers mean something else on another floor. */
  floorChanged(): void {
    this.#lastAim = null;
    this.#hideSearch();
    if (this.traced) this.#replayLastQuery();
  }

  close(): void {
    this.#stopWatching();
    this.clear();
    this.#hideSearch();
  }

  #show(aim: Aim | null, preview: Result<Preview> | null, examination: Examination | null): void {
    const view = this.#display.view.peek();
    const { board } = this.#page;
    board.showOverlay('examination', examination && examinationOverlay(examination));
    board.showOverlay('preview', view && preview && previewOverlay(view, aim, preview));
    batch(() => {
      this.preview.value = preview;
      this.examination.value = examination;
    });
  }

  #showSearch(route: Route, position?: number): boolean {
    const view = this.#display.view.peek();
    if (!route.trace || !view || !this.traced) return false;
    this.#replay.show(route.trace, cellCount(view.cells), position);
    this.#showSearchedPath(position === undefined ? route : null);
    this.searched.value = route;
    return true;
  }

  #showSearchedPath(route: Route | null): void {
    this.#page.board.showOverlay('searched', route && { lines: [{ cells: route.path, ink: 'path' }] });
  }

  #hideSearch(): void {
    this.#replay.clear();
    this.#replaying = false;
    this.#showSearchedPath(null);
    this.searched.value = null;
  }

  async #replayLastQuery(): Promise<void> {
    const view = this.#display.view.peek();
    if (!view) return;
    const { cells, hero } = view;
    const known: number[] = [];
    for (let cell = 0; cell < cellCount(cells); cell++) if (isWalkable(cells, cell)) known.push(cell);
    const farthest = known.sort(
      (one, other) => distance(cells, hero.cell, other) - distance(cells, hero.cell, one),
    );
    const candidates = farthest.slice(0, FAR_CANDIDATES).map((cell) => ({ cell }));
    for (const aim of this.#lastAim ? [this.#lastAim, ...candidates] : candidates) {
      const preview = await this.#session.aim(aim, true);
      if (this.#display.view.peek() !== view) return;
      if (preview.ok && preview.value.route?.trace && preview.value.route.path.length > 1)
        return this.replay(preview.value.route);
    }
  }
}
