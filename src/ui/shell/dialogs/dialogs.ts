import type { FunctionComponent } from 'preact';
import type { DialogName, Mode, Page } from '../../page/mode';
import { KitsDialog } from '../../parts/feats/kits-dialog';
import { Codex } from './codex';
import { Help } from './help';
import { Menu } from './menu';
import { RunsDialog } from './runs-dialog';
import { SettingsDialog } from './settings';
import './dialogs.css';

/** The dialogs that every mode offers. They load together, on first use. */
export const DIALOGS: Readonly<Record<DialogName, FunctionComponent<{ page: Page; mode: Mode }>>> = {
  menu: Menu,
  runs: RunsDialog,
  kits: KitsDialog,
  help: Help,
  codex: Codex,
  settings: SettingsDialog,
};
