import type { Mode, Page } from '../../page/mode';
import { ClearArea } from '../../play-screen/panels/clear-area';
import { Backdrop } from './backdrop';
import { Title } from './title';
import './start.css';

/** The first visit: the title, or another panel in its place, beside a picture of the game. */
export function openStart(page: Page, Panel = Title): Mode {
  const backdrop = new Backdrop(page);
  return {
    scope: 'everywhere',
    Panels: () => (
      <div class="front">
        <Panel page={page} />
        <ClearArea board={page.board} />
      </div>
    ),
    gestures: {
      grab(): null {
        backdrop.linger();
        return null;
      },
    },
    home: () => null,
    perform(): boolean {
      backdrop.linger();
      return false;
    },
    changeSeed: page.showSeed,
    place: () => null,
    close: () => backdrop.close(),
  };
}
