import { effect } from '@preact/signals';
import { LatestQuery } from '../../../client/latest-query';
import { regionAt } from '../../../shared/content/regions';
import type { Cells } from '../../../shared/grid/cells';
import type { Mode, Page } from '../../page/mode';
import { markReady } from '../../page/ready';
import { ClearArea } from '../../play-screen/panels/clear-area';
import { Title } from './title';
import './start.css';

/** How long the floor stays on show at first, and once the player has shown an interest in it. */
const FLOOR_MS = { first: 2500, chosen: 15_000 };

/** The title, or another panel in its place, beside the seed's first floor. Left alone, that gives way to staged fights. */
export function openStart(page: Page, Panel = Title): Mode {
  const { board } = page;
  const query = new LatestQuery();
  let lingersUntil = 0;

  /** Delays the fights, if they have not begun. */
  function linger(): null {
    lingersUntil = performance.now() + FLOOR_MS.chosen;
    return null;
  }

  /** `signal` ends whatever is started over this floor. */
  async function show(cells: Cells, showsSearch: boolean, signal: AbortSignal): Promise<void> {
    board.showScenery({ cells, region: regionAt(1), lighting: 'daylight' });
    board.viewpoint.fit();
    board.viewpoint.orbit(true);
    markReady(board);
    await board.drawn();
    if (signal.aborted) return;
    if (showsSearch) return (await import('./floor-search')).replaySearch(page, cells, signal);

    for (let wait = FLOOR_MS.first; wait > 0; wait = lingersUntil - performance.now())
      await new Promise((resolve) => setTimeout(resolve, wait));
    if (signal.aborted || !mayMove()) return;
    // Nobody asked for the fights, so if their code cannot be fetched the floor just stays.
    const fights = await import('./staged-fights').catch(() => null);
    fights?.playFights(page, signal, mayMove);
  }

  const close = effect(() => {
    const [seed, showsSearch] = [page.seed.value, page.address.showSearch.value];
    const showing = new AbortController();
    query.ask(
      () => page.connection.call((simulation) => simulation.firstFloor(seed)),
      (cells) => show(cells, showsSearch, showing.signal),
    );
    return () => {
      query.cancel();
      showing.abort();
      board.viewpoint.orbit(false);
      linger();
    };
  });

  return {
    scope: 'everywhere',
    Panels: () => (
      <div class="front">
        <Panel page={page} />
        <ClearArea board={board} />
      </div>
    ),
    gestures: { grab: linger },
    home: () => null,
    perform(): boolean {
      linger();
      return false;
    },
    changeSeed: page.showSeed,
    place: () => null,
    close,
  };
}

function mayMove(): boolean {
  return document.documentElement.dataset.motion !== 'reduced';
}
