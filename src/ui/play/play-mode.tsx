import type { JSX } from 'preact';
import { PlaySession } from '../../client/play-session';
import type { InputAction } from '../../input/actions';
import type { KeyPress } from '../../input/keyboard';
import type { Gestures } from '../../input/pointer';
import type { RunSummary } from '../../shared/protocol/library';
import { type OpenedRun, preferring, restartOf, returnTo } from '../../shared/protocol/play';
import type { Preview } from '../../shared/protocol/queries';
import type { Update, View } from '../../shared/protocol/view';
import { Elsewhere, SaveStatus } from '../library/save-status';
import type { Destination, Mode, Page } from '../mode';
import { listenForSound } from '../sound/sound';
import { Attention } from './attention';
import { Controls } from './controls';
import { Confirmation, LogDialog, PackDialog, ShrineDialog } from './dialogs';
import { EndingDialog } from './ending';
import { Hud } from './hud';
import { Orders } from './orders';
import { RunDisplay } from './run-display';

type PlayDestination = Extract<Destination, { mode: 'play' }>;

/** A run being played: wires the worker's session to the display, the controls and the HUD. */
export class PlayMode implements Mode {
  readonly scope = 'play';
  readonly gestures: Gestures;
  readonly #page: Page;
  readonly #request: PlayDestination;
  readonly #saveStatus: SaveStatus;
  readonly #session: PlaySession;
  readonly #display: RunDisplay;
  readonly #attention: Attention;
  readonly #orders: Orders;
  readonly #controls: Controls;
  readonly #silence: () => void;
  #run: RunSummary | null = null;
  #closed = false;

  readonly Panels = (): JSX.Element =>
    this.#saveStatus.isElsewhere.value ? (
      <Elsewhere onTakeOver={() => this.#takeOver()} />
    ) : (
      <Hud
        page={this.#page}
        display={this.#display}
        attention={this.#attention}
        controls={this.#controls}
        onPrompt={() => this.#prompt()}
      />
    );

  constructor(page: Page, request: PlayDestination) {
    const saveStatus = new SaveStatus(page);
    const session = new PlaySession(page.connection, {
      onRecovered: (opened, isIntact) => {
        this.#show(opened);
        saveStatus.recovered(opened, isIntact);
      },
      onFault: (fault) => saveStatus.reportFault(fault),
      onTakenOver: () => {
        saveStatus.isElsewhere.value = true;
        attention.clear();
        page.closeDialog();
      },
    });
    const display = new RunDisplay(page.board);
    const attention = new Attention(page, session, display);
    const orders = new Orders({
      view: () => display.view.peek(),
      send: async (command) => {
        const played = await session.send(command);
        if (played.ok) saveStatus.saved(played.value.saved);
        return played;
      },
      confirm: (preview, proceed) =>
        page.openDialog(<Confirmation page={page} preview={preview} proceed={proceed} />),
      onRefused: (reason) => attention.tell({ ok: false, reason }),
      onDone: (preview, update) => this.#commandDone(preview, update),
    });
    this.#page = page;
    this.#request = { ...request, ...preferring(page.address.tab.run, request) };
    this.#saveStatus = saveStatus;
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

  perform(action: InputAction, press: KeyPress): boolean {
    const [page, view] = [this.#page, this.view];
    if (!view || this.#saveStatus.isElsewhere.peek()) return false;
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

  here(): PlayDestination | null {
    return this.#run && { mode: 'play', ...returnTo(this.#run), level: this.#request.level, again: true };
  }

  depth(): number | undefined {
    return this.view?.floor.depth;
  }

  isMapRun(): boolean {
    return this.#run?.isMap ?? false;
  }

  close(): void {
    this.#closed = true;
    // A reload shows a finished run's ending. Once that is left, its seed leads to a new run.
    if (this.view?.status.ending && !this.isMapRun()) this.#page.address.remember({ run: undefined });
    this.#session.close();
    this.#saveStatus.close();
    this.#orders.close();
    this.#attention.close();
    this.#silence();
  }

  async #open(): Promise<void> {
    const page = this.#page;
    const usualHero = page.settings.peek().hero ?? undefined;
    const opened = await this.#session.open({ ...this.#request, usualHero });
    if (this.#closed) return;
    if (opened.ok) this.#begin(opened.value);
    else page.notices.show({ level: 'error', ofMode: true, text: opened.reason });
  }

  /** Shows the run at once, and resolves when its log has followed. */
  async #show({ patch, summary }: OpenedRun): Promise<void> {
    this.#run = summary;
    const { address, connection } = this.#page;
    const { id, seed, hero, isMap } = summary;
    // A seed does not lead to a workshop map, so there the address needs the run's id.
    address.set({ run: isMap || address.get('run') === id ? id : null });
    if (!isMap) address.remember({ run: { id, seed, hero } });
    this.#display.show({ patch, cues: [] });
    this.#display.replaceLog(await connection.call(({ play }) => play.log()));
  }

  async #begin(opened: OpenedRun): Promise<void> {
    const shown = this.#show(opened);
    this.#saveStatus.opened(opened);
    if (opened.isElsewhere) return;
    this.#attention.floorChanged();
    this.#explainChoice(opened);
    // An ending's dialog quotes the log.
    await shown;
    if (!this.#closed) this.#prompt();
  }

  /** Says so if the run is not the one that the player may have expected. */
  #explainChoice({ summary, resumed, warning }: OpenedRun): void {
    const { run = summary.id, restart, again } = this.#request;
    const { notices } = this.#page;
    if (run !== summary.id && !restart && !warning) {
      const text = 'This browser does not have the run that the link names, so this is its seed’s dungeon.';
      notices.show({ level: 'info', ofMode: true, text });
    }
    if (resumed && summary.canResume && !again) {
      const text = 'You are back in your unfinished run on this seed.';
      const buttons = [{ label: 'Restart', press: () => this.#restart() }];
      notices.show({ level: 'info', ofMode: true, text, buttons });
    }
  }

  #restart(): void {
    if (this.#run) this.#page.go({ mode: 'play', ...restartOf(this.#run), level: this.#request.level });
  }

  #takeOver(): void {
    this.#page.go({ ...(this.here() ?? this.#request), takeOver: true });
  }

  async #commandDone(preview: Preview, update: Update): Promise<void> {
    const hadOffer = Boolean(this.view?.status.offer.length);
    this.#display.show(update);
    if (update.patch.floor) this.#attention.floorChanged();
    else if (preview.route) this.#attention.replay(preview.route);
    this.#controls.commandDone();

    const view = this.view;
    if (!view?.status.ending && (hadOffer || !view?.status.offer.length)) return;
    // The dialog waits for the animation. Commands are held meanwhile, or a player who keeps pressing
    // Explore would leave the shrine without seeing its offer.
    await this.#orders.holdUntil(this.#page.board.settled());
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
          isMapRun={this.isMapRun()}
          onRestart={() => this.#restart()}
        />,
      );
    } else if (view?.status.offer.length) {
      page.openDialog(<ShrineDialog page={page} view={view} controls={this.#controls} />);
    }
  }
}
