/**
 * Asks the worker about something that keeps changing, such as the hovered cell. A call cannot be
 * cancelled, so one is in flight at a time, only the newest question waits, and stale answers are dropped.
 */
export class LatestQuery {
  /** Goes up at each question and cancellation, which makes every earlier question stale. */
  #epoch = 0;
  #inFlight?: Promise<unknown>;

  async ask<Answer>(question: () => Promise<Answer>, onAnswer: (answer: Answer) => void): Promise<void> {
    const epoch = ++this.#epoch;
    if (this.#inFlight) await this.#inFlight;
    if (epoch !== this.#epoch) return;
    const asked = question();
    this.#inFlight = Promise.allSettled([asked]);
    const answer = await asked;
    if (epoch === this.#epoch) onAnswer(answer);
  }

  cancel(): void {
    this.#epoch++;
  }
}
