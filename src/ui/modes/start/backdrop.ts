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
  readonly #stopFollowing: () => void;
  #stayMs = FLOOR_MS.first;
  /** When the floor was drawn, or the player last showed an interest in it. */
  #since = 0;

  constructor(page: Page) {
    this.#page = page;
    const query = new LatestQuery();
    this.#stopFollowing = effect(() => {
      const [seed, showsSearch] = [page.seed.value, page.address.showSearch.value];
      const showing = new AbortController();
      query.ask(
        () => page.connection.call((simulation) => simulation.firstFloor(seed)),
        (cells) => this.#show(cells, showsSearch, showing.signal),
      );
      return () => {
        query.cancel();
        showing.abort();
        this.linger();
      };
    });
  }

  /** Delays the fights, if they have not begun. */
  linger(): void {
    this.#stayMs = FLOOR_MS.chosen;
    this.#since = performance.now();
  }

  close(): void {
    this.#stopFollowing();
    this.#page.board.viewpoint.orbit(false);
  }

  /** `signal` ends whatever is started over this floor. */
  async #show(cells: Cells, showsSearch: boolean, signal: AbortSignal): Promise<void> {
    const { board } = this.#page;
    board.showScenery({ cells, region: regionAt(1), lighting: 'daylight' });
    board.viewpoint.fit();
    board.viewpoint.orbit(true);
    markReady(board);
    await board.drawn();
    if (signal.aborted) return;
    if (showsSearch) return (await import('./floor-search')).replaySearch(this.#page, cells, signal);

    this.#since = performance.now();
    const msLeft = (): number => this.#since + this.#stayMs - performance.now();
    while (msLeft() > 0) await new Promise((resolve) => setTimeout(resolve, msLeft()));
    if (signal.aborted || !mayMove()) return;
    // Nobody asked for the fights, so if their code cannot be fetched the floor just stays.
    const fights = await import('./staged-fights').catch(() => null);
    fights?.playFights(this.#page, signal, mayMove);
  }
}

function mayMove(): boolean {
  return document.documentElement.dataset.motion !== 'reduced';
}
