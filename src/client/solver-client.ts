import { signal } from '@preact/signals';
import { proxy } from 'comlink';
import type { Progress, SolverService } from '../shared/protocol/solver';
import { type Result, refused } from '../shared/refusal';
import { Connection, type Remote } from './connection';

/** The budget ends a search, and the player can cancel one, so this only catches a worker that has hung. */
const TIME_LIMIT_MS = 30 * 60_000;

type Job<Value> = (solver: Remote<SolverService>, onProgress: Progress) => Promise<Result<Value>>;

/** Runs the solver in a worker of its own, so that it never holds up play, and can be stopped at any moment. */
export class SolverClient {
  /** The positions that the running job has tried, or null if there is none. */
  readonly positions = signal<number | null>(null);
  #connection: Connection | null = null;

  /** Cancels any earlier job. One that is cancelled is never answered. */
  ask<Value>(job: Job<Value>): Promise<Result<Value>> {
    this.cancel();
    const connection = new Connection();
    this.#connection = connection;
    this.positions.value = 0;
    const onProgress = proxy((positions: number) => {
      if (this.#connection === connection) this.positions.value = positions;
    });
    return new Promise((resolve) => {
      connection
        .call(({ solver }) => job(solver, onProgress), TIME_LIMIT_MS)
        .catch((error: Error) => refused(`The solver failed. ${error.message}`))
        .then((answer) => {
          if (this.#connection !== connection) return;
          this.cancel();
          resolve(answer);
        });
    });
  }

  cancel(): void {
    this.#connection?.close();
    this.#connection = null;
    this.positions.value = null;
  }
}
