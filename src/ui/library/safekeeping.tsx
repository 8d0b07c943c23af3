import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Fault } from '../../shared/library';
import type { OpenedRun } from '../../shared/play';
import type { Page } from '../mode';
import { exportRun } from './export';
import './library.css';

/** A dismissed warning that the run is not saved comes back after this many commands. */
const REMINDER = 25;

/** Tells the player how their run is being kept: its saves, its worker and its other tabs. */
export class Safekeeping {
  /** Whether another tab holds the run, so that it cannot be played here. */
  readonly isElsewhere = signal(false);
  readonly #page: Page;
  #id = '';
  #unsavedFor = 0;

  constructor(page: Page) {
    this.#page = page;
  }

  opened({ summary, isElsewhere, warning, unsaved }: OpenedRun): void {
    this.#id = summary.id;
    this.isElsewhere.value = isElsewhere;
    if (warning) this.#page.notices.show({ level: 'warning', topic: 'save', ofMode: true, text: warning });
    this.saved(unsaved);
  }

  saved(problem: string | null): void {
    const { notices } = this.#page;
    if (problem === null) {
      if (this.#unsavedFor > 0)
        notices.show({ level: 'info', topic: 'storage', text: 'Saving works again, and nothing was lost.' });
      this.#unsavedFor = 0;
    } else if (this.#unsavedFor++ % REMINDER === 0) this.#warn(problem);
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

  #warn(problem: string): void {
    const press = (): void => {
      this.#warn(problem);
      this.#export();
    };
    this.#page.notices.show({
      level: 'warning',
      topic: 'storage',
      ofMode: true,
      text: `This run is not being saved. ${problem} Export it before you leave.`,
      buttons: [{ label: 'Export', press }],
    });
  }

  async #export(fault?: Fault): Promise<void> {
    const problem = await exportRun(this.#page, this.#id, fault);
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
