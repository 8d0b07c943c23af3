/** The worker, as the page sees it. Comlink makes each method asynchronous. */
export interface Simulation {
  ping(): true;
}
