export class Listeners<News = void> {
  readonly #listeners = new Set<(news: News) => void>();

  /** Returns the function that unsubscribes. */
  readonly add = (listener: (news: News) => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Listeners are called in the middle of a frame, and a fault in one must not end the view. */
  readonly tell = (news: News): void => {
    for (const listener of this.#listeners) {
      try {
        listener(news);
      } catch (error) {
        reportError(error);
      }
    }
  };
}
