import { computed, signal } from '@preact/signals';
import { SolverClient } from '../../../client/solver-client';
import type { Expansion, TracedSolution } from '../../../shared/protocol/solver';
import { lineOverlay, turnsIn } from '../../parts/solver/line-drawing';
import { expansionOverlay, TracePlayhead, washOf } from '../../parts/solver/trace-drawing';
import { playWithin } from './pace';
import type { Workbench } from './workbench';

const REPLAY_SECONDS = 8;

/** Proves or refutes the open map as a puzzle, and with Show search replays how. */
export class SolverLab {
  readonly solver = new SolverClient();
  readonly answer = signal<TracedSolution | null>(null);
  readonly playhead = new TracePlayhead();
  /** The position on show. After the last one this is undefined, and the answer is shown. */
  readonly expansion = computed((): Expansion | undefined => {
    const { page, tab } = this.#bench;
    const { trace, position } = this.playhead;
    return tab.value === 'solve' && page.address.showSearch.value ? trace.value[position.value] : undefined;
  });
  readonly #bench: Workbench;

  constructor(bench: Workbench) {
    this.#bench = bench;
    const { map, tab, page } = bench;
    const goal = computed(() => map.status.value.goalTurns);
    bench.watch(() => this.#forget(), map.revision, goal);
    bench.watch(() => this.#replay(), this.answer, page.address.showSearch);
    bench.watch(() => this.#showWash(), this.expansion);
    bench.draw('solver', () => {
      const [line, expansion] = [this.answer.value?.line, this.expansion.value];
      if (expansion) return expansionOverlay(expansion);
      return line && tab.value === 'solve' ? lineOverlay(turnsIn(line)) : null;
    });
    bench.onClose(() => this.#forget());
  }

  async solve(): Promise<void> {
    const { map } = this.#bench;
    const revision = map.revision.peek();
    this.#forget();
    const level = map.accept(await map.call((workshop) => workshop.asPlayable()));
    if (!level || map.revision.peek() !== revision) return;
    this.answer.value = map.accept(
      await this.solver.ask((service, onProgress) => service.prove(level, onProgress)),
    );
  }

  #forget(): void {
    this.solver.cancel();
    this.playhead.pause();
    this.answer.value = null;
  }

  #replay(): void {
    this.playhead.trace.value = this.answer.peek()?.trace ?? [];
    const isShown = this.playhead.length > 0 && this.#bench.page.address.showSearch.peek();
    if (isShown) playWithin(this.playhead, REPLAY_SECONDS);
    else this.playhead.stopAt(0);
  }

  #showWash(): void {
    const { page, map } = this.#bench;
    const expansion = this.expansion.peek();
    page.board.showSearch(expansion ? washOf(this.playhead.trace.peek(), expansion, map.cellCount) : null);
    map.showUnits(expansion === undefined);
  }
}
