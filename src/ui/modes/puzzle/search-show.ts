import { computed, effect, signal } from '@preact/signals';
import { Playhead } from '../../../client/playhead';
import type { Expansion } from '../../../shared/protocol/solver';
import { expansionOverlay, washOf } from '../../parts/solver/trace-drawing';
import type { PracticeMode } from './practice-mode';

const POSITIONS_A_SECOND = 3;

/** Replays the search that found a room's par. Any command or restart ends it. */
export class SearchShow extends Playhead {
  readonly #trace = signal<readonly Expansion[]>([]);
  /** The position on show, if there is one. */
  readonly expansion = computed((): Expansion | undefined => this.#trace.value[this.position.value]);
  readonly #practice: PracticeMode;

  constructor(practice: PracticeMode) {
    super();
    this.#practice = practice;
    practice.watch(() => this.#end(), practice.commands);
    practice.onClose(
      () => this.pause(),
      effect(() => this.#draw()),
    );
  }

  get length(): number {
    return this.#trace.value.length;
  }

  show(trace: readonly Expansion[], onEnd: () => void): void {
    // The search has ghosts in place of the figures. The next update brings the figures back.
    this.#practice.page.board.showFigures([]);
    this.#trace.value = trace;
    this.play(onEnd, POSITIONS_A_SECOND);
  }

  /** What is on show is derived from the position. */
  protected move(): void {}

  #end(): void {
    this.#trace.value = [];
    this.stopAt(0);
  }

  #draw(): (() => void) | undefined {
    const [{ page, view }, expansion] = [this.#practice, this.expansion.value];
    if (!expansion || !view) return undefined;
    page.board.showOverlay('solver', expansionOverlay(expansion));
    page.board.showSearch(washOf(this.#trace.value, expansion, view.cells.words.length));
    return () => {
      page.board.showOverlay('solver', null);
      page.board.showSearch(null);
    };
  }
}
