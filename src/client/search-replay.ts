import { batch, computed, signal } from '@preact/signals';
import { type Board, SearchState } from '../render/board';
import { MAX_SIDE, NO_CELL } from '../shared/grid/grid';
import type { Trace } from '../shared/protocol/trace';
import { Playhead } from './playhead';

/** What the search has found of a cell so far. */
export interface Finding {
  readonly cost: number;
  readonly estimate: number;
  /** NO_CELL for a root of the search. */
  readonly parent: number;
  /** It was reached from the goal, by a bidirectional search. */
  readonly isBackward: boolean;
}

/** An offer is a cost found for a cell. The tables below count offers from 1, so that 0 means none. */
const NO_OFFER = 0;
/** Past the last cell of any map. */
const NOTHING_CHANGED = MAX_SIDE * MAX_SIDE;

/**
 * Plays a search's trace on a board, forward or back. A seek takes time in proportion to its distance.
 * Position 0 has only the roots on the frontier, and `length` is the finished search.
 */
export class SearchReplay extends Playhead {
  readonly trace = signal<Trace | null>(null);
  readonly isFinished = computed(() => this.position.value === this.length);
  readonly #board: Pick<Board, 'showSearch' | 'showOverlay'>;
  #states = new Uint8Array(0);
  /** Each cell's latest offer, and for each offer the one that it replaced. */
  #latest = new Int32Array(0);
  #replaced = new Int32Array(0);
  #reached = 0;
  #firstChanged = NOTHING_CHANGED;
  #lastChanged = -1;

  constructor(board: Pick<Board, 'showSearch' | 'showOverlay'>) {
    super();
    this.#board = board;
  }

  get length(): number {
    return this.trace.value?.closed.length ?? 0;
  }

  get frontierSize(): number {
    return this.#reached - this.position.peek();
  }

  /** Shows a trace over a map of `cellCount` cells, at a position that defaults to its end. With none, it clears the board. */
  show(trace: Trace | undefined, cellCount: number, position = Infinity): void {
    if (!trace) {
      this.clear();
      return;
    }
    batch(() => {
      this.#rewind(trace);
      if (this.#states.length !== cellCount) {
        this.#states = new Uint8Array(cellCount);
        this.#latest = new Int32Array(cellCount);
      }
      this.#states.fill(SearchState.untouched);
      this.#latest.fill(NO_OFFER);
      [this.#firstChanged, this.#lastChanged] = [0, cellCount - 1];
      const offers = trace.offerCell.length;
      if (this.#replaced.length < offers) this.#replaced = new Int32Array(offers);
      this.#makeOffers(trace, 0, Math.min(trace.roots, offers));
      this.seek(position);
    });
  }

  clear(): void {
    if (!this.trace.peek()) return;
    batch(() => this.#rewind(null));
    this.#board.showSearch(null);
    this.#board.showOverlay('current', null);
  }

  findingAt(cell: number): Finding | null {
    const trace = this.trace.peek();
    if (!trace || !this.#latest[cell]) return null;
    const offer = this.#latest[cell] - 1;
    const step = offer < trace.roots ? null : stepOfOffer(trace, offer);
    return {
      cost: trace.offerCost[offer],
      estimate: trace.offerEstimate[offer],
      parent: step === null ? NO_CELL : trace.closed[step],
      isBackward: (step === null ? offer : trace.sides?.[step]) === 1,
    };
  }

  /** The cells on the frontier, newest first. */
  frontier(): number[] {
    const trace = this.trace.peek();
    const [cells, size]: [number[], number] = [[], this.frontierSize];
    if (!trace) return cells;
    for (let end = offersBefore(trace, this.position.peek()); end > 0 && cells.length < size; end--) {
      const cell = trace.offerCell[end - 1];
      if (this.#latest[cell] === end && this.#states[cell] === SearchState.frontier) cells.push(cell);
    }
    return cells;
  }

  protected move(from: number, to: number): void {
    const trace = this.trace.peek();
    if (!trace) return;
    // A closed cell gets no more offers, so all offers can be made first and all cells closed after.
    if (to > from) {
      this.#makeOffers(trace, offersBefore(trace, from), offersBefore(trace, to));
      for (let step = from; step < to; step++) this.#paint(trace.closed[step], SearchState.closed);
    } else {
      for (let step = to; step < from; step++) this.#paint(trace.closed[step], SearchState.frontier);
      this.#withdrawOffers(trace, offersBefore(trace, to), offersBefore(trace, from));
    }

    if (this.#lastChanged >= 0) this.#board.showSearch(this.#states, this.#firstChanged, this.#lastChanged);
    [this.#firstChanged, this.#lastChanged] = [NOTHING_CHANGED, -1];
    const current = to > 0 && to < this.length ? [trace.closed[to - 1]] : [];
    this.#board.showOverlay('current', { outlines: [{ cells: current, ink: 'current' }] });
  }

  #rewind(trace: Trace | null): void {
    this.pause();
    this.#reached = 0;
    this.trace.value = trace;
    this.position.value = 0;
  }

  #makeOffers({ offerCell }: Trace, first: number, end: number): void {
    for (let offer = first; offer < end; offer++) {
      const cell = offerCell[offer];
      if (this.#latest[cell] === NO_OFFER) this.#reached++;
      this.#replaced[offer] = this.#latest[cell];
      this.#latest[cell] = offer + 1;
      this.#paint(cell, SearchState.frontier);
    }
  }

  #withdrawOffers({ offerCell }: Trace, first: number, end: number): void {
    for (let offer = end - 1; offer >= first; offer--) {
      const cell = offerCell[offer];
      this.#latest[cell] = this.#replaced[offer];
      if (this.#latest[cell] !== NO_OFFER) continue;
      this.#reached--;
      this.#paint(cell, SearchState.untouched);
    }
  }

  #paint(cell: number, state: number): void {
    this.#states[cell] = state;
    if (cell < this.#firstChanged) this.#firstChanged = cell;
    if (cell > this.#lastChanged) this.#lastChanged = cell;
  }
}

/** How many offers have been made once this many steps are taken. */
export function offersBefore(trace: Trace, position: number): number {
  return position === 0 ? trace.roots : trace.offersEnd[position - 1];
}

function stepOfOffer({ offersEnd }: Trace, offer: number): number {
  let [low, high] = [0, offersEnd.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (offersEnd[middle] > offer) high = middle;
    else low = middle + 1;
  }
  return low;
}
