import { unsavedTopic } from '../../../client/unsaved-runs';
import type { Fault, RunSummary } from '../../../shared/protocol/library';
import { nameOf, type OpenedRun, type Played } from '../../../shared/protocol/play';
import { DONE } from '../../../shared/refusal';
import type { Page } from '../../page/mode';
import { entryFor } from '../../parts/content/entries';
import { exportRun } from '../../parts/library/export';
import { askToPersist } from '../../parts/library/persistence';

/** A dismissed warning that the run is not saved comes back after this many commands. */
const REMINDER = 25;

/** Tells the player about failed saves and a replaced worker. */
export class SaveStatus {
  readonly #page: Page;
  #run: RunSummary | null = null;
  #saved = DONE;
  #failedSaves = 0;

  constructor(page: Page) {
    this.#page = page;
  }

  opened({ summary, resumed, warning, saved }: OpenedRun): void {
    const { notices } = this.#page;
    // The two differ when a new worker could not find the run, and began it again.
    if (this.#run && this.#run.id !== summary.id) notices.withdraw(unsavedTopic(this.#run.id));
    if (warning) notices.show({ level: 'warning', topic: 'save', ofMode: true, text: warning });
    this.#run = summary;
    this.#saved = saved;
    this.#page.address.remember({ seen: { ...nameOf(summary), turn: resumed ? summary.turn : 0 } });
    this.#warn();
  }

  saved({ saved, patch }: Played): void {
    const { address } = this.#page;
    const { seen } = address.tab;
    // The answer may come after the player has gone Back to another run's entry.
    if (seen && seen.id === this.#run?.id)
      address.remember({ seen: { ...seen, turn: patch.status?.turn ?? Math.max(1, seen.turn) } });
    this.#saved = saved;
    if (saved.ok) this.#failedSaves = 0;
    else if (this.#failedSaves++ % REMINDER === 0) this.#warn();
    askToPersist();
  }

  /** A run that is left unsaved lasts only as long as the page, so even a dismissed warning comes back. */
  close(): void {
    this.#warn();
  }

  recovered(isIntact: boolean): void {
    const outcome = isIntact
      ? 'Your run is as you left it.'
      : 'The run’s save could not be read, so it starts again.';
    this.#page.notices.show({
      level: isIntact ? 'info' : 'error',
      topic: 'worker',
      text: `The simulation stopped, and has been restarted. ${outcome}`,
    });
  }

  reportFault(fault: Fault): void {
    this.#page.notices.show({
      level: 'error',
      topic: 'worker',
      text: 'That move crashed the game twice, so it was not made. Your run is safe: try something else, and please attach this file to a bug report.',
      buttons: [{ label: 'Save report', press: () => this.#export(fault) }],
    });
  }

  #warn(): void {
    if (this.#saved.ok || !this.#run || !this.#page.unsaved.journalOf(this.#run.id)) return;
    const { id, seed, hero } = this.#run;
    const press = (): void => {
      // Pressing dismisses the notice, but the run is still not saved.
      this.#warn();
      this.#export();
    };
    this.#page.notices.show({
      level: 'warning',
      topic: unsavedTopic(id),
      text: `The ${entryFor('unit', hero).title}’s run on “${seed}” is not being saved. ${this.#saved.reason} Export it before you close this page.`,
      buttons: [{ label: 'Export', press }],
    });
  }

  async #export(fault?: Fault): Promise<void> {
    const file = this.#run && (await exportRun(this.#page, this.#run.id, fault));
    if (file?.ok === false) this.#page.notices.show({ level: 'error', topic: 'save', text: file.reason });
  }
}
