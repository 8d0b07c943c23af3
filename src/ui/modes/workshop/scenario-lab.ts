import { signal } from '@preact/signals';
import type { Effort } from '../../../shared/protocol/workshop';
import type { Workbench } from './workbench';

/** Picks among the open scenario's queries, and answers them all for its chart, a few at a time. */
export class ScenarioLab {
  /** The index of the query that was last picked. */
  readonly picked = signal(0);
  readonly isCharted = signal(false);
  /** For each query that has been answered so far, the answer of each method. */
  readonly surveyed = signal<readonly Effort[][]>([]);
  readonly #bench: Workbench;

  constructor(bench: Workbench) {
    this.#bench = bench;
    const { map, tab, methods } = bench;
    const { surveyed } = this;
    const more = bench.answer(() => {
      const first = surveyed.value.length;
      const isWanted = this.isCharted.value && tab.value === 'search' && map.scenario.value?.queries[first];
      return isWanted ? (workshop) => workshop.survey(first, methods.peek()) : null;
    });
    bench.watch(() => (surveyed.value = surveyed.peek().concat(more.peek() ?? [])), more);
    bench.watch(() => (surveyed.value = []), methods, map.scenario, map.revision);
    bench.watch(() => this.pick(0), map.scenario);
  }

  /** Gives the search lab a query's ends. It shows the whole map if either is off screen. */
  pick(index: number): void {
    const { map, ends, page } = this.#bench;
    const query = map.scenario.peek()?.queries[index];
    if (!query) return;
    const { start, goal } = query;
    this.picked.value = index;
    ends.value = { start, goal };
    const { clientWidth, clientHeight } = page.board.element;
    const places = [start, goal].map((cell) => page.board.locate(cell));
    if (!places.every(({ x, y }) => x > 0 && x < clientWidth && y > 0 && y < clientHeight))
      page.board.viewpoint.fit();
  }
}
