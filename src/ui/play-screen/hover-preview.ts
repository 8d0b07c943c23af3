import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { LatestQuery } from '../../client/latest-query';
import { SearchReplay } from '../../client/search-replay';
import { isWalkable } from '../../shared/grid/cells';
import { cellCount } from '../../shared/grid/grid';
import { distance } from '../../shared/grid/hex';
import type { Command } from '../../shared/protocol/commands';
import type { Aim, Forecast, Preview } from '../../shared/protocol/queries';
import type { Route } from '../../shared/protocol/trace';
import { foesOf, type View } from '../../shared/protocol/view';
import type { Result } from '../../shared/refusal';
import type { Lifetime } from '../parts/lifetime';
import { forecastOverlays, inputOverlays, showOverlays } from './overlays';
import { type Answer, aimingOf, type Question } from './play-state';
import type { PlayParts } from './session';

/** With no route to show yet, Show search tries this many of the farthest cells as goals. */
const FAR_CANDIDATES = 60;

/** Puts the state's question to the worker, and draws the answer and, with Show search, the search behind it. */
export class HoverPreview {
  /** The route whose search is on show. */
  readonly searched = signal<Route | null>(null);
  /** What would follow the previewed command, or with none, a wait. */
  readonly forecast: ReadonlySignal<Forecast | undefined>;
  readonly #afterWaiting = signal<Forecast | undefined>(undefined);
  readonly #waitQuery = new LatestQuery();
  readonly #parts: PlayParts;
  readonly #query = new LatestQuery();
  readonly #replay: SearchReplay;
  #lastAim: Aim | null = null;

  constructor(parts: PlayParts, lifetime: Lifetime) {
    const { page, display, state } = parts;
    this.#parts = parts;
    this.#replay = new SearchReplay(page.board);
    // Computed, so that a change to one part of the state does not repeat the work for another.
    const question = computed(() => state.value.question);
    const answer = computed(() => state.value.answer);
    const targets = computed(() => aimingOf(state.value)?.targets);
    this.forecast = computed(() =>
      answer.value.preview?.ok ? answer.value.forecast : this.#afterWaiting.value,
    );
    lifetime.onClose(
      question.subscribe((asked) => this.#ask(asked)),
      display.view.subscribe((view) => this.#foreseeWaiting(view)),
      effect(() => {
        const [view, isWanted] = [display.view.value, page.settings.value.forecast];
        if (view)
          showOverlays(page.board, forecastOverlays(view, this.forecast.value, answer.value, isWanted));
      }),
      page.address.showSearch.subscribe(() => this.#restartSearch()),
      effect(() => {
        const view = display.view.value;
        if (view) showOverlays(page.board, inputOverlays(view, answer.value, targets.value));
      }),
    );
    lifetime.onClose(() => {
      this.#query.cancel();
      this.#waitQuery.cancel();
      this.#hideSearch();
    });
  }

  get #traced(): boolean {
    return this.#parts.page.address.showSearch.peek();
  }

  /** Animates a route's search. Input is not held up meanwhile. */
  replay(route: Route): void {
    if (this.#showSearch(route, 0)) this.#replay.play(() => this.#showSearchedPath(route));
  }

  /** Forgets the search on show, whose cells belong to the last floor. */
  floorChanged(): void {
    this.#lastAim = null;
    this.#restartSearch();
  }

  #ask(question: Question | null): void {
    const { questions, state } = this.#parts;
    const onAnswer = (answer: Answer): void => {
      state.value = { ...state.peek(), answer };
    };
    if (!question) {
      this.#query.cancel();
    } else if ('examine' in question) {
      this.#query.ask(
        () => questions.examine(question.examine, this.#traced),
        (examination) => {
          onAnswer({ examination });
          // Any search that was left on show would be taken for this monster's.
          if (examination.route?.trace) this.replay(examination.route);
          else this.#hideSearch();
        },
      );
    } else if ('command' in question) {
      this.#query.ask(() => this.#withForecast(questions.preview(question.command, false)), onAnswer);
    } else {
      const { aim } = question;
      this.#lastAim = aim;
      this.#query.ask(
        () =>
          Promise.all([
            this.#withForecast(questions.aim(aim, this.#traced)),
            questions.examine(aim.cell, false),
          ]),
        ([{ preview, forecast }, examination]) => {
          onAnswer({ aim, preview, forecast, examination });
          if (preview?.ok && preview.value.route && !this.#replay.isPlaying.peek())
            this.#showSearch(preview.value.route);
        },
      );
    }
  }

  async #withForecast(asked: Promise<Result<Preview>>): Promise<Answer> {
    const preview = await asked;
    return { preview, forecast: preview.ok ? await this.#foresee(preview.value.command) : undefined };
  }

  #foreseeWaiting(view: View | null): void {
    this.#afterWaiting.value = undefined;
    if (!view) return;
    this.#waitQuery.ask(
      () => this.#foresee({ type: 'wait' }),
      (forecast) => {
        this.#afterWaiting.value = forecast;
      },
    );
  }

  async #foresee(command: Command): Promise<Forecast | undefined> {
    const view = this.#parts.display.view.peek();
    // The hero acts first after entering a room, so the foes' next moves are not known yet.
    if (command.type === 'enter') return undefined;
    if (!view || (!view.status.threatened && foesOf(view).length === 0)) return undefined;
    const forecast = await this.#parts.questions.forecast(command);
    return forecast.ok ? forecast.value : undefined;
  }

  #showSearch(route: Route, position?: number): boolean {
    const view = this.#parts.display.view.peek();
    if (!route.trace || !view || !this.#traced) return false;
    this.#replay.show(route.trace, cellCount(view.cells), position);
    this.#showSearchedPath(position === undefined ? route : null);
    this.searched.value = route;
    return true;
  }

  #showSearchedPath(route: Route | null): void {
    this.#parts.page.board.showOverlay('searched', route && { lines: [{ cells: route.path, ink: 'path' }] });
  }

  #hideSearch(): void {
    this.#replay.clear();
    this.#showSearchedPath(null);
    this.searched.value = null;
  }

  /** With Show search on, replays the search for the last aim, or else for a far cell. */
  async #restartSearch(): Promise<void> {
    this.#hideSearch();
    const view = this.#parts.display.view.peek();
    if (!view || !this.#traced) return;
    const { cells, hero } = view;
    const known = [...cells.words.keys()].filter((cell) => isWalkable(cells, cell));
    const farthest = known.sort(
      (one, other) => distance(cells, hero.cell, other) - distance(cells, hero.cell, one),
    );
    const candidates = farthest.slice(0, FAR_CANDIDATES).map((cell) => ({ cell }));
    for (const aim of this.#lastAim ? [this.#lastAim, ...candidates] : candidates) {
      const preview = await this.#parts.questions.aim(aim, true);
      if (this.#parts.display.view.peek() !== view) return;
      if (preview.ok && preview.value.route?.trace && preview.value.route.path.length > 1)
        return this.replay(preview.value.route);
    }
  }
}
