import { batch, computed, signal } from '@preact/signals';
import { SearchReplay } from '../../../client/search-replay';
import { NO_CELL } from '../../../shared/grid/grid';
import {
  ALGORITHMS,
  bestHeuristic,
  type Contender,
  contendersOn,
  DEFAULT_SPEED,
  HEURISTICS,
  type SearchMethod,
} from '../../../shared/protocol/search-method';
import type { Trace } from '../../../shared/protocol/trace';
import type { BrushLayer } from '../../../shared/protocol/workshop-brush';
import type { Page } from '../../page/mode';
import { Lifetime } from '../../parts/lifetime';
import { CONTENDER_NAMES, HEURISTIC_NAMES } from './explanation';
import { OpenMap } from './open-map';

export const TABS = ['walk', 'search', 'edit', 'solve', 'generate'] as const;
export type Tab = (typeof TABS)[number];

export type EditTool = BrushLayer | 'units';

/** Beyond this, one turn's reach along roads would be too large an area to draw. */
export const GREATEST_SPEED = 99;

export const DEFAULT_METHOD = {
  algorithm: 'astar',
  weight: 1,
  speed: DEFAULT_SPEED,
  diagonals: true,
} as const;

export interface Ends {
  readonly start: number;
  readonly goal: number;
}

/** The state that the workshop's tools share. */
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
  /** The user's choices, without the defaults. */
  readonly choices = signal<SearchMethod>({});

  readonly method = computed((): Required<SearchMethod> => {
    const { heuristic, ...rest } = { ...DEFAULT_METHOD, ...this.choices.value };
    const grid = this.map.view.value?.cells;
    if (!grid) return { ...rest, heuristic: 'hex' };
    const suits = heuristic && HEURISTICS[grid.shape].includes(heuristic);
    return {
      ...rest,
      algorithm: ALGORITHMS[grid.shape].includes(rest.algorithm) ? rest.algorithm : DEFAULT_METHOD.algorithm,
      heuristic: suits ? heuristic : bestHeuristic(grid, rest.diagonals),
    };
  });

  /** What the user wants the lab's method raced against. */
  readonly chosenRival = signal<Contender | null>(null);
  /** The same, while the search lab is open on a map that suits it. */
  readonly rival = computed((): Contender | null => {
    const [rival, grid] = [this.chosenRival.value, this.map.view.value?.cells];
    return rival && grid && this.tab.value === 'search' && contendersOn(grid.shape).includes(rival)
      ? rival
      : null;
  });

  /** Whose path is on the board. The search lab's path stays while painting, to show how edits change it. */
  readonly subject = computed((): 'unit' | 'lab' | null => {
    if (this.isGrowing.value || this.tab.value === 'solve') return null;
    if (this.tab.value === 'search') return 'lab';
    if (this.tab.value !== 'edit' || this.editTool.value === 'units') return 'unit';
    return this.ends.value || this.page.address.showSearch.value ? 'lab' : null;
  });

  #hasTicked = false;

  constructor(page: Page) {
    super();
    this.page = page;
    this.map = new OpenMap(page);
    this.replay = new SearchReplay(page.board);
    this.watch(() => this.replay.clear(), this.subject, this.map.loading, page.address.showSearch);
    this.watch(() => this.#forgetCells(), this.map.view);
    this.watch(() => page.notices.withdraw('method'), this.map.view);
    this.watch(() => this.#dropUnsuitedChoices(), this.map.view, this.choices, this.chosenRival);
    this.watch(() => this.#tickForLab(), this.subject);
  }

  choose(changes: SearchMethod): void {
    this.choices.value = { ...this.choices.peek(), ...changes };
  }

  showTrace(trace: Trace, position?: number): void {
    this.replay.show(trace, this.map.cellCount, position);
  }

  override close(): void {
    super.close();
    if (this.#hasTicked) this.page.address.set({ search: null });
    this.replay.clear();
    this.map.close();
    this.page.board.viewpoint.follow(null);
  }

  /** Ticks Show search while the search lab is open, and restores it afterwards. */
  #tickForLab(): void {
    const { address } = this.page;
    const ticks = this.subject.peek() === 'lab' && !address.showSearch.peek();
    if (ticks || this.#hasTicked) address.set({ search: ticks ? '1' : null });
    this.#hasTicked = ticks;
  }

  /** A link, or the last map, may have left choices that are for the other shape of cell. */
  #dropUnsuitedChoices(): void {
    const shape = this.map.view.peek()?.cells.shape;
    if (!shape) return;
    const [{ algorithm, heuristic }, method, rival] = [
      this.choices.peek(),
      this.method.peek(),
      this.chosenRival.peek(),
    ];
    const other = shape === 'hex' ? 'squares' : 'hexes';
    const sentences: string[] = [];
    batch(() => {
      if (algorithm && algorithm !== method.algorithm) {
        sentences.push(
          `${CONTENDER_NAMES[algorithm]} is for ${other}, so ${CONTENDER_NAMES[method.algorithm]} runs instead.`,
        );
        this.choose({ algorithm: method.algorithm });
      }
      if (heuristic && heuristic !== method.heuristic) {
        sentences.push(
          `${HEURISTIC_NAMES[heuristic]} is for ${other}, so the heuristic is ${HEURISTIC_NAMES[method.heuristic]}.`,
        );
        this.choose({ heuristic: undefined });
      }
      if (rival && !contendersOn(shape).includes(rival)) {
        sentences.push(`${CONTENDER_NAMES[rival]} is for ${other}, so there is no race.`);
        this.chosenRival.value = null;
      }
    });
    if (sentences.length > 0)
      this.page.notices.show({ level: 'warning', topic: 'method', ofMode: true, text: sentences.join(' ') });
  }

  #forgetCells(): void {
    this.ends.value = null;
    this.hovered.value = NO_CELL;
  }
}
