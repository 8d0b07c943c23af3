import { batch, computed, signal } from '@preact/signals';
import { LatestQuery } from '../../../client/latest-query';
import type { Gestures, Pointing, Stroke } from '../../../input/pointer';
import { isWalkable } from '../../../shared/grid/cells';
import { cellAt, type Grid, NO_CELL } from '../../../shared/grid/grid';
import type { ScenarioQuery } from '../../../shared/grid/level';
import { Terrain } from '../../../shared/grid/terrain-table';
import {
  type Contender,
  methodOf,
  type SearchMethod,
  usesLandmarks,
} from '../../../shared/protocol/search-method';
import type { Journey } from '../../../shared/protocol/trace';
import type { Contestant, Query } from '../../../shared/protocol/workshop';
import type { Editor } from './editor';
import { bringIntoView, showMethod, showPath } from './search-drawing';
import type { Ends, Workbench } from './workbench';

export type LabPointer = keyof Ends | 'walls';

/** A larger search would slow the brush, so it runs when the stroke ends. */
const MOST_EXPANDED_WHILE_PAINTING = 60_000;
/** Preparing for a map costs about as much as expanding each of its cells this many times. */
const PREPARATION_PASSES = 8;
/** The comparison is many searches, so it waits until the query has stopped changing. */
const COMPARISON_DELAY_MS = 120;

/** One query, searched again whenever it or the map changes, and shown step by step. */
export class SearchLab {
  readonly journey = signal<Journey | null>(null);
  readonly comparison = signal<readonly Contestant[] | null>(null);
  readonly pointer = signal<LabPointer>('goal');
  readonly picked = signal<(ScenarioQuery & { readonly index: number }) | null>(null);
  /** The index of the query last picked, which is known before the worker has answered with it. */
  pickedIndex = 0;
  readonly gestures: Gestures = {
    tap: (pointing) => this.#tap(pointing),
    grab: (pointing) => this.#grab(pointing),
  };
  readonly #bench: Workbench;
  readonly #editor: Editor;
  readonly #searches = new LatestQuery();
  readonly #comparisons = new LatestQuery();
  readonly #picks = new LatestQuery();
  #comparisonTimer = 0;
  #playsNext = true;

  constructor(bench: Workbench, editor: Editor) {
    this.#bench = bench;
    this.#editor = editor;
    const { map, replay, subject, ends, page } = bench;
    const isFinished = computed(() => replay.position.value === (replay.trace.value?.closed.length ?? 0));
    bench.watch(
      () => this.#search(),
      subject,
      bench.tab,
      ends,
      bench.method,
      map.revision,
      map.loading,
      editor.isPainting,
      page.address.showSearch,
    );
    bench.watch(
      () => this.#showPath(isFinished.peek()),
      subject,
      ends,
      this.journey,
      isFinished,
      map.revision,
    );
    bench.onClose(showMethod(page.board, replay));
    bench.watch(() => this.pickQuery(0), map.scenario);
    bench.onClose(() => clearTimeout(this.#comparisonTimer));
  }

  choose(contender: Contender): void {
    this.#playsNext = true;
    this.#bench.choose(methodOf(contender, this.#bench.choices.peek()));
  }

  /** Whether to leave searching until the stroke that is being painted has ended. */
  waitsForStroke(methods: readonly SearchMethod[]): boolean {
    const prepares = methods.some((method) => method.algorithm === 'subgoals' || usesLandmarks(method));
    const cells = this.#bench.map.cellCount;
    const work = prepares ? cells * PREPARATION_PASSES : (this.journey.peek()?.route.expanded ?? 0);
    return work > MOST_EXPANDED_WHILE_PAINTING && this.#editor.isPainting.peek();
  }

  /** On a blank map, puts the start and goal on the middle row, and makes a click draw walls. */
  setUpOn(grid: Grid): void {
    const [quarter, row] = [grid.columns >> 2, grid.rows >> 1];
    batch(() => {
      this.#bench.ends.value = {
        start: cellAt(grid, quarter, row),
        goal: cellAt(grid, grid.columns - 1 - quarter, row),
      };
      this.#bench.tab.value = 'search';
      this.pointer.value = 'walls';
    });
  }

  /** Picks one of the open scenario's queries, and uses its start and goal unless others are given. */
  pickQuery(index: number, given: Ends | null = null): void {
    const { map, ends } = this.#bench;
    this.pickedIndex = index;
    if (!map.scenario.peek()) {
      this.picked.value = null;
      return;
    }
    map.ask(
      this.#picks,
      (workshop) => workshop.scenarioQuery(index),
      (query) => {
        if (!query) return;
        batch(() => {
          this.picked.value = { ...query, index };
          ends.value = given ?? { start: query.start, goal: query.goal };
        });
        bringIntoView(this.#bench.page.board, given ?? query);
      },
    );
  }

  #tap(pointing: Pointing): void {
    if (pointing.cell === NO_CELL) return;
    const pointer = pointing.shift ? 'start' : this.pointer.peek();
    if (pointer === 'walls') this.#drawWalls(pointing).end();
    else this.#move(pointer, pointing.cell);
  }

  #grab(pointing: Pointing): Stroke | null {
    const ends = this.#bench.ends.peek();
    if (pointing.cell === NO_CELL || pointing.shift) return null;
    const end = (['goal', 'start'] as const).find((name) => ends?.[name] === pointing.cell);
    if (end) return { enter: (cell) => this.#move(end, cell), end: () => {} };
    return this.pointer.peek() === 'walls' ? this.#drawWalls(pointing) : null;
  }

  /** A stroke that starts on open ground builds walls, and any other clears them. One on a unit removes it. */
  #drawWalls(pointing: Pointing): Stroke {
    const { map } = this.#bench;
    const unit = map.unitAt(pointing.cell);
    if (unit)
      return { enter: () => {}, abandon: () => {}, end: () => map.edit({ type: 'remove', id: unit.id }) };
    const cells = map.view.peek()?.cells;
    const value = cells && isWalkable(cells, pointing.cell) ? Terrain.wall : Terrain.floor;
    return this.#editor.stroke({ layer: 'terrain', value, size: 1 }, pointing);
  }

