import { effect, untracked } from '@preact/signals';

/** The time for which a mode is open. Its parts register what they must undo when it closes. */
export class Lifetime {
  isClosed = false;
  readonly #stops: (() => void)[] = [];

  /** They are called in the order in which they were registered. */
  onClose(...stops: (() => void)[]): void {
    this.#stops.push(...stops);
  }

  /** Runs `react` now, and again whenever one of the signals changes. */
  watch(react: () => void, ...signals: { readonly value: unknown }[]): void {
    this.onClose(
      effect(() => {
        for (const source of signals) source.value;
        untracked(react);
      }),
    );
  }

  close(): void {
    this.isClosed = true;
    for (const stop of this.#stops) stop();
  }
}
