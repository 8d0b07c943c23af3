import { proxy } from 'comlink';
import type { Command } from '../shared/protocol/commands';
import type { Fault } from '../shared/protocol/library';
import {
  type Journal,
  type OpenedRun,
  type Played,
  type RunRequest,
  returnTo,
} from '../shared/protocol/play';
import type { Aim, Examination, Forecast, Preview } from '../shared/protocol/queries';
import { DONE, type Result, refused } from '../shared/refusal';
import { SerialTasks } from '../shared/serial-tasks';
import { type Connection, HANG_MS, type Request, WorkerFailure } from './connection';
import type { UnsavedRuns } from './unsaved-runs';

/** A first save writes the whole floor, so a vast workshop map is given longer. */
const CELLS_A_MILLISECOND = 200;
const TRIES = 2;
const CRASHES = 'That move crashes the game, because of a bug in Hexdelve. Try something else.';
const FATAL = refused(CRASHES);

/**
 * - `opening`: there is no run to recover yet, so a failure is left to the shell.
 * - `working`: if the worker fails, it is replaced at once.
 * - `replaced`: the new worker has answered no request yet. If it fails, the next request replaces it,
 *   so that one which keeps dying while idle is not restarted for ever.
 * - `failed`: the worker must be replaced before any request.
 */
type ClientState = 'opening' | 'working' | 'replaced' | 'failed' | 'closed';

export interface RunEvents {
  /** The worker has been replaced. Unless `isIntact`, the run's progress was lost. */
  onRecovered(opened: OpenedRun, isIntact: boolean): void;
  /** A request has stopped two workers in a row, and will not be made again. */
  onFault(fault: Fault): void;
  onTakenOver(): void;
}

/** The page's calls to the worker for one run. If the worker dies or hangs, a new one resumes the run. */
export class RunClient {
  readonly #connection: Connection;
  readonly #unsaved: UnsavedRuns;
  readonly #events: RunEvents;
  /** Calls go one at a time, so that the one which stopped the worker is known. */
  readonly #tasks = new SerialTasks();
  readonly #stopListening: () => void;
  #state: ClientState = 'opening';
  /** Reopens this run. A hung worker is slow to free the run's lock, so this takes it, unless another tab holds it. */
  #reopening: RunRequest | null = null;
  /** Null until a run is open. */
  #journal: Journal | null = null;
  /** Requests that stopped the worker, each with the hash of the state in which it did. */
  readonly #fatal = new Set<string>();
  #patienceMs = HANG_MS;

  constructor(connection: Connection, unsaved: UnsavedRuns, events: RunEvents) {
    this.#unsaved = unsaved;
    this.#connection = connection;
    this.#events = events;
    this.#stopListening = connection.onFailure(() => {
      if (this.#state === 'working') this.#tasks.run(() => this.#recover());
      if (this.#state !== 'opening') this.#state = 'failed';
    });
  }

