import { batch, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { PlaySession } from '../../../client/play-session';
import type { InputAction } from '../../../input/actions';
import type { KeyPress } from '../../../input/keyboard';
import type { Gestures } from '../../../input/pointer';
import { NO_CELL } from '../../../shared/grid/grid';
import type { RunSummary } from '../../../shared/protocol/library';
import { type OpenedRun, preferring, restartOf, returnTo } from '../../../shared/protocol/play';
import type { Preview } from '../../../shared/protocol/queries';
import type { Standing } from '../../../shared/protocol/scores';
import type { Update, View } from '../../../shared/protocol/view';
import { EDITION } from '../../../shared/score';
import type { Destination, Mode, Page } from '../../page/mode';
import { dailyNotice } from '../../parts/score/twist';
import { listenForSound } from '../../parts/sound/sound';
import { ChoiceDialog } from '../../play-screen/choice-dialog';
import { choicesHere, choicesUnderfoot, hasComeToChoice } from '../../play-screen/choices';
import { CommandQueue } from '../../play-screen/command-queue';
import { Controls } from '../../play-screen/controls';
import { Confirmation, LogDialog, PackDialog } from '../../play-screen/dialogs';
import { EndingDialog } from '../../play-screen/ending';
import { flyShardsToPurse } from '../../play-screen/flying-shards';
import { HoverPreview } from '../../play-screen/hover-preview';
import { Hud } from '../../play-screen/hud';
import { AT_REST, refuse } from '../../play-screen/play-state';
import { LastRoom } from '../../play-screen/room-actions';
import { RunDisplay } from '../../play-screen/run-display';
import { Elsewhere, SaveStatus } from './save-status';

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
  readonly #state = signal(AT_REST);
  readonly #hoverPreview: HoverPreview;
  readonly #queue: CommandQueue;
  readonly #controls: Controls;
  readonly #effects: readonly (() => void)[];
  #run: RunSummary | null = null;
  #standing?: Standing;
  #closed = false;

  readonly Panels = (): JSX.Element =>
    this.#saveStatus.isElsewhere.value ? (
      <Elsewhere onTakeOver={() => this.#takeOver()} />
    ) : (
      <Hud
        page={this.#page}
        display={this.#display}
        state={this.#state}
        forecast={this.#hoverPreview.forecast}
        searched={this.#hoverPreview.searched}
        controls={this.#controls}
        onPrompt={() => this.#prompt()}
        lastRoom={(view) => this.#run && <LastRoom page={this.#page} run={this.#run.id} view={view} />}
      />
    );

  constructor(page: Page, request: PlayDestination) {
    this.#page = page;
    this.#request = { ...request, ...preferring(page.address.tab.run, request) };
    this.#saveStatus = new SaveStatus(page);
    this.#display = new RunDisplay(page.board);
    this.#session = new PlaySession(page.connection, page.unsaved, {
      onRecovered: (opened, isIntact) => {
        if (!isIntact) this.#clearInput();
        this.#show(opened);
        this.#saveStatus.recovered(opened, isIntact);
      },
      onFault: (fault) => this.#saveStatus.reportFault(fault),
      onTakenOver: () => {
        this.#saveStatus.isElsewhere.value = true;
        this.#clearInput();
        page.closeDialog();
      },
    });
    const [session, display, state] = [this.#session, this.#display, this.#state];
    this.#queue = new CommandQueue({
      view: () => this.view,
      send: async (command) => {
        const played = await session.send(command);
        if (!played.ok) return played;
        this.#saveStatus.saved(played.value);
        this.#standing = played.value.standing ?? this.#standing;
        return played;
      },
      confirm: (preview, proceed) => this.#confirm(preview, proceed),
      askForOmen: () => this.#showChoices(),
      onRefused: (reason) => {
        state.value = refuse(state.peek(), reason);
      },
      onDone: (preview, update) => this.#commandDone(preview, update),
    });
    this.#hoverPreview = new HoverPreview(page, session, display, state);
    this.#controls = new Controls({ page, session, display, state, queue: this.#queue });
    this.gestures = this.#controls.gestures;
    this.#effects = [listenForSound(page, display.view), flyShardsToPurse(page.board)];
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
    else if (action === 'minimap' || action === 'forecast')
      page.changeSettings({ [action]: !page.settings.peek()[action] });
    else if (action === 'log') page.openDialog(<LogDialog page={page} log={this.#display.log.peek()} />);
    else if (action === 'choices') this.#showChoices();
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
    // The tab remembers a finished run so that a reload shows its ending. On leaving, it is forgotten.
    if (this.view?.status.ending && !this.isMapRun()) this.#page.address.remember({ run: undefined });
    this.#session.close();
    this.#saveStatus.close();
    this.#queue.close();
    this.#controls.cancel();
    this.#hoverPreview.close();
    for (const stop of this.#effects) stop();
  }

  async #open(): Promise<void> {
    const page = this.#page;
    const { hero, difficulty } = page.settings.peek();
    const opened = await this.#session.open({
      ...this.#request,
      seen: page.address.tab.seen,
      usualHero: hero ?? undefined,
      usualDifficulty: difficulty,
    });
    if (this.#closed) return;
    if (opened.ok) this.#begin(opened.value);
    else page.notices.show({ level: 'error', ofMode: true, text: opened.reason });
  }

  /** Shows the run at once, and resolves when its log has loaded. */
  async #show({ patch, summary, standing }: OpenedRun): Promise<void> {
    this.#run = summary;
    this.#standing = standing;
    const { address, connection } = this.#page;
    const { id, seed, hero, difficulty, isMap } = summary;
    // A seed cannot rebuild a workshop map, so a run on one is named in the address by its id.
    address.set({ run: isMap || address.get('run') === id ? id : null });
    if (!isMap) address.remember({ run: { id, seed, hero, difficulty } });
    this.#display.show({ patch, cues: [] });
    this.#display.replaceLog(await connection.call(({ play }) => play.log()));
  }

  async #begin(opened: OpenedRun): Promise<void> {
    const shown = this.#show(opened);
    this.#saveStatus.opened(opened);
    if (opened.isElsewhere) return;
    this.#hoverPreview.floorChanged();
    this.#explainChoice(opened);
    // An ending's dialog quotes the log.
    await shown;
    if (!this.#closed) this.#prompt();
  }

  /** Tells the player if a run was resumed, if the link's run was not found, and of a daily's terms. */
  #explainChoice({ summary, resumed, warning, standing }: OpenedRun): void {
    const { run = summary.id, restart, again } = this.#request;
    const { notices } = this.#page;
    if (run !== summary.id && !restart && !warning) {
      const text = 'This browser does not have the run that the link names, so this is its seed’s dungeon.';
      notices.show({ level: 'info', ofMode: true, text });
    }
    if (standing?.day && !resumed) {
      notices.show({ level: 'warning', topic: 'daily', ofMode: true, text: dailyNotice(standing) });
    }
    if (resumed && summary.canResume && !again) {
      const change =
        summary.merits?.edition === EDITION
          ? ''
          : ' It began under earlier rules, and goes on under the new ones: see Help.';
      const text = `You are back in your unfinished run on this seed.${change}`;
      const buttons = [{ label: 'Restart', press: () => this.#restart() }];
      notices.show({ level: 'info', ofMode: true, text, buttons });
    }
  }

  #clearInput(): void {
    this.#controls.cancel();
    this.#page.pointAt(NO_CELL);
  }

  #restart(): void {
    if (this.#run) this.#page.go({ mode: 'play', ...restartOf(this.#run), level: this.#request.level });
  }

  #takeOver(): void {
    this.#page.go({ ...(this.here() ?? this.#request), takeOver: true });
  }

  async #commandDone(preview: Preview, update: Update): Promise<void> {
    const before = this.view;
    this.#page.notices.withdraw('daily');
    batch(() => {
      this.#display.show(update);
      this.#controls.commandDone(update.patch.floor !== undefined);
    });
    if (update.patch.floor) this.#hoverPreview.floorChanged();
    else if (preview.route) this.#hoverPreview.replay(preview.route);

    const view = this.view;
    if (!before || !view || !(view.status.ending || hasComeToChoice(before, view))) return;
    // The dialog waits for the animation. Commands are held meanwhile, or a player who keeps pressing
    // Explore would leave the shrine without seeing its offer.
    await this.#queue.holdUntil(this.#page.board.settled());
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
          run={this.#run?.id ?? ''}
          standing={this.#standing}
          onRestart={() => this.#restart()}
        />,
      );
    } else if (view && choicesUnderfoot(view).length > 0) {
      this.#showChoices();
    }
  }

  #showChoices(): void {
    const [page, view] = [this.#page, this.view];
    if (view && choicesHere(view).length > 0)
      page.openDialog(<ChoiceDialog page={page} view={this.#display.view} controls={this.#controls} />);
    else this.#state.value = refuse(this.#state.peek(), 'There is nothing to choose here.');
  }

  #confirm({ summary }: Preview, proceed: () => void): void {
    const page = this.#page;
    page.openDialog(
      <Confirmation
        title="This would kill you"
        text={summary}
        onAnswer={(isSure) => {
          page.closeDialog();
          if (isSure) proceed();
        }}
      />,
    );
  }
}
