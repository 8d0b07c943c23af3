import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { LatestQuery } from '../../../client/latest-query';
import { SearchReplay } from '../../../client/search-replay';
import type { Board, Overlay } from '../../../render/board';
import { NO_CELL } from '../../../shared/grid/grid';
import {
  bestHeuristic,
  methodOf,
  type SearchMethod,
  usesLandmarks,
} from '../../../shared/protocol/search-method';
import type { Journey } from '../../../shared/protocol/trace';
import type { Ends } from '../../../shared/protocol/workshop';
import type { BrushLayer } from '../../../shared/protocol/workshop-brush';
import type { Page } from '../../page/mode';
import { Lifetime } from '../../parts/lifetime';
import { into } from '../../parts/widgets/fields';
import { type Choices, DEFAULT_METHOD, suitedTo } from './choices';
import { OpenMap, type Request } from './open-map';

export const TABS = ['walk', 'search', 'edit', 'solve', 'generate'] as const;
export type Tab = (typeof TABS)[number];

export type EditTool = BrushLayer | 'units';

/** A larger search would slow the brush, so it runs when the stroke ends. */
const MOST_EXPANDED_WHILE_PAINTING = 60_000;
/** Preparing for a map costs about as much as expanding each of its cells this many times. */
const PREPARATION_PASSES = 8;

/** The state that the workshop's tools share. A tool derives its questions and its overlays from this. */
export class Workbench extends Lifetime {
  readonly page: Page;
  readonly map: OpenMap;
  readonly replay: SearchReplay;
  readonly tab = signal<Tab>('walk');
  readonly editTool = signal<EditTool>('terrain');
  readonly hovered = signal(NO_CELL);
  /** The search lab's query, once it has one. */
  readonly ends = signal<Ends | null>(null);
  /** The board shows the generator's playback. */
  readonly isGrowing = signal(false);
  readonly isPainting = signal(false);
  readonly choices = signal<Choices>({});
  /** The next search to be shown plays from its start. Any other is shown finished. */
  playsNext = true;

  /** The choices, with the defaults. */
  readonly method = computed((): Required<SearchMethod> => {
    const { race: _race, heuristic, ...rest } = { ...DEFAULT_METHOD, ...this.choices.value };
    return { ...rest, heuristic: heuristic ?? bestHeuristic(this.map.shape.value, rest.diagonals) };
  });

  /** A race is run only in the Search tab. */
  readonly rival = computed(() => (this.tab.value === 'search' ? this.choices.value.race : undefined));
  /** The method, and then any rival's. */
  readonly methods = computed((): SearchMethod[] => {
    const [method, rival] = [this.method.value, this.rival.value];
    return rival ? [method, methodOf(rival, method)] : [method];
  });

  /** Whose path is on the board. The search lab's path stays while painting, to show how edits change it. */
  readonly subject = computed((): 'unit' | 'lab' | null => {
    if (this.isGrowing.value || this.tab.value === 'solve') return null;
    if (this.tab.value === 'search') return 'lab';
    if (this.tab.value !== 'edit' || this.editTool.value === 'units') return 'unit';
    return this.ends.value || this.page.address.showSearch.value ? 'lab' : null;
  });

  /** The revision of the map that the answers are about. */
  readonly #askedRevision = signal(0);
  #lastExpanded = 0;
  #hasTicked = false;

  constructor(page: Page) {
    super();
    this.page = page;
    this.map = new OpenMap(page, this);
    this.replay = new SearchReplay(page.board);
    this.watch(() => this.#forgetSearch(), this.subject, this.map.loading, page.address.showSearch);
    this.watch(() => this.#forgetMap(), this.map.view);
    this.watch(() => this.#tickForLab(), this.subject);
    this.watch(() => this.#followEdits(), this.map.revision, this.isPainting);
  }

  /**
   * The worker's latest answer to a question, which is asked again whenever the map or a signal that it reads changes.
   * It is null while there is no question, and while another map is loading, whose cell numbers differ.
   */
  answer<Answer>(question: () => Request<Answer> | null, delayMs = 0): ReadonlySignal<Answer | null> {
    const { map } = this;
    const answer = signal<Answer | null>(null);
    const latest = new LatestQuery();
    const ask = (request: Request<Answer>): unknown => latest.ask(() => map.call(request), into(answer));
    const stop = effect(() => {
      this.#askedRevision.value;
      const request = map.view.value && map.loading.value === 0 ? question() : null;
      let timer = 0;
      if (!request) answer.value = null;
      else if (delayMs > 0) timer = window.setTimeout(ask, delayMs, request);
      else ask(request);
      return () => {
        clearTimeout(timer);
        latest.cancel();
      };
    });
    this.onClose(stop);
    return answer;
  }

  /** Keeps an overlay up to date with the signals that it reads. Overlays stack in the order of these calls. */
  draw(name: string, overlayOf: () => Overlay | null, board: Board = this.page.board): void {
    const overlay = computed(overlayOf);
    this.watch(() => board.showOverlay(name, overlay.peek() ?? {}), overlay, this.map.revision);
  }

  choose(changes: Choices): void {
    this.choices.value = { ...this.choices.peek(), ...changes };
  }

  showSearch(journey: Journey | null): void {
    if (!journey) return;
    const { trace } = journey.route;
    this.replay.show(trace, this.map.cellCount, this.playsNext ? 0 : undefined);
    if (trace && this.playsNext) this.replay.play();
    this.playsNext = false;
    this.#lastExpanded = journey.route.expanded;
  }

  override close(): void {
    super.close();
    if (this.#hasTicked) this.page.address.set({ search: null });
    this.replay.clear();
  }

  /** Ticks Show search while the search lab is open, and restores it afterwards. */
  #tickForLab(): void {
    const { address } = this.page;
    const ticks = this.subject.peek() === 'lab' && !address.showSearch.peek();
    if (ticks || this.#hasTicked) address.set({ search: ticks ? '1' : null });
    this.#hasTicked = ticks;
  }

  #followEdits(): void {
    const prepares = this.methods
      .peek()
      .some((method) => method.algorithm === 'subgoals' || usesLandmarks(method));
    const work = prepares ? this.map.cellCount * PREPARATION_PASSES : this.#lastExpanded;
    const waits = this.isPainting.peek() && work > MOST_EXPANDED_WHILE_PAINTING;
    if (!waits) this.#askedRevision.value = this.map.revision.peek();
  }

  #forgetSearch(): void {
    this.replay.clear();
    this.playsNext = true;
  }

  /** A link, or the last map, may have left choices that are for the other shape of cell. */
  #forgetMap(): void {
    const { notices } = this.page;
    const { suited, sentences } = suitedTo(this.map.shape.peek(), this.choices.peek());
    this.choices.value = suited;
    this.ends.value = null;
    this.hovered.value = NO_CELL;
    if (sentences.length === 0) notices.withdraw('method');
    else notices.warn({ method: sentences.join(' ') });
  }
}
