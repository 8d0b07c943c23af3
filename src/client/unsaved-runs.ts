import type { Journal } from '../shared/protocol/play';
import type { Connection } from './connection';

const RETRY_MS = 2000;
/** A vast map is slow to write, so retries take at most one part in this many of the worker's time. */
const RETRY_SHARE = 20;

/** Hears that a run's steps have been stored, or that another tab has played on without them. */
export type OnSettled = (journal: Journal, outcome: 'stored' | 'overtaken') => void;

/** The topic of the notices that say whether this run is saved. */
export function unsavedTopic(id: string): string {
  return `unsaved ${id}`;
}

/**
 * The runs whose latest steps storage has refused. Their journals are kept on the page, where they outlast
 * the worker and the mode, and are offered to storage until it takes them.
 */
export class UnsavedRuns {
  readonly #connection: Connection;
  readonly #onSettled: OnSettled;
  readonly #journals = new Map<string, Journal>();
  #timer?: ReturnType<typeof setTimeout>;

  constructor(connection: Connection, onSettled: OnSettled) {
    this.#connection = connection;
    this.#onSettled = onSettled;
    // By then a new worker has been started, and it knows nothing of these runs.
    connection.onFailure(() => this.#retryAfter(0));
  }

  journalOf(id: string): Journal | undefined {
    return this.#journals.get(id);
  }

  /** After each attempt to save a run. */
  note(journal: Journal, isSaved: boolean): void {
    const { id } = journal.run;
    if (isSaved) {
      if (this.#journals.delete(id)) this.#onSettled(journal, 'stored');
      return;
    }
    this.#journals.set(id, journal);
    this.#retryAfter(RETRY_MS);
  }

  forget(id: string): void {
    this.#journals.delete(id);
  }

  /** Afterwards, each run is as its journal has it, in storage or else in the worker. */
  async retry(): Promise<void> {
    const startedAt = performance.now();
    try {
      for (const [id, journal] of this.#journals) {
        const outcome = await this.#connection.call(({ play }) => play.catchUp(journal));
        if (outcome !== 'waiting' && this.#journals.delete(id)) this.#onSettled(journal, outcome);
      }
    } finally {
      this.#retryAfter(Math.max(RETRY_MS, RETRY_SHARE * (performance.now() - startedAt)));
    }
  }

  #retryAfter(delayMs: number): void {
    clearTimeout(this.#timer);
    // The connection reports a dead worker itself.
    if (this.#journals.size > 0) this.#timer = setTimeout(() => this.retry().catch(() => {}), delayMs);
  }
}
