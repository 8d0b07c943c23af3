import { batch, signal } from '@preact/signals';
import { staged } from '../../animation/staging';
import type { Board } from '../../render/board';
import { entriesOf, LOG_LENGTH, type LogEntry, ofEarlierFloor } from '../../shared/protocol/log';
import { applyPatch, type Update, type View } from '../../shared/protocol/view';
import { markReady } from '../page/ready';
import { directCamera } from './camera-work';
import { figuresOf } from './figures';
import { showOverlays, viewOverlays } from './overlays';

export interface LogLine extends LogEntry {
  readonly id: number;
}

/** Keeps the view, the log and the board current from a stream of updates, live or recorded. */
export class RunDisplay {
  readonly view = signal<View | null>(null);
  readonly log = signal<readonly LogLine[]>([]);
  readonly #board: Board;
  #linesLogged = 0;

  constructor(board: Board) {
    this.#board = board;
  }

  show({ patch, cues }: Update): void {
    const before = this.view.peek();
    const view = applyPatch(before, patch);
    const board = this.#board;
    // Input never waits for animation: whatever is still moving jumps to its end.
    board.skip();
    if (patch.floor) board.showScenery({ cells: view.cells, region: view.floor.region, lighting: 'torches' });
    else if (patch.cells) board.cellsChanged(patch.cells.cells);
    board.showRoom(view.status.fight ? view.room : []);
    // After a descent the cues refer to the old floor's cells, so they are not animated.
    board.showFigures(figuresOf(view), patch.floor ? [] : staged(cues, view.cells, view.hero.id));
    showOverlays(board, viewOverlays(view));
    directCamera(board.viewpoint, before, view, patch.floor !== undefined);
    if (patch.floor) markReady(board);
    batch(() => {
      if (patch.floor) this.log.value = this.log.peek().map(ofEarlierFloor);
      this.#record(entriesOf(cues, (before ?? view).status.turn));
      this.view.value = view;
    });
  }

  /** Sets the whole log, after a run is opened or a recording jumps. */
  replaceLog(entries: readonly LogEntry[]): void {
    batch(() => {
      this.log.value = [];
      this.#record(entries);
    });
  }

  #record(entries: readonly LogEntry[]): void {
    const lines = entries.map((entry) => ({ ...entry, id: this.#linesLogged++ }));
    if (lines.length > 0) this.log.value = [...this.log.peek(), ...lines].slice(-LOG_LENGTH);
  }
}
