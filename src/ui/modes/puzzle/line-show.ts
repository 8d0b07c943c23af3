import { computed, effect, signal } from '@preact/signals';
import type { SolverClient } from '../../../client/solver-client';
import type { Start } from '../../../shared/protocol/puzzle';
import type { Expansion } from '../../../shared/protocol/solver';
import type { Page } from '../../page/mode';
import { expansionOverlay, TracePlayhead, washOf } from '../../parts/solver/trace-drawing';
import type { Practice } from './practice';

const POSITIONS_A_SECOND = 3;

/** Plays the solver's line through a room. With Show search, it first replays the search that found it. */
export class LineShow {
  readonly playhead = new TracePlayhead();
  readonly #trace = signal<readonly Expansion[]>([]);
  /** The position on show, while the search is. */
  readonly expansion = computed((): Expansion | undefined => this.#trace.value[this.playhead.position.value]);
  readonly #page: Page;
  readonly #solver: SolverClient;
  readonly #practice: Practice;
  readonly #closers: (() => void)[];

  constructor(page: Page, solver: SolverClient, practice: Practice) {
    this.#page = page;
    this.#solver = solver;
    this.#practice = practice;
    this.#closers = [effect(() => this.#draw()), practice.commands.subscribe(() => this.#stop())];
  }

  async play(start: Start): Promise<void> {
    const [{ address, board, notices }, practice] = [this.#page, this.#practice];
    const answer = await this.#solver.ask((service, onProgress) => service.clearRoom(start, onProgress));
    if (!answer.ok) return notices.show({ level: 'error', ofMode: true, text: answer.reason });
    const { line, trace } = answer.value;
    const demonstrate = (): Promise<void> => practice.demonstrate(line ?? []);
    if (!address.showSearch.peek()) return demonstrate();
    if (!(await practice.restart()).ok) return;
    // The next update brings them back.
    board.showFigures([], []);
    this.playhead.length = trace.length;
    this.playhead.seek(0);
    this.#trace.value = trace;
    this.playhead.play(demonstrate, POSITIONS_A_SECOND);
  }

  /** Stops the replay at one position. */
  seek(position: number): void {
    this.playhead.pause();
    this.playhead.seek(position);
  }

  close(): void {
    this.#stop();
    for (const close of this.#closers) close();
  }

  #stop(): void {
    this.playhead.pause();
    this.#trace.value = [];
  }

  #draw(): (() => void) | undefined {
    const [{ board }, expansion, view] = [
      this.#page,
      this.expansion.value,
      this.#practice.display.view.peek(),
    ];
    if (!expansion || !view) return undefined;
    board.showOverlay('solver', expansionOverlay(expansion));
    board.showSearch(washOf(this.#trace.value, expansion, view.cells.words.length));
    return () => {
      board.showOverlay('solver', null);
      board.showSearch(null);
    };
  }
}
