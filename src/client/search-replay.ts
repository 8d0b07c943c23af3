import { signal } from '@preact/signals';
import { type Board, SearchState } from '../render/board';
import type { Trace } from '../shared/trace';

/** Long enough to follow, and short enough to end within two seconds. */
const REPLAY_MS = 1600;
const SLOWEST_STEP_MS = 60;

/** Plays a search's trace on a board, forward or back. A seek costs the steps that it crosses. */
export class SearchReplay {
  /** Steps taken so far: 0 has only the start on the frontier, and `length` is the finished search. */
  readonly position = signal(0);
  readonly #board: Board;
  #states = new Uint8Array(0);
  /** How many offers each cell has had, so that stepping back knows which one was its first. */
  #offers = new Uint8Array(0);
  #trace: Trace | null = null;
  #firstChanged = Infinity;
  #lastChanged = -1;
  #frame = 0;

  constructor(board: Board) {
    this.#board = board;
  }

  get length(): number {
    return this.#trace?.closed.length ?? 0;
  }

  /** Shows a trace over a map of `cellCount` cells, at a position that defaults to its end. */
  show(trace: Trace, cellCount: number, position = trace.closed.length): void {
    this.#erase();
    if (this.#states.length !== cellCount) {
      this.#states = new Uint8Array(cellCount);
      this.#offers = new Uint8Array(cellCount);
      [this.#firstChanged, this.#lastChanged] = [0, cellCount - 1];
    }
    this.#trace = trace;
    if (trace.offerCell.length > 0) this.#offer(trace.offerCell[0], 1);
    this.seek(position);
  }

  /** Runs from the current position to the end, by default in under two seconds. */
  play(onEnd: () => void, stepsPerSecond = 1000 / Math.min(SLOWEST_STEP_MS, REPLAY_MS / this.length)): void {
    this.pause();
    const [from, startedAt] = [this.position.peek(), performance.now()];
    const advance = (): void => {
      this.seek(from + Math.floor(((performance.now() - startedAt) * stepsPerSecond) / 1000));
      if (this.position.peek() < this.length) this.#frame = requestAnimationFrame(advance);
      else onEnd();
    };
    if (from < this.length) this.#frame = requestAnimationFrame(advance);
    else onEnd();
  }

  pause(): void {
    cancelAnimationFrame(this.#frame);
  }

  seek(wanted: number): void {
    const trace = this.#trace;
    if (!trace) return;
    const position = Math.max(0, Math.min(this.length, wanted));
    for (let step = this.position.peek(); step < position; step++) this.#cross(trace, step, 1);
    for (let step = this.position.peek() - 1; step >= position; step--) this.#cross(trace, step, -1);
    this.position.value = position;

    if (this.#lastChanged >= 0) this.#board.showSearch(this.#states, this.#firstChanged, this.#lastChanged);
    [this.#firstChanged, this.#lastChanged] = [Infinity, -1];
    const current = position > 0 && position < this.length ? [trace.closed[position - 1]] : [];
    this.#board.showOverlay('current', { outlines: [{ cells: current, ink: 'current' }] });
  }

  clear(): void {
    if (!this.#trace) return;
    this.#erase();
    this.#board.showSearch(null);
    this.#board.showOverlay('current', null);
    // The board has forgotten these states, so the next trace must send them all.
    [this.#firstChanged, this.#lastChanged] = [0, this.#states.length - 1];
  }

  #erase(): void {
    this.pause();
    for (const cell of this.#trace?.offerCell ?? []) {
      this.#offers[cell] = 0;
      this.#paint(cell, SearchState.untouched);
    }
    this.#trace = null;
    this.position.value = 0;
  }

  #cross(trace: Trace, step: number, way: 1 | -1): void {
    for (let offer = step === 0 ? 1 : trace.offersEnd[step - 1]; offer < trace.offersEnd[step]; offer++) {
      this.#offer(trace.offerCell[offer], way);
    }
    this.#paint(trace.closed[step], way === 1 ? SearchState.closed : SearchState.frontier);
  }

  #offer(cell: number, way: 1 | -1): void {
    this.#offers[cell] += way;
    this.#paint(cell, this.#offers[cell] > 0 ? SearchState.frontier : SearchState.untouched);
  }

  #paint(cell: number, state: number): void {
    this.#states[cell] = state;
    if (cell < this.#firstChanged) this.#firstChanged = cell;
    if (cell > this.#lastChanged) this.#lastChanged = cell;
  }
}