  #move(end: keyof Ends, cell: number): void {
    const { ends } = this.#bench;
    ends.value = { start: cell, goal: cell, ...ends.peek(), [end]: cell };
  }

  #search(): void {
    const { map, subject, ends, method, page, replay } = this.#bench;
    clearTimeout(this.#comparisonTimer);
    this.#comparisons.cancel();
    if (this.waitsForStroke([method.peek()])) return;
    const current = subject.peek() === 'lab' ? ends.peek() : null;
    if (!current) {
      this.#searches.cancel();
      this.journey.value = null;
      this.comparison.value = null;
      this.#playsNext = true;
      if (subject.peek() === 'lab') this.#findEnds();
      return;
    }
    const query = { ...current, method: method.peek() };
    const traced = page.address.showSearch.peek();
    map.ask(
      this.#searches,
      (workshop) => workshop.journey(query, traced),
      (journey) => {
        const { trace } = journey.route;
        batch(() => {
          this.journey.value = journey;
          if (trace) this.#bench.showTrace(trace, this.#playsNext ? 0 : undefined);
          else replay.clear();
          if (trace && this.#playsNext) replay.play();
        });
        this.#playsNext = false;
        this.#comparisonTimer = window.setTimeout(() => this.#compare(query), COMPARISON_DELAY_MS);
      },
    );
  }

  #findEnds(): void {
    const { map, ends, method } = this.#bench;
    if (map.scenario.peek()) return;
    map.ask(
      this.#searches,
      (workshop) => workshop.longestQuery(map.selected.peek()?.cell ?? null, method.peek()),
      (longest) => {
        ends.value = longest;
      },
    );
  }

  #compare(query: Query): void {
    if (this.#bench.tab.peek() !== 'search') return;
    this.#bench.map.ask(
      this.#comparisons,
      (workshop) => workshop.compare(query),
      (comparison) => {
        this.comparison.value = comparison;
      },
    );
  }

  #showPath(isFinished: boolean): void {
    const { page, subject } = this.#bench;
    const ends = subject.peek() === 'lab' ? this.#bench.ends.peek() : null;
    const path = (isFinished && this.journey.peek()?.route.path) || [];
    showPath(page.board, ends, path);
  }
}
