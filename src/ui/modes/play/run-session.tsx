import type { VNode } from 'preact';
import { RunClient } from '../../../client/run-client';
import { FEATS } from '../../../shared/content/feats';
import { KITS } from '../../../shared/content/kits';
import { dailyOf } from '../../../shared/daily';
import type { Command } from '../../../shared/protocol/commands';
import type { RunSummary } from '../../../shared/protocol/library';
import { nameOf, type OpenedRun, preferring, restartOf, returnTo } from '../../../shared/protocol/play';
import type { Standing } from '../../../shared/protocol/scores';
import type { Update, View } from '../../../shared/protocol/view';
import type { Result } from '../../../shared/refusal';
import { EDITION } from '../../../shared/score';
import type { Place, RunDestination } from '../../page/destination';
import type { Mode, Page } from '../../page/mode';
import { linkTo, ON_WORKSHOP_MAP } from '../../page/routes';
import { dailyNotice } from '../../parts/score/twist';
import { EndingDialog } from '../../play-screen/ending';
import { HintPanel } from '../../play-screen/panels/hints';
import { PlayScreen } from '../../play-screen/play-screen';
import { LastRoom } from '../../play-screen/room-actions';
import type { Screen, Session } from '../../play-screen/session';
import { Elsewhere, SaveStatus } from './save-status';

export function openRun(page: Page, request: RunDestination): Mode {
  return new PlayScreen(page, (screen) => new RunSession(page, screen, request));
}

/** A run that is saved as it is played, and that one tab holds at a time. */
class RunSession implements Session {
  readonly questions: RunClient;
  readonly takeBack = null;
  readonly #page: Page;
  readonly #screen: Screen;
  readonly #request: RunDestination;
  readonly #saveStatus: SaveStatus;
  #run: RunSummary | null = null;
  #standing?: Standing;

  constructor(page: Page, screen: Screen, request: RunDestination) {
    this.#page = page;
    this.#screen = screen;
    this.#request = { ...request, ...preferring(page.address.tab.run, request) };
    this.#saveStatus = new SaveStatus(page);
    this.questions = new RunClient(page.connection, page.unsaved, {
      onRecovered: (opened, isIntact) => {
        if (!isIntact) screen.clearInput();
        this.#show(opened);
        this.#saveStatus.recovered(opened, isIntact);
      },
      onFault: (fault) => this.#saveStatus.reportFault(fault),
      onTakenOver: () => {
        this.#saveStatus.isElsewhere.value = true;
        screen.clearInput();
        page.closeDialog();
      },
    });
    screen.onClose(() => this.#close());
    this.#open();
  }

  async send(command: Command): Promise<Result<Update>> {
    const played = await this.questions.send(command);
    if (!played.ok) return played;
    this.#saveStatus.saved(played.value);
    if (this.#screen.isClosed) return played;
    if (played.value.standing) this.#takeStanding(played.value.standing);
    this.#page.notices.withdraw('daily');
    this.#screen.show(played.value);
    return played;
  }

  standIn(): VNode | null {
    const takeOver = (): unknown => this.#page.go({ ...this.#wayBack(), takeOver: true });
    return this.#saveStatus.isElsewhere.value ? <Elsewhere onTakeOver={takeOver} /> : null;
  }

  panels(view: View): VNode {
    return (
      <>
        {this.#run && <LastRoom page={this.#page} run={this.#run.id} view={view} />}
        <HintPanel page={this.#page} view={view} hasStory={this.#run?.isMap === false} />
      </>
    );
  }

  endingDialog(view: View): VNode | null {
    const [run, { ending }] = [this.#run, view.status];
    if (!run || !ending) return null;
    return (
      <EndingDialog
        page={this.#page}
        view={view}
        ending={ending}
        log={this.#screen.display.log.peek()}
        run={run}
        standing={this.#standing}
        onRestart={() => this.#restart()}
      />
    );
  }

  changeSeed(seed: string): void {
    this.#page.go({ mode: 'play', seed, kit: dailyOf(seed) ? undefined : this.#run?.kit });
  }

  place(): Place | null {
    const [run, destination] = [this.#run, this.#wayBack()];
    if (run?.isMap) return { destination, link: ON_WORKSHOP_MAP, source: { run: run.id } };
    const depth = this.#screen.display.view.peek()?.floor.depth;
    return run && { destination, link: linkTo(destination), source: { depth } };
  }

  #close(): void {
    // The tab remembers a finished run so that a reload shows its ending. On leaving, it is forgotten.
    if (this.#screen.display.view.peek()?.status.ending && !this.#run?.isMap)
      this.#page.address.remember({ run: undefined });
    this.questions.close();
    this.#saveStatus.close();
  }

  /** Announces each newly earned feat, unless the run has ended, since the ending lists them. */
  #takeStanding(standing: Standing): void {
    const news = standing.earned.filter((name) => !this.#standing?.earned.includes(name));
    this.#standing = standing;
    if (standing.run.ending) return;
    for (const { title, text: deed, kit } of news.map((name) => FEATS[name])) {
      const text = `You have done a feat, ${title}: ${deed} You can now start a run with the ${KITS[kit].title} kit.`;
      this.#page.notices.show({ level: 'info', text });
    }
  }

  /** The destination that reopens this run. */
  #wayBack(): RunDestination {
    const [run, request] = [this.#run, this.#request];
    return run ? { mode: 'play', ...returnTo(run), level: request.level, again: true } : request;
  }

  async #open(): Promise<void> {
    const page = this.#page;
    const { hero, difficulty } = page.settings.peek();
    const opened = await this.questions.open({
      ...this.#request,
      seen: page.address.tab.seen,
      usualHero: hero ?? undefined,
      usualDifficulty: difficulty,
    });
    if (this.#screen.isClosed) return;
    if (opened.ok) this.#begin(opened.value);
    else page.notices.show({ level: 'error', ofMode: true, text: opened.reason });
  }

  /** Shows the run at once, and resolves when its log has loaded. */
  async #show({ patch, summary, standing }: OpenedRun): Promise<void> {
    this.#run = summary;
    this.#standing = standing;
    const [{ address, connection }, { display }] = [this.#page, this.#screen];
    const { id, kit = null, isMap } = summary;
    // A seed cannot rebuild a workshop map, so a run on one is named in the address by its id.
    address.set({ run: isMap || address.parameters.run === id ? id : null, kit });
    if (!isMap) address.remember({ run: nameOf(summary) });
    display.show({ patch, cues: [] });
    display.replaceLog(await connection.call(({ play }) => play.log()));
  }

  async #begin(opened: OpenedRun): Promise<void> {
    const shown = this.#show(opened);
    this.#saveStatus.opened(opened);
    if (opened.isElsewhere) return;
    this.#screen.restartSearch();
    this.#explainChoice(opened);
    // An ending's dialog quotes the log.
    await shown;
    this.#screen.prompt();
  }

  /** Tells the player if the link's run was not found, what a daily's terms are, and if a run was resumed. */
  #explainChoice({ summary, resumed, warning, standing }: OpenedRun): void {
    const { run = summary.id, restart, again } = this.#request;
    const { notices } = this.#page;
    if (run !== summary.id && !restart && !warning) {
      const text = 'The linked run is not saved in this browser, so this is the dungeon of the same seed.';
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

  #restart(): void {
    if (this.#run) this.#page.go({ mode: 'play', ...restartOf(this.#run), level: this.#request.level });
  }
}
