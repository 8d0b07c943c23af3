import { computed, signal } from '@preact/signals';
import { Playhead } from '../../client/playhead';
import { SolverClient } from '../../client/solver-client';
import { type Overlay, SearchState } from '../../render/board';
import type { Expansion, TracedSolution } from '../../shared/protocol/solver';
import { entryFor } from '../entries';
import { lineOverlay, turnsIn } from '../puzzle/line-drawing';
import { paceFor, Transport } from './transport';
import type { Workbench } from './workbench';

const REPLAY_SECONDS = 8;

/** A place in the solver's trace. The lab draws whatever it points to. */
class TracePlayhead extends Playhead {
  length = 0;

  protected move(): void {}
}

/** Proves or refutes the open map as a puzzle, and with Show search replays how. */
export class SolverLab {
  readonly solver = new SolverClient();
  readonly answer = signal<TracedSolution | null>(null);
  readonly #playhead = new TracePlayhead();
  readonly transport = new Transport(this.#playhead, 1);
  /** The position on show. Past the last, the answer is. */
  readonly expansion = computed((): Expansion | undefined =>
    this.#bench.page.address.showSearch.value
      ? this.answer.value?.trace[this.#playhead.position.value]
      : undefined,
  );
  readonly #bench: Workbench;
  #isDrawn = false;

  constructor(bench: Workbench) {
    this.#bench = bench;
    const { map, tab, page } = bench;
    const goal = computed(() => map.status.value.goalTurns);
    bench.watch(() => this.#forget(), map.revision, goal);
    bench.watch(() => this.#replay(), this.answer, page.address.showSearch);
    bench.watch(() => this.#draw(), this.answer, this.expansion, tab);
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
    this.#playhead.pause();
    this.answer.value = null;
  }

  #replay(): void {
    this.#playhead.length = this.answer.peek()?.trace.length ?? 0;
    this.transport.goTo(0);
    if (this.#playhead.length === 0 || !this.#bench.page.address.showSearch.peek()) return;
    this.transport.setPace(paceFor(this.#playhead.length, REPLAY_SECONDS));
    this.transport.toggle();
  }

  #draw(): void {
    const { page, map, tab } = this.#bench;
    const answer = tab.peek() === 'solve' ? this.answer.peek() : null;
    // The other tools use the same wash and figures, so they are left alone unless this has changed them.
    if (!answer && !this.#isDrawn) return;
    this.#isDrawn = answer !== null;
    const expansion = answer ? this.expansion.peek() : undefined;
    const line = expansion?.line ?? answer?.line ?? [];
    page.board.showOverlay('solver', {
      ...lineOverlay(turnsIn(line)),
      ...(expansion && figuresOf(expansion)),
    });
    page.board.showSearch(answer && expansion ? this.#washOf(answer, expansion) : null);
    map.showUnits(expansion === undefined);
  }

  /** Closed where the hero has stood in a position of this round, and frontier where this one's turns lead. */
  #washOf({ trace }: TracedSolution, current: Expansion): Uint8Array<ArrayBuffer> {
    const states = new Uint8Array(this.#bench.map.view.peek()?.cells.words.length ?? 0);
    for (const { limit, hero } of trace.slice(0, trace.indexOf(current) + 1))
      if (limit === current.limit) states[hero.cell] = SearchState.closed;
    for (const cell of current.open) states[cell] = SearchState.frontier;
    return states;
  }
}

function figuresOf({ hero, foes }: Expansion): Overlay {
  return {
    ghosts: [hero, ...foes].map(({ kind, cell, facing }, place) => ({
      cell,
      facing,
      look: entryFor('unit', kind).look,
      ink: place === 0 ? 'start' : 'goal',
    })),
  };
}
