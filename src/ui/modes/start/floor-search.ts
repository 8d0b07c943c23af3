import { SearchReplay } from '../../../client/search-replay';
import type { Cells } from '../../../shared/grid/cells';
import type { Page } from '../../page/mode';

/** Replays the search for a way from a floor's stairs up to its stairs down, and leaves it on show until `signal` aborts. */
export async function replaySearch(
  { board, connection }: Page,
  cells: Cells,
  signal: AbortSignal,
): Promise<void> {
  const { trace, path } = await connection.call((simulation) => simulation.crossFloor(cells));
  if (!trace || signal.aborted) return;
  const replay = new SearchReplay(board);
  signal.addEventListener('abort', () => replay.clear());
  replay.show(trace, cells.words.length, 0);
  replay.play(() => board.showOverlay('searched', { lines: [{ cells: path, ink: 'path' }] }));
}
