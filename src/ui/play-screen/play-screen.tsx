import { batch, signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { InputAction } from '../../input/actions';
import { lastDevice } from '../../input/device';
import type { KeyPress } from '../../input/keyboard';
import type { Gestures } from '../../input/pointer';
import type { Preview } from '../../shared/protocol/queries';
import type { Update, View } from '../../shared/protocol/view';
import type { Place } from '../page/destination';
import type { Mode, Page } from '../page/mode';
import { Lifetime } from '../parts/lifetime';
import { listenForSound } from '../parts/sound/sound';
import { choicesUnderfoot, hasComeToChoice } from './choices';
import { CommandQueue } from './command-queue';
import { Controls } from './controls';
import { askToConfirm } from './dialogs';
import { flyShardsToPurse } from './flying-shards';
import { HoverPreview } from './hover-preview';
import { Hud } from './hud';
import { performLooking } from './looking';
import { Tools } from './panels/tools';
import { AT_REST } from './play-state';
import { RunDisplay } from './run-display';
import type { Screen, Session } from './session';

/** The screen on which runs, puzzles and practice are played: it wires a session to the controls and the HUD. */
export class PlayScreen extends Lifetime implements Mode, Screen {
  readonly scope = 'play';
  readonly gestures: Gestures;
  readonly display: RunDisplay;
  readonly #page: Page;
  readonly #session: Session;
  readonly #state = signal(AT_REST);
  readonly #queue: CommandQueue;
  readonly #hoverPreview: HoverPreview;
  readonly #controls: Controls;

  readonly Panels = (): JSX.Element | null => {
    const [session, view] = [this.#session, this.display.view.value];
    return (
      session.standIn() ??
      (view && (
        <Hud
          page={this.#page}
          view={view}
          log={this.display.log.value}
          state={this.#state.value}
          hoverPreview={this.#hoverPreview}
          controls={this.#controls}
          session={session}
          onPrompt={() => this.prompt()}
        />
      ))
    );
  };

  readonly Tools = (): JSX.Element => <Tools page={this.#page} view={this.view} controls={this.#controls} />;

  /** Until `openSession` has returned, the session may use only the screen's display and lifetime. */
  constructor(page: Page, openSession: (screen: Screen) => Session) {
    super();
    this.#page = page;
    this.display = new RunDisplay(page.board);
    this.#session = openSession(this);
    const parts = { page, questions: this.#session.questions, display: this.display, state: this.#state };
    this.#queue = new CommandQueue({
      view: () => this.view,
      send: (command) => this.#session.send(command),
      confirm: (preview, proceed) => this.#confirm(preview, proceed),
      askForOmen: () => this.#controls.showChoices(),
      onRefused: (reason) => this.#controls.refuse(reason),
      onDone: (preview, before) => this.#commandDone(preview, before),
    });
    this.#controls = new Controls({ ...parts, queue: this.#queue });
    this.gestures = this.#controls.gestures;
    // Cancelling comes before the previews stop, so that they remove what they have drawn.
    this.onClose(
      () => this.#queue.close(),
      () => this.#controls.cancel(),
    );
    this.#hoverPreview = new HoverPreview(parts, this);
    this.onClose(listenForSound(page, this.display.view), flyShardsToPurse(page.board));
  }

  get view(): View | null {
    return this.display.view.peek();
  }

  home(): ReturnType<Mode['home']> {
    return this.view && { grid: this.view.cells, cell: this.view.hero.cell };
  }

  perform(action: InputAction, press: KeyPress): boolean {
    const [page, view, session] = [this.#page, this.view, this.#session];
    if (!view || session.standIn()) return false;
    if (action === 'undo' && session.takeBack) session.takeBack();
    else if (action === 'forecast') page.changeSettings({ forecast: !page.settings.peek().forecast });
    else if (performLooking(action, page, this.display, this.#controls)) return true;
    else return !view.status.ending && this.#controls.perform(action, press, view);
    return true;
  }

  changeSeed(seed: string): void {
    this.#session.changeSeed(seed);
  }

  place(): Place | null {
    return this.#session.place();
  }

  show(update: Update): void {
    batch(() => {
      this.display.show(update);
      this.#controls.commandDone(update.patch.floor !== undefined);
    });
  }

  clearInput(): void {
    this.#controls.commandDone(true);
  }

  restartSearch(): void {
    this.#hoverPreview.floorChanged();
  }

  prompt(): void {
    const view = this.view;
    if (!view || this.isClosed) return;
    const ending = this.#session.endingDialog(view);
    if (ending) this.#page.openDialog(ending);
    else if (!view.status.threatened && choicesUnderfoot(view).length > 0 && lastDevice.peek() === 'keys')
      this.#controls.showChoices();
  }

  async #commandDone({ route }: Preview, before: View): Promise<void> {
    const view = this.view ?? before;
    if (view.floor !== before.floor) this.restartSearch();
    else if (route) this.#hoverPreview.replay(route);
    if (!this.#session.endingDialog(view) && !hasComeToChoice(before, view)) return;
    // The prompt waits for the animation. Commands are held meanwhile, or a player who keeps pressing
    // Explore would leave the shrine without seeing its offer.
    await this.#queue.holdUntil(this.#page.board.settled());
    if (this.view === view) this.prompt();
  }

  #confirm({ summary }: Preview, proceed: () => void): void {
    // A death that can be taken back needs no question. The queue takes the answer once it is idle.
    if (this.#session.takeBack) setTimeout(proceed);
    else askToConfirm(this.#page, 'This would kill you', summary, proceed);
  }
}
