import { computed, effect, signal } from '@preact/signals';
import { LatestQuery } from '../../client/latest-query';
import { SearchReplay } from '../../client/search-replay';
import { isWalkable } from '../../shared/grid/cells';
import { cellCount, NO_CELL } from '../../shared/grid/grid';
import { distance } from '../../shared/grid/hex';
import type { Command } from '../../shared/protocol/commands';
import type { Forecast } from '../../shared/protocol/queries';
import type { Route } from '../../shared/protocol/trace';
import { foesOf } from '../../shared/protocol/view';
import { forecastOverlays, inputOverlays, showOverlays } from './overlays';
import type { PlayScreen } from './play-screen';
import type { Answer, Question } from './play-state';

/** With no route to show yet, Show search tries this many of the farthest cells as goals. */
const FAR_CANDIDATES = 60;

/** Puts the state's question to the worker, and draws the answer and, with Show search, the search behind it. */
export class HoverPreview {
  /** The route whose search is on show. */
  readonly searched = signal<Route | null>(null);
  /** What would follow the previewed command, or with none, a wait. */
  readonly forecast = computed((): Forecast | undefined => {
    const { preview, forecast } = this.#screen.state.answer.value;
    return preview?.ok ? forecast : this.#afterWaiting.value;
  });
  readonly #afterWaiting = signal<Forecast | undefined>(undefined);
  readonly #screen: PlayScreen;
  readonly #replay: SearchReplay;

  constructor(screen: PlayScreen) {
    const { page, display, state } = screen;
    const [query, waitQuery] = [new LatestQuery(), new LatestQuery()];
    this.#screen = screen;
    this.#replay = new SearchReplay(page.board);
    screen.onClose(
      // This comes before the effects stop, so that they remove what they have drawn.
      () => state.cancel(),
      state.question.subscribe((question) => {
        if (question.cell === NO_CELL && !question.command) return query.cancel();
        query.ask(
          () => this.#answer(question),
          (answer) => this.#show(answer),
        );
      }),
      display.view.subscribe((view) => {
        this.#afterWaiting.value = undefined;
        if (!view) return;
        waitQuery.ask(
          () => this.#foresee({ type: 'wait' }),
          (forecast) => {
            this.#afterWaiting.value = forecast;
          },
        );
      }),
      page.address.showSearch.subscribe(() => this.restartSearch()),
      effect(() => {
        const [view, answer, isWanted] = [
          display.view.value,
          state.answer.value,
          page.settings.value.forecast,
        ];
        if (!view) return;
        showOverlays(page.board, forecastOverlays(view, this.forecast.value, answer, isWanted));
        showOverlays(page.board, inputOverlays(view, answer, state.targets.value));
      }),
      () => waitQuery.cancel(),
      () => this.#showSearch(null),
    );
  }

  /** Animates a route's search, if it has one. Input is not held up meanwhile. */
  replay(route: Route): void {
    if (route.trace) this.#showSearch(route, true);
  }

  /** Takes the search off show. With Show search on, it replays the search for a far cell instead. */
  async restartSearch(): Promise<void> {
    const screen = this.#screen;
    const { view } = screen;
    this.#showSearch(null);
    if (!view || !screen.isTraced) return;
    const away = (cell: number): number => distance(view.cells, view.hero.cell, cell);
    const known = [...view.cells.words.keys()].filter((cell) => isWalkable(view.cells, cell));
    for (const cell of known.sort((one, other) => away(other) - away(one)).slice(0, FAR_CANDIDATES)) {
      const preview = await screen.questions.aim({ cell }, true);
      if (screen.view !== view) return;
      const route = preview.ok ? preview.value.route : null;
      if (route?.trace && route.path.length > 1) return this.replay(route);
    }
  }

  async #answer({ cell, aim, command }: Question): Promise<Answer> {
    const { questions, isTraced } = this.#screen;
    const [preview, examination] = await Promise.all([
      aim ? questions.aim(aim, isTraced) : command && questions.preview(command, false),
      command ? undefined : questions.examine(cell, isTraced && !aim),
    ]);
    const forecast = preview?.ok ? await this.#foresee(preview.value.command) : undefined;
    return { aim, preview, forecast, examination };
  }

  #show(answer: Answer): void {
    const { preview, examination } = answer;
    this.#screen.state.answer.value = answer;
    // Any search that was left on show would be taken for the examined monster's.
    if (!preview) this.#showSearch(examination?.route ?? null, true);
    else if (preview.ok && preview.value.route?.trace && !this.#replay.isPlaying.peek())
      this.#showSearch(preview.value.route);
  }

  async #foresee(command: Command): Promise<Forecast | undefined> {
    const { view, questions } = this.#screen;
    // The hero acts first after entering a room, so the foes' next moves are not known yet.
    if (command.type === 'enter') return undefined;
    if (!view || (!view.status.threatened && foesOf(view).length === 0)) return undefined;
    const forecast = await questions.forecast(command);
    return forecast.ok ? forecast.value : undefined;
  }

  #showSearch(route: Route | null, isAnimated = false): void {
    const { view, page, isTraced } = this.#screen;
    page.board.showOverlay('searched', null);
    this.searched.value = isTraced && route?.trace ? route : null;
    if (!route?.trace || !view || !isTraced) {
      this.#replay.clear();
      return;
    }
    const showPath = (): void =>
      page.board.showOverlay('searched', { lines: [{ cells: route.path, ink: 'path' }] });
    this.#replay.show(route.trace, cellCount(view.cells), isAnimated ? 0 : undefined);
    if (isAnimated) this.#replay.play(showPath);
    else showPath();
  }
}
