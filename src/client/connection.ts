import { type Remote, wrap } from 'comlink';
import type { Simulation } from '../shared/simulation';

/** Far longer than the largest map takes on a slow device. */
const TIME_LIMIT_MS = 60_000;

/** The worker died, hung or never started. The connection has already told its owner. */
export class WorkerFailure extends Error {}

/** The line to the worker. A bare Comlink call to a dead worker never settles; these always do. */
export class Connection {
  readonly #worker = new Worker(new URL('../../workers/simulation.ts', import.meta.url), { type: 'module' });
  readonly #simulation = wrap<Simulation>(this.#worker);
  readonly #waiting = new Set<(failure: WorkerFailure) => void>();
  readonly #onFailure: (reason: string) => void;
  #failure: WorkerFailure | null = null;

  constructor(onFailure: (reason: string) => void) {
    this.#onFailure = onFailure;
    this.#worker.addEventListener('error', (event) => {
      this.#fail(
        event.message ? `The simulation stopped: ${event.message}` : 'The simulation could not be loaded.',
      );
    });
  }

  call<Value>(request: (simulation: Remote<Simulation>) => Promise<Value>): Promise<Value> {
    if (this.#failure) return Promise.reject(this.#failure);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.#fail('The simulation has stopped answering.'), TIME_LIMIT_MS);
      this.#waiting.add(reject);
      request(this.#simulation)
        .then(resolve, reject)
        .finally(() => {
          clearTimeout(timer);
          this.#waiting.delete(reject);
        });
    });
  }

  #fail(reason: string): void {
    if (this.#failure) return;
    this.#failure = new WorkerFailure(reason);
    this.#worker.terminate();
    for (const reject of this.#waiting) reject(this.#failure);
    this.#onFailure(reason);
  }
}
