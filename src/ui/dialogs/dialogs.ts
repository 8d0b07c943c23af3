import type { FunctionComponent } from 'preact';
import { RunsDialog } from '../library/runs-dialog';
import type { DialogName, Page } from '../mode';
import { Codex } from './codex';
import { Help } from './help';
import { Menu } from './menu';
import { SettingsDialog } from './settings';
import './dialogs.css';

/** The dialogs that every mode offers. They load together, on first use. */
export const DIALOGS: Readonly<Record<DialogName, FunctionComponent<{ page: Page }>>> = {
  menu: Menu,
  runs: RunsDialog,
  help: Help,
  codex: Codex,
  settings: SettingsDialog,
};