  open(request: RunRequest): Promise<Result<OpenedRun>> {
    return this.#tasks.run(async () => {
      await this.#unsaved.retry();
      const opened = await this.#open(request);
      if (opened.ok && !this.#isClosed) this.#state = 'working';
      return opened;
    });
  }

  send(command: Command): Promise<Result<Played>> {
    const before = this.#hash;
    return this.#ask(command, FATAL, async ({ play }) => {
      // The last worker may have saved the command and died before it could answer.
      const hash = this.#hash;
      if (hash !== before) return { ok: true, value: { patch: {}, cues: [], hash, saved: DONE } };
      const played = await play.send(command);
      if (played.ok && this.#journal) {
        this.#journal.entries.push({ command, hash: played.value.hash });
        this.#unsaved.note(this.#journal, played.value.saved.ok);
      }
      return played;
    });
  }

  aim(aim: Aim, traced: boolean): Promise<Result<Preview>> {
    return this.#ask({ aim }, FATAL, ({ playedRun }) => playedRun.aim(aim, traced));
  }

  preview(command: Command, traced: boolean): Promise<Result<Preview>> {
    return this.#ask({ preview: command }, FATAL, ({ playedRun }) => playedRun.preview(command, traced));
  }

  forecast(command: Command): Promise<Result<Forecast>> {
    return this.#ask({ forecast: command }, FATAL, ({ playedRun }) => playedRun.forecast(command));
  }

  targets(tool: Pick<Aim, 'action' | 'item'>): Promise<number[]> {
    return this.#ask({ targets: tool }, [], ({ playedRun }) => playedRun.targets(tool));
  }

  examine(cell: number, traced: boolean): Promise<Examination> {
    const nothing: Examination = { cell, title: CRASHES, lines: [], zone: [], route: null };
    return this.#ask({ examine: cell }, nothing, ({ playedRun }) => playedRun.examine(cell, traced));
  }

  close(): void {
    this.#state = 'closed';
    this.#stopListening();
    this.#connection.call(({ play }) => play.close());
  }

  get #hash(): string {
    return this.#journal?.entries.at(-1)?.hash ?? '';
  }

  get #isClosed(): boolean {
    return this.#state === 'closed';
  }

  /** Makes a request, on a new worker if need be. One that stops the worker twice gets `instead` as its answer. */
  #ask<Value>(what: object, instead: Value, request: Request<Value>): Promise<Value> {
    return this.#tasks.run(async () => {
      const description = JSON.stringify(what);
      const key = this.#hash + description;
      for (let tries = 1; ; tries++) {
        await this.#recover();
        if (this.#isClosed || this.#fatal.has(key)) return instead;
        try {
          const value = await this.#connection.call(request, this.#patienceMs);
          if (this.#state === 'replaced') this.#state = 'working';
          return value;
        } catch (error) {
          if (this.#isClosed) return instead;
          // Rules that throw may have left the run half changed, so they count as a dead worker.
          this.#connection.fail(`The simulation stopped: ${(error as Error).message}`);
          if (tries < TRIES) continue;
          this.#fatal.add(key);
          await this.#recover();
          this.#events.onFault({ request: description, error: (error as Error).stack ?? `${error}` });
        }
      }
    });
  }

  async #open(request: RunRequest): Promise<Result<OpenedRun>> {
    const onTakenOver = proxy(() => {
      this.#reopening &&= { ...this.#reopening, takeOver: false };
      if (!this.#isClosed) this.#events.onTakenOver();
    });
    const opened = await this.#connection.call(({ play }) => play.open(request, onTakenOver));
    if (!opened.ok) return opened;
    const { summary, patch, hash, isElsewhere, saved } = opened.value;
    const { columns = 0, rows = 0 } = patch.floor ?? {};
    this.#patienceMs = HANG_MS + (columns * rows) / CELLS_A_MILLISECOND;
    this.#reopening = { ...request, ...returnTo(summary), takeOver: !isElsewhere, seen: undefined };
    const kept = this.#unsaved.journalOf(summary.id) ?? this.#journal;
    const map = { level: request.level, mapOf: request.mapOf };
    const isCarriedOn = kept?.run.id === summary.id && kept.entries.at(-1)?.hash === hash;
    this.#journal = isCarriedOn ? kept : { run: summary, map, entries: [{ command: null, hash }] };
    if (!saved.ok) this.#unsaved.note(this.#journal, false);
    return opened;
  }

  /** If the worker has failed, starts a new one and restores the run in it. */
  async #recover(): Promise<void> {
    const [journal, before] = [this.#journal, this.#hash];
    if (this.#state !== 'failed' || !this.#reopening || !journal) return;
    this.#state = 'replaced';
    this.#connection.revive();
    await this.#connection.call(({ play }) => play.catchUp(journal));
    const opened = await this.#open(this.#reopening);
    if (this.#isClosed) return;
    if (!opened.ok) {
      this.#connection.fail(opened.reason);
      throw new WorkerFailure(opened.reason);
    }

    const { hash, resumed } = opened.value;
    this.#events.onRecovered(opened.value, hash === before || resumed);
  }
}
