import { type ProxyMarked, wrap } from 'comlink';
import type { Simulation } from '../shared/protocol/simulation';

/** Far longer than the largest map takes on a slow device. */
const TIME_LIMIT_MS = 60_000;
/** The limit for quick calls that are made during play. One call with a longer limit would delay noticing a hang. */
export const HANG_MS = 8000;

/** A service as seen across threads. Comlink's own type makes `A | B` a union of promises, which breaks inference. */
export type Remote<Service> = {
  readonly [Name in keyof Service]: Service[Name] extends ProxyMarked
    ? Remote<Service[Name]>
    : Service[Name] extends (...args: infer Args) => infer Answer
      ? (...args: Args) => Promise<Awaited<Answer>>
      : never;
};

export type Request<Value> = (simulation: Remote<Simulation>) => Promise<Value>;

/** The worker died, hung or never started. The connection has already told its listeners. */
export class WorkerFailure extends Error {}

interface Call {
  readonly reject: (failure: WorkerFailure) => void;
  readonly limitMs: number;
}

/** The worker, and calls to it. A bare Comlink call to a dead worker never settles; these reject. */
export class Connection {
  readonly #waiting = new Set<Call>();
  readonly #listeners = new Set<(reason: string) => void>();
  readonly #closing = new AbortController();
  #failure: WorkerFailure | null = null;
  #watchdog?: ReturnType<typeof setTimeout>;
  #line = this.#start();

  /** Returns the function that unsubscribes. */
  onFailure(listener: (reason: string) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  call<Value>(request: Request<Value>, limitMs = TIME_LIMIT_MS): Promise<Value> {
    if (this.#failure) return Promise.reject(this.#failure);
    return new Promise((resolve, reject) => {
      const call = { reject, limitMs };
      this.#waiting.add(call);
      this.#watch();
      request(this.#line.simulation)
        .then(resolve, reject)
        .finally(() => {
          this.#waiting.delete(call);
          this.#watch();
        });
    });
  }

  /** Ends the worker, and rejects every call that waits for it. */
  fail(reason: string): void {
    if (this.#failure) return;
    this.#failure = new WorkerFailure(reason);
    this.#line.worker.terminate();
    for (const { reject } of this.#waiting) reject(this.#failure);
    this.#waiting.clear();
    this.#watch();
    for (const listener of this.#listeners) listener(reason);
  }

  /** After a failure, starts a new worker, whose state comes from storage. */
  revive(): void {
    if (!this.#failure) return;
    this.#failure = null;
    this.#line = this.#start();
  }

  /** Ends the worker when the page closes, without calling the failure listeners. */
  close(): void {
    this.#closing.abort();
    this.#line.worker.terminate();
    clearTimeout(this.#watchdog);
  }

  #start(): { worker: Worker; simulation: Remote<Simulation> } {
    const worker = new Worker(new URL('../../workers/simulation.ts', import.meta.url), { type: 'module' });
    const simulation = wrap(worker) as unknown as Remote<Simulation>;
    const fail = (reason: string): void => {
      if (this.#line.worker === worker) this.fail(reason);
    };
    worker.addEventListener('error', (event) => {
      fail(
        event.message ? `The simulation stopped: ${event.message}` : 'The simulation could not be loaded.',
      );
    });
    // A killed worker raises no event. It holds a lock while it runs, so getting that lock shows that it has died.
    simulation.lifeline().then(async (name) => {
      if (!name) return;
      const { signal } = this.#closing;
      // The request is rejected only when the page closes.
      await navigator.locks
        .request(name, { signal }, () => fail('The simulation was stopped.'))
        .catch(() => {});
    });
    return { worker, simulation };
  }

  /** Restarts the watchdog. It uses the longest limit, because a quick call may be waiting behind a slow one. */
  #watch(): void {
    clearTimeout(this.#watchdog);
    if (this.#waiting.size === 0) return;
    const limitMs = Math.max(...[...this.#waiting].map((call) => call.limitMs));
    this.#watchdog = setTimeout(() => this.fail('The simulation stopped answering.'), limitMs);
  }
}
