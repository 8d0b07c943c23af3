import { signal } from '@preact/signals';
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
import { Button } from '../../parts/widgets/buttons';
import { askToConfirm } from '../../play-screen/dialogs';
import { EndingDialog } from '../../play-screen/ending';
import { HintPanel } from '../../play-screen/panels/hints';
import { PlayScreen } from '../../play-screen/play-screen';
import { LastRoom } from '../../play-screen/room-actions';
import { SaveStatus } from './save-status';

/** A run that is saved as it is played, and that one tab holds at a time. */
export class RunMode extends PlayScreen implements Mode {
  readonly questions = new RunClient(this.page.connection, this.page.unsaved, {
    onRecovered: (opened, isIntact) => {
      if (!isIntact) this.controls.reset(true);
      this.#show(opened);
      this.#saveStatus.recovered(isIntact);
    },
    onFault: (fault) => this.#saveStatus.reportFault(fault),
    onTakenOver: () => {
      this.#isElsewhere.value = true;
      this.controls.reset(true);
      this.page.closeDialog();
    },
  });
  readonly #saveStatus = new SaveStatus(this.page);
  /** Whether another tab holds the run, so that it cannot be played here. */
  readonly #isElsewhere = signal(false);
  readonly #request: RunDestination;
  #run: RunSummary | null = null;
  #standing?: Standing;

  constructor(page: Page, request: RunDestination) {
    super(page);
    this.#request = { ...request, ...preferring(page.address.tab.run, request) };
    this.#open();
  }

  async send(command: Command): Promise<Result<Update>> {
    const played = await this.questions.send(command);
    if (!played.ok) return played;
    this.#saveStatus.saved(played.value);
    if (this.isClosed) return played;
    if (played.value.standing) this.#takeStanding(played.value.standing);
    this.page.notices.withdraw('daily');
    this.show(played.value);
    return played;
  }

  standIn(): VNode | null {
    if (!this.#isElsewhere.value) return null;
    const takeOver = (): unknown => this.page.go({ ...this.#wayBack(), takeOver: true });
    return (
      <section class="panel stack stand-in elsewhere" role="alert" aria-label="Another tab">
        <h2>This run is open in another tab</h2>
        <p>Only one tab can play it at a time. Take it over to carry on here from its last move.</p>
        <Button label="Take over" class="primary" onClick={takeOver} />
      </section>
    );
  }

  aside(view: View): VNode {
    return (
      <>
        {this.#run && <LastRoom page={this.page} run={this.#run.id} view={view} />}
        <HintPanel screen={this} view={view} hasStory={this.#run?.isMap === false} />
      </>
    );
  }

  override confirmDeath(summary: string, proceed: () => void): void {
    askToConfirm(this.page, 'This would kill you', summary, proceed);
  }

  override openEnding(): void {
    const [run, { level }] = [this.#run, this.#request];
    if (run)
      this.page.openDialog(<EndingDialog screen={this} run={run} standing={this.#standing} level={level} />);
  }

  changeSeed(seed: string): void {
    this.page.go({ mode: 'play', seed, kit: dailyOf(seed) ? undefined : this.#run?.kit });
  }

  place(): Place | null {
    const [run, destination] = [this.#run, this.#wayBack()];
    if (run?.isMap) return { destination, link: ON_WORKSHOP_MAP, source: { run: run.id } };
    const depth = this.view?.floor.depth;
    return run && { destination, link: linkTo(destination), source: { depth } };
  }

  override close(): void {
    super.close();
    // The tab remembers a finished run so that a reload shows its ending. On leaving, it is forgotten.
    if (this.view?.status.ending && !this.#run?.isMap) this.page.address.remember({ run: undefined });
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
      this.page.notices.show({ level: 'info', text });
    }
  }

  /** The destination that reopens this run. */
  #wayBack(): RunDestination {
    const [run, request] = [this.#run, this.#request];
    return run ? { mode: 'play', ...returnTo(run), level: request.level, again: true } : request;
  }

  async #open(): Promise<void> {
    const { settings, address, notices } = this.page;
    const { hero, difficulty } = settings.peek();
    const opened = await this.questions.open({
      ...this.#request,
      seen: address.tab.seen,
      usualHero: hero ?? undefined,
      usualDifficulty: difficulty,
    });
    if (this.isClosed) return;
    if (!opened.ok) return notices.show({ level: 'error', ofMode: true, text: opened.reason });
    const shown = this.#show(opened.value);
    if (opened.value.isElsewhere) return;
    this.hoverPreview.restartSearch();
    this.#explainChoice(opened.value);
    // An ending's dialog quotes the log.
    await shown;
    this.prompt();
  }

  /** Shows the run at once, and resolves when its log has loaded. */
  async #show(opened: OpenedRun): Promise<void> {
    const [{ patch, summary, standing, isElsewhere }, { address, connection }] = [opened, this.page];
    const { id, kit = null, isMap } = summary;
    this.#run = summary;
    this.#standing = standing;
    this.#isElsewhere.value = isElsewhere;
    this.#saveStatus.opened(opened);
    // A seed cannot rebuild a workshop map, so a run on one is named in the address by its id.
    address.set({ run: isMap || address.parameters.run === id ? id : null, kit });
    if (!isMap) address.remember({ run: nameOf(summary) });
    this.display.show({ patch, cues: [] });
    this.display.replaceLog(await connection.call(({ play }) => play.log()));
  }

  /** Tells the player if the link's run was not found, what a daily's terms are, and if a run was resumed. */
  #explainChoice({ summary, resumed, warning, standing }: OpenedRun): void {
    const { run = summary.id, restart, again, level } = this.#request;
    const { notices } = this.page;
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
      const press = (): unknown => this.page.go({ mode: 'play', ...restartOf(summary), level });
      notices.show({ level: 'info', ofMode: true, text, buttons: [{ label: 'Restart', press }] });
    }
  }
}
