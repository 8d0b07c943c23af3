import type { ReadonlySignal } from '@preact/signals';
import type { FunctionComponent, VNode } from 'preact';
import type { Connection } from '../../client/connection';
import type { UnsavedRuns } from '../../client/unsaved-runs';
import type { InputAction, Scope } from '../../input/actions';
import type { KeyPress } from '../../input/keyboard';
import type { Gestures } from '../../input/pointer';
import type { Board } from '../../render/board';
import type { Grid } from '../../shared/grid/grid';
import type { Settings } from '../../shared/protocol/settings';
import type { Address } from './address';
import type { Destination, Place } from './destination';
import type { Notices } from './notices';

export type DialogName = 'menu' | 'help' | 'codex' | 'settings' | 'runs' | 'kits';

/** The page's services, for a mode. */
export interface Page {
  readonly connection: Connection;
  readonly unsaved: UnsavedRuns;
  /** The same for a mode's whole life: when the view changes, the mode is closed and opened again. */
  readonly board: Board;
  readonly address: Address;
  readonly notices: Notices;
  readonly settings: ReadonlySignal<Settings>;
  readonly seed: ReadonlySignal<string>;
  readonly dialog: ReadonlySignal<VNode | null>;
  /** Why the text view stands in for the 3D view, if it does. */
  readonly whyNo3d: ReadonlySignal<string | null>;
  /** Shows one of the page's dialogs, or a mode's own, in place of any other. */
  openDialog(dialog: DialogName | VNode): void;
  closeDialog(): void;
  changeSettings(changes: Partial<Settings>): void;
  /** Resolves once the mode there has opened. */
  go(destination: Destination): Promise<void>;
  /** For a mode that cannot open: goes somewhere else in its place, and tells the player why. */
  giveUp(instead: Destination, text: string): Promise<void>;
  /** Puts a seed in the Seed field and the address, without opening its dungeon. */
  showSeed(seed: string): void;
  /** Goes to the workshop, or from it back to play. */
  switchMode(): void;
  /** Copies a link to what is on show, or says why no link can hold it. */
  copyLink(): void;
  /** Closes any dialog, and does what the action's key would. */
  perform(action: InputAction): void;
  /** Puts the keyboard's cell cursor on a cell, and hovers it. */
  pointAt(cell: number): void;
}

/** One way of using the page: the title, play, the workshop. */
export interface Mode {
  readonly scope: Scope;
  /** Laid over the board. Only `.panel` and `.shaded` elements and controls catch the pointer. */
  readonly Panels: FunctionComponent;
  /** A game's own buttons, which head the menu. A mode that has them gets the page's controls as small icons. */
  readonly Tools?: FunctionComponent;
  readonly gestures: Gestures;
  /** The map on show and the cell where the cursor starts, or null before there is one. */
  home(): { readonly grid: Grid; readonly cell: number } | null;
  /** Returns false to leave the action to the page, which handles the camera, the cursor and dialogs. */
  perform(action: InputAction, press: KeyPress): boolean;
  /** Seed or New dungeon was used. */
  changeSeed(seed: string): void;
  /** Null until the mode has something on show, and for a mode whose destination says all that there is to say. */
  place(): Place | null;
  close(): void;
}
