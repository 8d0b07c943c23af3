import type { ReadonlySignal } from '@preact/signals';
import type { FunctionComponent, VNode } from 'preact';
import type { Connection } from '../../client/connection';
import type { UnsavedRuns } from '../../client/unsaved-runs';
import type { InputAction, Scope } from '../../input/actions';
import type { KeyPress } from '../../input/keyboard';
import type { Gestures } from '../../input/pointer';
import type { Board } from '../../render/board';
import type { Grid } from '../../shared/grid/grid';
import type { Level } from '../../shared/grid/level';
import type { RunRequest } from '../../shared/protocol/play';
import type { Review } from '../../shared/protocol/puzzle';
import type { Settings } from '../../shared/protocol/settings';
import type { Address, Watched } from './address';
import type { Notices } from './notices';

export type Destination =
  | { readonly mode: 'start' | 'puzzles'; readonly seed: string }
  /** A lesson, a puzzle, a room's fight or a run's last way out, as its `parameters` name it in the address. */
  | {
      readonly mode: 'puzzle';
      readonly seed: string;
      readonly parameters?: Readonly<Record<string, string>>;
      /** A puzzle that has no link yet. */
      readonly painted?: { readonly title: string; readonly level: Level };
      /** That of the run, if it has just been worked out. */
      readonly review?: Review;
    }
  /** Resumes the unfinished run on this seed, unless the request says otherwise. */
  | ({
      readonly mode: 'play';
      /** The run was just on show, so no notice says that it was resumed. */
      readonly again?: boolean;
    } & RunRequest)
  | {
      readonly mode: 'watch';
      readonly seed: string;
      readonly run: string;
      /** Where playback had got to, if the recording is being returned to. */
      readonly from?: Watched;
    }
  /** Without `parameters`, those in the address apply. */
  | {
      readonly mode: 'workshop';
      readonly seed: string;
      readonly parameters?: Readonly<Record<string, string>>;
    };

export type DialogName = 'menu' | 'help' | 'codex' | 'settings' | 'runs';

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
  /** Puts a seed in the Seed field and the address, without opening its dungeon. */
  showSeed(seed: string): void;
  /** Goes to the workshop, or from it back to play. */
  switchMode(): void;
  /** Copies a link to what is on show, or says why no link can hold it. */
  copyLink(): void;
  /** Does just what the action's key would. */
  perform(action: InputAction): void;
  /** Puts the keyboard's cell cursor on a cell, and hovers it. */
  pointAt(cell: number): void;
}

/** One way of using the page: the start panel, play, the workshop. */
export interface Mode {
  readonly scope: Scope;
  /** Laid over the board. Only `.panel` elements and controls catch the pointer. */
  readonly Panels: FunctionComponent;
  readonly gestures: Gestures;
  /** The map on show and the cell where the cursor starts, or null before there is one. */
  home(): { readonly grid: Grid; readonly cell: number } | null;
  /** Returns false to leave the action to the page, which handles the camera, the cursor and dialogs. */
  perform(action: InputAction, press: KeyPress): boolean;
  /** Seed or New dungeon was used. The address already holds the new seed. */
  changeSeed(seed: string): void;
  /** A destination that reopens what is on show, if the original one would not. */
  here?(): Destination | null;
  /** The floor of the dungeon that is on show, for the workshop to open at. */
  depth?(): number | undefined;
  /** It is a run on a workshop map, which its seed does not give. */
  isMapRun?(): boolean;
  /** The puzzle on show, as a link holds it, for the workshop to open. */
  puzzleMap?(): string | undefined;
  /** The link to what is on show, where the address would not do for one. */
  link?(): string | undefined;
  close(): void;
}
