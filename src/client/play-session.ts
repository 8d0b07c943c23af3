import { proxy } from 'comlink';
import type { Aim, Command, Examination, Preview } from '../shared/commands';
import type { Fault } from '../shared/library';
import { type OpenedRun, type Played, type RunRequest, returnTo } from '../shared/play';
import type { Result } from '../shared/refusal';
import { SerialTasks } from '../shared/serial-tasks';
import { type Connection, type Request, WorkerFailure } from './connection';

/** A command takes milliseconds, so a worker that is silent for this long has hung. */
const HANG_MS = 8000;
/** A save writes the whole floor, so a vast workshop map is given longer. */
const CELLS_A_MILLISECOND = 200;
const TRIES = 2;
const POISONED = {
  ok: false,
  reason: 'That stops the game, because of a fault in Hexdelve. Try something else.',
} as const;

export interface SessionEvents {
  /** The worker has been replaced, and the run stands as given. */
  onRecovered(opened: OpenedRun, isIntact: boolean): void;
  /** A request has stopped two workers running, and will not be made again. */
  onFault(fault: Fault): void;
  onTakenOver(): void;
}

/** One run, as the page talks to it. It outlives the worker: if that dies or hangs, a new one takes over. */
export class PlaySession {
  readonly #connection: Connection;
  readonly #events: SessionEvents;
  /** One call at a time, so that it is known which of them stopped the worker. */
  readonly #tasks = new SerialTasks();
  readonly #stopListening: () => void;
  /** What would open this same run again. */
  #request: RunRequest | null = null;
  /** The state on opening, and each command since: what storage failed to keep is sent again from here. */
  #journal: { command: Command | null; hash: string }[] = [];
  /** Requests that stopped the worker, in the present state. */
  readonly #poisons = new Set<string>();
  #patienceMs = HANG_MS;
  #isBroken = false;
  /** Whether the worker has done anything since it was replaced. One that dies idle is not restarted for ever. */
  #hasWorked = true;
  #isElsewhere = false;
  #isClosed = false;

  constructor(connection: Connection, events: SessionEvents) {
    this.#connection = connection;
    this.#events = events;
    this.#stopListening = connection.onFailure(() => {
      this.#isBroken = true;
      if (this.#hasWorked) this.#tasks.run(() => this.#recover());
    });
  }

  open(request: RunRequest): Promise<Result<OpenedRun>> {
    return this.#tasks.run(() =>
      this.#open(request).then((opened) => {
        if (opened.ok) this.#journal = [{ command: null, hash: opened.value.hash }];
        return opened;
      }),
    );
  }

  send(command: Command): Promise<Result<Played>> {
    const before = this.#journal.at(-1)?.hash;
    return this.#ask<Result<Played>>(command, POISONED, async ({ play }) => {
      // The last worker may have saved the command and died before it could answer.
      const hash = this.#journal.at(-1)?.hash ?? '';
      if (hash !== before) return { ok: true, value: { patch: {}, cues: [], hash, unsaved: null } };
      const played = await play.send(command);
      if (played.ok) this.#journal.push({ command, hash: played.value.hash });
      return played;
    });
  }

  aim(aim: Aim, traced: boolean): Promise<Result<Preview>> {
    return this.#ask<Result<Preview>>({ aim }, POISONED, ({ play }) => play.aim(aim, traced));
  }

  preview(command: Command, traced: boolean): Promise<Result<Preview>> {
    return this.#ask<Result<Preview>>({ preview: command }, POISONED, ({ play }) =>
      play.preview(command, traced),
    );
  }

  targets(tool: Pick<Aim, 'action' | 'item'>): Promise<number[]> {
    return this.#ask({ targets: tool }, [], ({ play }) => play.targets(tool));
  }

  examine(cell: number, traced: boolean): Promise<Examination> {
    const nothing: Examination = { cell, title: POISONED.reason, lines: [], zone: [], route: null };
    return this.#ask({ examine: cell }, nothing, ({ play }) => play.examine(cell, traced));
  }

  close(): void {
    this.#isClosed = true;
    this.#stopListening();
    this.#connection.call(({ play }) => play.close());
  }

  /** Makes a request, on a new worker if need be. One that stops the worker twice gets `instead` as its answer. */
  #ask<Value>(what: object, instead: Value, request: Request<Value>): Promise<Value> {
    return this.#tasks.run(async () => {
      const description = JSON.stringify(what);
      const key = this.#journal.at(-1)?.hash + description;
      for (let tries = 1; ; tries++) {
        await this.#recover();
        if (this.#isClosed || this.#poisons.has(key)) return instead;
        try {
          const value = await this.#connection.call(request, this.#patienceMs);
          this.#hasWorked = true;
          return value;
        } catch (error) {
          if (this.#isClosed) return instead;
          // Rules that throw may have left the run half changed, so they count as a dead worker.
          this.#connection.fail(`The simulation stopped: ${(error as Error).message}`);
          if (tries < TRIES) continue;
          this.#poisons.add(key);
          await this.#recover();
          this.#events.onFault({ request: description, error: (error as Error).stack ?? `${error}` });
        }
      }
    });
  }

  async #open(request: RunRequest): Promise<Result<OpenedRun>> {
    const onTakenOver = proxy(() => {
      this.#isElsewhere = true;
      if (!this.#isClosed) this.#events.onTakenOver();
    });
    const opened = await this.#connection.call(({ play }) => play.open(request, onTakenOver));
    if (!opened.ok) return opened;
    const { columns = 0, rows = 0 } = opened.value.patch.floor ?? {};
    this.#patienceMs = HANG_MS + (columns * rows) / CELLS_A_MILLISECOND;
    this.#isElsewhere = opened.value.isElsewhere;
    this.#request = { ...request, ...returnTo(opened.value.summary) };
    return opened;
  }

  /** If the worker has failed, brings a new one to where the run was. */
  async #recover(): Promise<void> {
    if (!this.#isBroken || this.#isClosed || !this.#request) return;
    this.#isBroken = false;
    this.#hasWorked = false;
    this.#connection.revive();
    // A hung worker can take seconds to let go of its lock.
    let opened = await this.#open({ ...this.#request, takeOver: !this.#isElsewhere });
    if (opened.ok && (await this.#replayFrom(opened.value.hash))) opened = await this.#open(this.#request);
    if (this.#isClosed) return;
    if (!opened.ok) {
      this.#connection.fail(opened.reason);
      throw new WorkerFailure(opened.reason);
    }

    const { hash, resumed } = opened.value;
    const isWhereItWas = hash === this.#journal.at(-1)?.hash;
    if (!isWhereItWas) this.#journal = [{ command: null, hash }];
    this.#events.onRecovered(opened.value, isWhereItWas || resumed);
  }

  /** Sends again the commands that followed this state, and returns whether there were any. */
  async #replayFrom(hash: string): Promise<boolean> {
    const place = this.#journal.findLastIndex((entry) => entry.hash === hash);
    const lost = place < 0 ? [] : this.#journal.slice(place + 1);
    for (const { command } of lost) await this.#connection.call(({ play }) => play.send(command as Command));
    return lost.length > 0;
  }
}
