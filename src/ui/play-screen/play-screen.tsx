import { batch } from '@preact/signals';
import type { VNode } from 'preact';
import type { Remote } from '../../client/connection';
import type { InputAction } from '../../input/actions';
import { lastDevice } from '../../input/device';
import type { KeyPress } from '../../input/keyboard';
import type { Command } from '../../shared/protocol/commands';
import type { Questions } from '../../shared/protocol/play';
import type { Preview } from '../../shared/protocol/queries';
import type { Update, View } from '../../shared/protocol/view';
import type { Result } from '../../shared/refusal';
import type { Mode, Page } from '../page/mode';
import { choicesUnderfoot, hasComeToChoice } from './choices';
import { CommandQueue } from './command-queue';
import { Controls } from './controls';
import { flyShardsToPurse } from './flying-shards';
import { HoverPreview } from './hover-preview';
import { Hud } from './hud';
import { type RunProps, RunScreen } from './run-screen';

/** What each panel of a game in play is given. */
export interface PlayProps extends RunProps {
  readonly screen: PlayScreen;
}

/** The controls and the HUD of a game. A subclass supplies the game itself: a saved run, or practice. */
export abstract class PlayScreen extends RunScreen {
  readonly scope = 'play';
  readonly queue = new CommandQueue(this);
  override readonly controls = new Controls(this);
  readonly gestures = this.controls.gestures;
  readonly hoverPreview = new HoverPreview(this);
  abstract readonly questions: Remote<Questions>;

  readonly Panels = (): VNode | null => {
    const view = this.display.view.value;
    return this.standIn() ?? (view && <Hud screen={this} view={view} />);
  };

  constructor(page: Page) {
    super(page);
    this.onClose(flyShardsToPurse(page.board));
  }

  /** Carries out the player's command, and shows the result. */
  abstract send(command: Command): Promise<Result<Update>>;
  /** What takes the HUD's place while the game cannot be played, and otherwise null. */
  abstract standIn(): VNode | null;
  /** The game's own panels, which go beside the board. */
  abstract aside(view: View): VNode | null;
  /** Asks whether to go through with a fatal command. A game in which a death can be taken back does not ask. */
  confirmDeath?(summary: string, proceed: () => void): void;
  /** A game whose own panels show its ending has no dialog for it. */
  openEnding?(): void;

  /** Whether answers should carry the search behind their route. */
  get isTraced(): boolean {
    return this.page.address.showSearch.peek();
  }

  home(): ReturnType<Mode['home']> {
    return this.view && { grid: this.view.cells, cell: this.view.hero.cell };
  }

  perform(action: InputAction, press: KeyPress): boolean {
    const { page, view } = this;
    if (!view || this.standIn()) return false;
    if (action !== 'forecast')
      return this.look(action, view) || (!view.status.ending && this.controls.perform(action, press, view));
    page.changeSettings({ forecast: !page.settings.peek().forecast });
    return true;
  }

  async commandDone({ route }: Preview, before: View): Promise<void> {
    const view = this.view ?? before;
    if (view.floor !== before.floor) this.hoverPreview.restartSearch();
    else if (route) this.hoverPreview.replay(route);
    if (!(view.status.ending && this.openEnding) && !hasComeToChoice(before, view)) return;
    // The prompt waits for the animation. Commands are held meanwhile, or a player who keeps pressing
    // Explore would leave the shrine without seeing its offer.
    await this.queue.holdUntil(this.page.board.settled());
    if (this.view === view) this.prompt();
  }

  /** Shows a change to the game, and drops whatever the player was aiming. */
  protected show(update: Update): void {
    batch(() => {
      this.display.show(update);
      this.controls.reset(update.patch.floor !== undefined);
    });
  }

  /** Opens the ending, or else gives the keyboard's focus to any choices underfoot. */
  protected prompt(): void {
    const { view } = this;
    if (!view || this.isClosed) return;
    if (view.status.ending) this.openEnding?.();
    else if (!view.status.threatened && choicesUnderfoot(view).length > 0 && lastDevice.peek() === 'keys')
      this.controls.showChoices(view);
  }
}
