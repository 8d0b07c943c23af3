import { type Signal, signal } from '@preact/signals';
import { Playhead } from '../../../client/playhead';
import { SearchReplay } from '../../../client/search-replay';
import { PointerInput } from '../../../input/pointer';
import { contenderOf } from '../../../shared/protocol/search-method';
import type { Answered } from '../../../shared/protocol/workshop';
import { TextBoard } from '../../parts/text/text-board';
import { drawSearch } from './search-drawing';
import type { SearchLab } from './search-lab';
import type { Workbench } from './workbench';

/** A race starts at the slowest pace that would finish in this time. */
const RACE_SECONDS = 6;

/** One side of a race. The page has only one 3D view, so each lane is a text view, styled as tiles. */
export interface Lane {
  readonly board: TextBoard;
  readonly replay: SearchReplay;
  readonly journey: Signal<Answered | null>;
}

/** The lab's method and a rival on the lab's query, each closing one cell a step. */
export class Race extends Playhead {
  readonly lanes: readonly Lane[];
  readonly #bench: Workbench;
  /** The contenders on show, or undefined if there is no race. */
  #pair: string | undefined;

  constructor(bench: Workbench, lab: SearchLab) {
    super();
    this.#bench = bench;
    const journeys = bench.answer(() => {
      const [ends, methods] = [lab.query.value, bench.methods.value];
      if (!ends || !bench.rival.value) return null;
      return (workshop) => Promise.all(methods.map((method) => workshop.journey({ ...ends, method }, true)));
    });
    const boards = [new TextBoard(), new TextBoard()];
    this.lanes = boards.map((board, index) => {
      const replay = new SearchReplay(board);
      const journey = signal<Answered | null>(null);
      new PointerInput(board, () => lab.gestures);
      board.onViewpointChange(() => boards[1 - index].viewpoint.match(board.viewpoint));
      drawSearch(bench, board, replay, journey, journey);
      bench.onClose(() => board.dispose());
      return { board, replay, journey };
    });
    bench.watch(() => this.#show(journeys.peek()), journeys);
    bench.onClose(() => this.pause());
  }

  /** The longer of the two searches. */
  get length(): number {
    return Math.max(...this.lanes.map(({ journey }) => journey.value?.route.expanded ?? 0));
  }

  protected move(_from: number, to: number): void {
    for (const { replay } of this.lanes) replay.seek(to);
  }

  /** A new pair of methods plays from the start. Any other change shows the finish. */
  #show(journeys: readonly Answered[] | null): void {
    const { map } = this.#bench;
    const [cells, lastPair] = [map.cells.peek(), this.#pair];
    this.#pair = journeys?.map(({ method }) => contenderOf(method)).join();
    this.pause();
    for (const [index, { board, replay, journey }] of this.lanes.entries()) {
      if (cells && journeys && !lastPair) {
        board.showScenery({ cells, region: map.region, lighting: 'daylight' });
        board.viewpoint.fit();
      }
      board.showFigures(map.figures.peek());
      journey.value = journeys?.[index] ?? null;
      replay.show(journeys?.[index].route.trace, map.cellCount, 0);
    }
    if (this.#pair === lastPair) this.seek(this.length);
    else this.playWithin(RACE_SECONDS);
  }
}
