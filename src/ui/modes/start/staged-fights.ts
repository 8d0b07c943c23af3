import { SolverClient } from '../../../client/solver-client';
import type { Board } from '../../../render/board';
import type { Update } from '../../../shared/protocol/view';
import type { Page } from '../../page/mode';
import { RunDisplay } from '../../play-screen/run-display';

/** The pauses before a turn, while its marks are read, between its walk and its action, and after the last kill. */
const PAUSE_MS = { turn: 800, action: 100, end: 1200 };
const FADE_MS = 350;

/** Plays the solver's line through one staged room after another, until `signal` aborts. Nothing is saved. */
export async function playFights(page: Page, signal: AbortSignal, mayMove: () => boolean): Promise<void> {
  if (signal.aborted) return;
  const { board } = page;
  // The solver has a worker of its own, so Play never waits for it.
  const [solver, { turns }] = [new SolverClient(), board.viewpoint];
  signal.addEventListener('abort', () => {
    solver.cancel();
    for (const fade of board.element.getAnimations()) fade.cancel();
    // Each room turns the view to its best side.
    board.viewpoint.turn(turns - board.viewpoint.turns);
  });

  /** Returns whether to go on. It also waits while the tab is hidden or a dialog is open. */
  async function pause(milliseconds: number): Promise<boolean> {
    do {
      await new Promise((resolve) => setTimeout(resolve, milliseconds));
      await new Promise(requestAnimationFrame);
    } while (page.dialog.peek() && !signal.aborted);
    return !signal.aborted && mayMove();
  }

  for (let place = 0; await pause(place > 0 ? PAUSE_MS.end : PAUSE_MS.action); place++) {
    const fight = await solver.ask((service) => service.stage(place));
    if (!fight.ok) return;
    board.element.animate({ opacity: [1, 0, 0, 1] }, 3 * FADE_MS);
    if (await pause(FADE_MS)) await playFight(board, fight.value, pause);
  }
}

async function playFight(
  board: Board,
  [opening, ...line]: readonly Update[],
  pause: (milliseconds: number) => Promise<boolean>,
): Promise<void> {
  const display = new RunDisplay(board);
  const { room = [], hero } = opening.patch;
  display.show(opening);
  // The room is first seen as a part of its floor, and then the view closes in on it.
  board.showRoom([]);
  board.viewpoint.orbit(false);
  board.viewpoint.fit();
  if (!(await pause(PAUSE_MS.turn))) return;
  board.showRoom(room);
  board.viewpoint.follow(hero?.id ?? null);
  let turn = 0;
  for (const update of line) {
    const now = display.view.peek()?.status.turn ?? turn;
    await board.settled();
    if (!(await pause(now > turn ? PAUSE_MS.turn : PAUSE_MS.action))) return;
    turn = now;
    display.show(update);
    // Keep showing only the room, even after its doors have opened.
    board.showRoom(room);
  }
  await board.settled();
}
