import type { Board } from '../render/board';

const READY = 'hexdelve:ready';

/** Marks the moment at which the page's first dungeon is on screen. Each mode calls it once it has shown one. */
export async function markReady(board: Board): Promise<void> {
  await board.drawn();
  if (performance.getEntriesByName(READY).length === 0) performance.mark(READY);
}
