import { batch, signal } from '@preact/signals';
import { LatestQuery } from '../../../client/latest-query';
import { Playhead } from '../../../client/playhead';
import { SearchReplay } from '../../../client/search-replay';
import { PointerInput } from '../../../input/pointer';
import type { Cells } from '../../../shared/grid/cells';
import { type Contender, contenderOf, methodOf } from '../../../shared/protocol/search-method';
import type { Journey } from '../../../shared/protocol/trace';
import { TextBoard } from '../../parts/text/text-board';
import type { Editor } from './editor';
import { playWithin } from './pace';
import { showMethod, showPath } from './search-drawing';
import type { SearchLab } from './search-lab';
import type { Ends, Workbench } from './workbench';

/** A race starts at the slowest pace that would finish in this time. */
const RACE_SECONDS = 6;

export interface Entry {
  readonly contender: Contender;
  readonly cells: Cells;
  readonly ends: Ends;
  readonly journey: Journey;
}

/** One side of a race. The page has only one 3D view, so each lane is a text view, styled as tiles. */
export class Lane {
  readonly board = new TextBoard();
  readonly replay = new SearchReplay(this.board);
  readonly entry = signal<Entry | null>(null);

  seek(position: number): void {
    const entry = this.entry.peek();
    this.replay.seek(position);
    const isFinished = position >= this.replay.length;
    if (entry) showPath(this.board, entry.ends, isFinished ? entry.journey.route.path : []);
  }
}

/** The lab's method and a rival on the lab's query, each closing one cell a step. */
export class Race extends Playhead {
  readonly lanes = [new Lane(), new Lane()];
  /** The longer of the two searches. */
  readonly steps = signal(0);
  readonly #bench: Workbench;
  readonly #lab: SearchLab;
  readonly #searches = new LatestQuery();

  constructor(bench: Workbench, lab: SearchLab, editor: Editor) {
    super();
    this.#bench = bench;
    this.#lab = lab;
    const { map } = bench;
    for (const [index, { board, replay }] of this.lanes.entries()) {
      const other = this.lanes[1 - index].board;
      new PointerInput(board, () => lab.gestures);
      board.onViewpointChange(() => other.viewpoint.match(board.viewpoint));
      bench.onClose(showMethod(board, replay));
      bench.onClose(() => board.dispose());
    }
    bench.watch(() => this.#run(), bench.rival, bench.method, bench.ends, map.revision, editor.isPainting);
    bench.onClose(() => this.pause());
  }

  get length(): number {
    return this.steps.peek();
  }

  protected move(_from: number, to: number): void {
    for (const lane of this.lanes) lane.seek(to);
  }

  #run(): void {
    const { map } = this.#bench;
    const [rival, method, ends] = [
      this.#bench.rival.peek(),
      this.#bench.method.peek(),
      this.#bench.ends.peek(),
    ];
    const cells = map.view.peek()?.cells;
    if (!rival || !ends || !cells) {
      this.#clear();
      return;
    }
    for (const { board } of this.lanes) board.showFigures(map.figures);
    const methods = [method, methodOf(rival, method)];
    if (this.#lab.waitsForStroke(methods)) return;
    map.ask(
      this.#searches,
      (workshop) => Promise.all(methods.map((each) => workshop.journey({ ...ends, method: each }, true))),
      (journeys) => {
        const entries = journeys.map((journey, lane) => ({
          contender: contenderOf(methods[lane]),
          cells,
          ends,
          journey,
        }));
        batch(() => this.#show(entries));
      },
    );
  }

  #clear(): void {
    this.#searches.cancel();
    this.pause();
    for (const lane of this.lanes) {
      lane.replay.clear();
      lane.entry.value = null;
    }
  }

  /** A new pair of methods plays from the start. Any other change shows the finish. */
  #show(entries: readonly Entry[]): void {
    const { map } = this.#bench;
    const isNewPair = entries.some(
      ({ contender }, lane) => contender !== this.lanes[lane].entry.peek()?.contender,
    );
    this.pause();
    for (const [index, { board, replay, entry }] of this.lanes.entries()) {
      const { cells, journey } = entries[index];
      replay.clear();
      if (entry.peek()?.cells !== cells) {
        board.showScenery({ cells, region: map.region, lighting: 'daylight' });
        board.showFigures(map.figures);
        board.viewpoint.fit();
      }
      entry.value = entries[index];
      if (journey.route.trace) replay.show(journey.route.trace, cells.words.length, 0);
    }
    this.steps.value = Math.max(...this.lanes.map(({ replay }) => replay.length));
    if (isNewPair) playWithin(this, RACE_SECONDS);
    else this.seek(this.length);
  }
}
