import { effect } from '@preact/signals';
import { LatestQuery } from '../../../client/latest-query';
import { regionAt } from '../../../shared/content/regions';
import type { Cells } from '../../../shared/grid/cells';
import type { Page } from '../../page/mode';
import { markReady } from '../../page/ready';

/** How long the floor stays on show at first, and once the player has shown an interest in it. */
const FLOOR_MS = { first: 2500, chosen: 15_000 };

/** The title's picture: the seed's first floor, slowly turning, and then staged fights if it is left alone. */
export class Backdrop {
  readonly #page: Page;
  readonly #query = new LatestQuery();
  readonly #stopFollowing: () => void;
  /** Ends whatever was started over the floor that is on show. */
  #showing = new AbortController();
  #timer?: ReturnType<typeof setTimeout>;

  constructor(page: Page) {
    this.#page = page;
    let stay = FLOOR_MS.first;
    this.#stopFollowing = effect(() => {
      this.#show(page.seed.value, page.address.showSearch.value, stay);
      stay = FLOOR_MS.chosen;
    });
  }

  /** Delays the fights, if they have not begun. */
  linger(): void {
    if (this.#timer !== undefined) this.#stageAfter(FLOOR_MS.chosen);
  }

  close(): void {
    this.#stopFollowing();
    this.#stop();
    this.#page.board.viewpoint.orbit(false);
  }

  #show(seed: string, showsSearch: boolean, stay: number): void {
    const { board, connection } = this.#page;
    this.#stop();
    const { signal } = this.#showing;
    this.#query.ask(
      () => connection.call((simulation) => simulation.firstFloor(seed)),
      async (cells: Cells) => {
        board.showScenery({ cells, region: regionAt(1), lighting: 'daylight' });
        board.viewpoint.fit();
        board.viewpoint.orbit(true);
        markReady(board);
        await board.drawn();
        if (signal.aborted) return;
        if (showsSearch) (await import('./floor-search')).replaySearch(this.#page, cells, signal);
        else this.#stageAfter(stay);
      },
    );
  }

  #stageAfter(milliseconds: number): void {
    const { signal } = this.#showing;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      this.#timer = undefined;
      // Nobody asked for the fights, so if their code cannot be fetched the floor just stays.
      const fights = mayMove() ? await import('./staged-fights').catch(() => null) : null;
      fights?.playFights(this.#page, signal, mayMove);
    }, milliseconds);
  }

  #stop(): void {
    this.#query.cancel();
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#showing.abort();
    this.#showing = new AbortController();
  }
}

function mayMove(): boolean {
  return document.documentElement.dataset.motion !== 'reduced';
}
