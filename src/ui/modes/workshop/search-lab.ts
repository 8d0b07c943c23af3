import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Gestures, Pointing, Stroke } from '../../../input/pointer';
import { isWalkable } from '../../../shared/grid/cells';
import { cellAt, type Grid, NO_CELL } from '../../../shared/grid/grid';
import { Terrain } from '../../../shared/grid/terrain-table';
import { type Contender, methodOf } from '../../../shared/protocol/search-method';
import type { Answered, Contestant, Ends, Query } from '../../../shared/protocol/workshop';
import type { Editor } from './editor';
import { drawSearch } from './search-drawing';
import type { Workbench } from './workbench';

export type LabPointer = keyof Ends | 'walls';

/** The comparison is many searches, so it waits until the query has stopped changing. */
const COMPARISON_DELAY_MS = 120;

/** One query, searched again whenever it or the map changes, and shown step by step. */
export class SearchLab {
  /** Null while the lab's path is not on the board. */
  readonly query = computed((): Query | null => {
    const { subject, ends, method } = this.#bench;
    return subject.value === 'lab' && ends.value ? { ...ends.value, method: method.value } : null;
  });
  readonly journey: ReadonlySignal<Answered | null>;
  readonly comparison: ReadonlySignal<readonly Contestant[] | null>;
  readonly pointer = signal<LabPointer>('goal');
  readonly gestures: Gestures = {
    tap: (pointing) => this.#tap(pointing),
    grab: (pointing) => this.#grab(pointing),
  };
  readonly #bench: Workbench;
  readonly #editor: Editor;

  constructor(bench: Workbench, editor: Editor) {
    this.#bench = bench;
    this.#editor = editor;
    const { map, page, tab, subject, ends, method } = bench;
    const longest = bench.answer(() =>
      subject.value === 'lab' && !ends.value
        ? (workshop) => workshop.longestQuery(map.selected.peek()?.cell ?? null, method.peek())
        : null,
    );
    this.journey = bench.answer(() => {
      const [query, traced] = [this.query.value, page.address.showSearch.value];
      return query && ((workshop) => workshop.journey(query, traced));
    });
    this.comparison = bench.answer(() => {
      const query = tab.value === 'search' ? this.query.value : null;
      return query && ((workshop) => workshop.compare(query));
    }, COMPARISON_DELAY_MS);
    bench.watch(() => (ends.value ??= longest.peek()), longest);
    bench.watch(() => bench.showSearch(this.journey.peek()), this.journey);
    drawSearch(bench, page.board, bench.replay, this.query, this.journey);
  }

  choose(contender: Contender): void {
    this.#bench.playsNext = true;
    this.#bench.choose(methodOf(contender, this.#bench.choices.peek()));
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
    const cells = map.cells.peek();
    const value = cells && isWalkable(cells, pointing.cell) ? Terrain.wall : Terrain.floor;
    return this.#editor.stroke({ layer: 'terrain', value, size: 1 }, pointing);
  }

  #move(end: keyof Ends, cell: number): void {
    const { ends } = this.#bench;
    ends.value = { start: cell, goal: cell, ...ends.peek(), [end]: cell };
  }
}
