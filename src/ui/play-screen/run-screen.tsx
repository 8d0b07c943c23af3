import type { JSX } from 'preact';
import type { InputAction } from '../../input/actions';
import type { View } from '../../shared/protocol/view';
import type { Page } from '../page/mode';
import { Lifetime } from '../parts/lifetime';
import { listenForSound } from '../parts/sound/sound';
import type { Controls } from './controls';
import { LogDialog, PackDialog } from './dialogs';
import { isDrawerOpen } from './panels/run-panels';
import { Tools } from './panels/tools';
import { PlayState } from './play-state';
import { RunDisplay } from './run-display';

/** What each panel of a run is given. */
export interface RunProps {
  readonly screen: RunScreen;
  readonly view: View;
}

/** A run on show, whether it is being played or watched. */
export abstract class RunScreen extends Lifetime {
  readonly page: Page;
  readonly display: RunDisplay;
  readonly state = new PlayState();
  /** A recording has none. */
  readonly controls?: Controls;
  readonly Tools = (): JSX.Element => <Tools screen={this} />;

  constructor(page: Page) {
    super();
    this.page = page;
    this.display = new RunDisplay(page.board);
    this.onClose(listenForSound(page, this.display.view));
  }

  get view(): View | null {
    return this.display.view.peek();
  }

  /** Performs an action that changes nothing in the run. Returns false for any other. */
  protected look(action: InputAction, view: View): boolean {
    const { page } = this;
    if (action === 'recentre') {
      page.board.viewpoint.centre(view.hero.cell);
      page.board.viewpoint.follow(view.hero.id);
    } else if (action === 'drawer') isDrawerOpen.value = !isDrawerOpen.peek();
    else if (action === 'minimap') page.changeSettings({ minimap: !page.settings.peek().minimap });
    else if (action === 'log') page.openDialog(<LogDialog screen={this} />);
    else if (action === 'inventory') page.openDialog(<PackDialog screen={this} view={view} />);
    else return false;
    return true;
  }
}
