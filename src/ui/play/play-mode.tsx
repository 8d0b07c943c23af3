import type { JSX } from 'preact';
import { PlaySession } from '../../client/play-session';
import type { ActionName } from '../../input/actions';
import type { KeyPress } from '../../input/keyboard';
import type { Gestures } from '../../input/pointer';
import type { Preview } from '../../shared/commands';
import type { OpenedRun, RunRequest } from '../../shared/play';
import type { Update, View } from '../../shared/view';
import type { Mode, Page } from '../mode';
import { listenForSound } from '../sound/sound';
import { Attention } from './attention';
import { Controls } from './controls';
import { Confirmation, LogDialog, PackDialog, ShrineDialog } from './dialogs';
import { EndingDialog } from './ending';
import { Hud } from './hud';
import { Orders } from './orders';
import { RunDisplay } from './run-display';

/** A run being played: wires the worker's session to the display, the controls and the HUD. */
export class PlayMode implements Mode {
  readonly scope = 'play';
  readonly gestures: Gestures;
  readonly #page: Page;
  readonly #request: RunRequest;
  readonly #session: PlaySession;
  readonly #display: RunDisplay;
  readonly #attention: Attention;
  readonly #orders: Orders;
  readonly #controls: Controls;
  readonly #silence: () => void;
  #closed = false;

  readonly Panels = (): JSX.Element => (
    <Hud
      page={this.#page}
      display={this.#display}
      attention={this.#attention}
      controls={this.#controls}
      onPrompt={() => this.#prompt()}
    />
  );

  constructor(page: Page, request: RunRequest) {
    const session = new PlaySession(page.connection);
    const display = new RunDisplay(page.board);
    const attention = new Attention(page, session, display);
    const orders = new Orders({
      view: () => display.view.peek(),
      send: (command) => session.send(command),
      confirm: (preview, proceed) =>
        page.openDialog(<Confirmation page={page} preview={preview} proceed={proceed} />),
      onRefused: (reason) => attention.tell({ ok: false, reason }),
      onDone: (preview, update) => this.#commandDone(preview, update),
    });
    this.#page = page;
    this.#request = request;
    this.#session = session;
    this.#display = display;
    this.#attention = attention;
    this.#orders = orders;
    this.#controls = new Controls({ page, session, display, attention, orders });
    this.gestures = this.#controls.gestures;
    this.#silence = listenForSound(page, () => display.view.peek()?.hero.id);
    this.#open();
  }

  /** What the player sees, for the browser's console and for tests. */
  get view(): View | null {
    return this.#display.view.peek();
  }

  home(): ReturnType<Mode['home']> {
    return this.view && { grid: this.view.cells, cell: this.view.hero.cell };
  }

  perform(action: ActionName, press: KeyPress): boolean {
    const [page, view] = [this.#page, this.view];
    if (!view) return false;
    if (action === 'recentre') this.#display.recentre();
    else if (action === 'minimap') page.changeSettings({ minimap: !page.settings.peek().minimap });
    else if (action === 'log') page.openDialog(<LogDialog page={page} log={this.#display.log.peek()} />);
    else if (action === 'inventory')
      page.openDialog(<PackDialog page={page} view={view} controls={this.#controls} />);
    else return !view.status.ending && this.#controls.perform(action, press, view);
    return true;
  }

  changeSeed(seed: string): void {
    this.#page.go({ mode: 'play', seed });
  }

  close(): void {
    this.#closed = true;
    this.#orders.close();
    this.#attention.close();
    this.#silence();
    this.#page.notices.withdraw('run');
  }

  async #open(): Promise<void> {
    const page = this.#page;
    const hero = this.#request.hero ?? page.settings.peek().hero ?? undefined;
    const opened = await this.#session.open({ ...this.#request, hero });
    if (this.#closed) return;
    if (opened.ok) this.#begin(opened.value);
    else page.notices.show({ level: 'error', topic: 'run', text: opened.reason });
  }

  #begin({ update, resumed }: OpenedRun): void {
    this.#display.show(update);
    this.#attention.floorChanged();
    this.#prompt();
    if (!resumed) return;
    const buttons = [{ label: 'Restart', press: () => this.#restart() }];
    this.#page.notices.show({
      level: 'info',
      topic: 'run',
      text: 'You are back in your unfinished run on this seed.',
      buttons,
    });
  }

  #restart(): void {
    this.#page.go({ ...this.#request, mode: 'play', hero: this.view?.hero.kind, restart: true });
  }

  async #commandDone(preview: Preview, update: Update): Promise<void> {
    const hadOffer = Boolean(this.view?.status.offer.length);
    this.#display.show(update);
    if (update.patch.floor) this.#attention.floorChanged();
    else if (preview.route) this.#attention.replay(preview.route);
    this.#controls.commandDone();

    const view = this.view;
    if (!view?.status.ending && (hadOffer || !view?.status.offer.length)) return;
    // The last blow, or the walk to the shrine, is seen before a dialog covers it.
    await this.#page.board.settled();
    if (!this.#closed && this.view === view) this.#prompt();
  }

  /** Opens the dialog that the state of the run calls for, if any. */
  #prompt(): void {
    const [page, view] = [this.#page, this.view];
    if (view?.status.ending) {
      const log = this.#display.log.peek();
      page.openDialog(
        <EndingDialog
          page={page}
          view={view}
          ending={view.status.ending}
          log={log}
          onRestart={() => this.#restart()}
        />,
      );
    } else if (view?.status.offer.length) {
      page.openDialog(<ShrineDialog page={page} view={view} controls={this.#controls} />);
    }
  }
}
