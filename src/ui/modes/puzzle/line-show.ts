import { effect } from '@preact/signals';
import type { Start } from '../../../shared/protocol/puzzle';
import { expansionOverlay, TracePlayhead, washOf } from '../../parts/solver/trace-drawing';
import type { Practice } from './practice';

const POSITIONS_A_SECOND = 3;

/** Plays the solver's line through a room. With Show search, it first replays the search that found it. */
export class LineShow extends TracePlayhead {
  readonly #practice: Practice;

  constructor(practice: Practice) {
    super();
    this.#practice = practice;
    practice.screen.watch(() => this.#stop(), practice.commands);
    practice.screen.onClose(
      () => this.#stop(),
      effect(() => this.#draw()),
    );
  }

  async show(start: Start): Promise<void> {
    const practice = this.#practice;
    const { address, board, notices } = practice.page;
    const answer = await practice.solver.ask((service, onProgress) => service.clearRoom(start, onProgress));
    if (!answer.ok) return notices.show({ level: 'error', ofMode: true, text: answer.reason });
    const { line, trace } = answer.value;
    const demonstrate = (): Promise<void> => practice.demonstrate(line ?? []);
    if (!address.showSearch.peek()) return demonstrate();
    if (!(await practice.restart()).ok) return;
    // The search has ghosts in place of the figures. The next update brings the figures back.
    board.showFigures([], []);
    this.seek(0);
    this.trace.value = trace;
    this.play(demonstrate, POSITIONS_A_SECOND);
  }

  #stop(): void {
    this.pause();
    this.trace.value = [];
  }

  #draw(): (() => void) | undefined {
    const [{ page, view }, expansion] = [this.#practice, this.expansion.value];
    if (!expansion || !view) return undefined;
    page.board.showOverlay('solver', expansionOverlay(expansion));
    page.board.showSearch(washOf(this.trace.value, expansion, view.cells.words.length));
    return () => {
      page.board.showOverlay('solver', null);
      page.board.showSearch(null);
    };
  }
}
