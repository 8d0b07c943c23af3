import type { Board } from '../../render/board';

let announce: () => void;

/** Resolves once the page's first dungeon is on screen. Work that can wait, waits for this. */
export const ready: Promise<void> = new Promise<void>((resolve) => {
  announce = resolve;
}).then(() => {
  performance.mark('hexdelve:ready');
});

/** Each mode calls this once it has put a dungeon on the board. */
export function markReady(board: Board): void {
  board.drawn().then(announce);
}
