import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Remote } from '../../client/connection';
import type { Command } from '../../shared/protocol/commands';
import type { Questions } from '../../shared/protocol/play';
import type { Update, View } from '../../shared/protocol/view';
import type { Result } from '../../shared/refusal';
import type { Mode, Page } from '../page/mode';
import type { Lifetime } from '../parts/lifetime';
import type { PlayState } from './play-state';
import type { RunDisplay } from './run-display';

/** The game behind the play screen: a saved run, or practice. */
export interface Session extends Pick<Mode, 'changeSeed' | 'place'> {
  readonly questions: Remote<Questions>;
  /** Carries out the player's command, and shows the result on the screen. */
  send(command: Command): Promise<Result<Update>>;
  /** Takes back any command, even a fatal one. Null where only the rules' own Undo applies. */
  readonly takeBack: (() => void) | null;
  /** What takes the HUD's place while the game cannot be played, and otherwise null. */
  standIn(): VNode | null;
  /** The session's own panels, which go beside the board. */
  panels(view: View): VNode | null;
  /** Null before the game has ended, or if the session's panels show the ending. */
  endingDialog(view: View): VNode | null;
}

/** What a session can do with the screen that it is played on. */
export interface Screen extends Lifetime {
  readonly display: RunDisplay;
  /** Shows a change to the game, and drops whatever the player was aiming. */
  show(update: Update): void;
  clearInput(): void;
  /** With Show search on, replays a search on the floor that is on show. */
  restartSearch(): void;
  /** Opens the ending, or else gives the keyboard's focus to any choices underfoot. */
  prompt(): void;
}

/** What the controls and the previews of one screen share. */
export interface PlayParts {
  readonly page: Page;
  readonly questions: Remote<Questions>;
  readonly display: RunDisplay;
  readonly state: Signal<PlayState>;
}
