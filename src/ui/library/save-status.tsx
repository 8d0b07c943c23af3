import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Fault, RunSummary } from '../../shared/library';
import type { OpenedRun } from '../../shared/play';
import { entryFor } from '../entries';
import type { Page } from '../mode';
import { exportRun } from './export';
import { askToPersist } from './persistence';
import './library.css';

/** A dismissed warning that the run is not saved comes back after this many commands. */
const REMINDER = 25;

/** The topic of the warning that this run is not saved, which lasts until it is saved or deleted. */
export function unsavedTopic(id: string): string {
  return `unsaved ${id}`;
}

/** Tells the player how their run is being kept: its saves, its worker and its other tabs. */
export class SaveStatus {
  /** Whether another tab holds the run, so that it cannot be played here. */
  readonly isElsewhere = signal(false);
  readonly #page: Page;
  #run: RunSummary | null = null;
  #problem: string | null = null;
  #unsavedFor = 0;

  constructor(page: Page) {
    this.#page = page;
  }

  opened({ summary, isElsewhere, warning, unsaved }: OpenedRun): void {
    // A new worker gives a run that it could not find a new id.
    if (this.#run) this.#page.notices.withdraw(unsavedTopic(this.#run.id));
    this.#run = summary;
    this.isElsewhere.value = isElsewhere;
    if (warning) this.#page.notices.show({ level: 'warning', topic: 'save', ofMode: true, text: warning });
    this.#page.notices.withdraw(unsavedTopic(summary.id));
    this.#problem = unsaved;
    this.#warn();
  }

  saved(problem: string | null): void {
    if (problem === null && this.#problem !== null && this.#run) {
      const text = 'Saving works again, and nothing was lost.';
      this.#page.notices.show({ level: 'info', topic: unsavedTopic(this.#run.id), text });
    }
    this.#problem = problem;
    if (problem === null) this.#unsavedFor = 0;
    else if (this.#unsavedFor++ % REMINDER === 0) this.#warn();
    askToPersist();
  }

  /** A run that is left unsaved lasts only as long as the page, so even a dismissed warning comes back. */
  close(): void {
    this.#warn();
  }

  recovered(opened: OpenedRun, isIntact: boolean): void {
    this.opened(opened);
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
      text: 'That stopped the game twice, so it has not been done. Your run is safe: try something else, and please attach this file to a bug report.',
      buttons: [{ label: 'Save report', press: () => this.#export(fault) }],
    });
  }

  #warn(): void {
    if (this.#problem === null || !this.#run) return;
    const { id, seed, hero } = this.#run;
    this.#page.notices.show({
      level: 'warning',
      topic: unsavedTopic(id),
      text: `The ${entryFor('unit', hero).title}’s run on “${seed}” is not being saved. ${this.#problem} Export it before you close this page.`,
      buttons: [
        {
          label: 'Export',
          press: () => {
            this.#warn();
            this.#export();
          },
        },
      ],
    });
  }

  async #export(fault?: Fault): Promise<void> {
    const problem = this.#run && (await exportRun(this.#page, this.#run.id, fault));
    if (problem) this.#page.notices.show({ level: 'error', topic: 'save', ofMode: true, text: problem });
  }
}

export function Elsewhere({ onTakeOver }: { onTakeOver: () => void }): JSX.Element {
  return (
    <section class="panel stack elsewhere" role="alert" aria-label="Another tab">
      <h1>This run is open in another tab</h1>
      <p>Only one tab can play it at a time. Take it over to carry on here from its last move.</p>
      <button type="button" class="primary" onClick={onTakeOver}>
        Take over
      </button>
    </section>
  );
}
