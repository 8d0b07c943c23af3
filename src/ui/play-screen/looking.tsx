import type { InputAction } from '../../input/actions';
import type { Page } from '../page/mode';
import type { Controls } from './controls';
import { LogDialog, PackDialog } from './dialogs';
import { isDrawerOpen } from './panels/run-panels';
import type { RunDisplay } from './run-display';

/** Performs an action that changes nothing in a run, and so works in a recording too. Returns false for any other. */
export function performLooking(
  action: InputAction,
  page: Page,
  display: RunDisplay,
  controls?: Controls,
): boolean {
  const view = display.view.peek();
  if (action === 'recentre') display.recentre();
  else if (action === 'drawer') isDrawerOpen.value = !isDrawerOpen.peek();
  else if (action === 'minimap') page.changeSettings({ minimap: !page.settings.peek().minimap });
  else if (action === 'log') page.openDialog(<LogDialog page={page} log={display.log.peek()} />);
  else if (action === 'inventory' && view)
    page.openDialog(<PackDialog page={page} view={view} controls={controls} />);
  else return false;
  return true;
}
