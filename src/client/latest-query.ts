/**
 * Asks the worker about something that keeps changing, such as the hovered cell. A call cannot be
 * cancelled, so one is in flight at a time, only the newest question waits, and stale answers are dropped.
 */
export class LatestQuery {
  #newest: (() => Promise<void>) | null = null;
  #running = false;

  ask<Answer>(question: () => Promise<Answer>, onAnswer: (answer: Answer) => void): void {
    const job = async (): Promise<void> => {
      const answer = await question();
      if (this.#newest === job) onAnswer(answer);
    };
    this.#newest = job;
    this.#pump();
  }

  cancel(): void {
    this.#newest = null;
  }

  #pump(): void {
    const job = this.#newest;
    if (this.#running || !job) return;
    this.#running = true;
    job().finally(() => {
      this.#running = false;
      if (this.#newest === job) this.#newest = null;
      this.#pump();
    });
  }
}
