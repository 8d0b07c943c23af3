import { dailyOf } from '../src/shared/daily';
import type { Command } from '../src/shared/protocol/commands';
import type { RunSummary } from '../src/shared/protocol/library';
import type { LogEntry } from '../src/shared/protocol/log';
import {
  fits,
  type OpenedRun,
  type Played,
  type PlayService,
  type RunName,
  type RunRequest,
} from '../src/shared/protocol/play';
import type { Step } from '../src/shared/protocol/recording';
import { attemptAsync, Refusal, type Result } from '../src/shared/refusal';
import { normaliseSeed } from '../src/shared/seed';
import { SerialTasks } from '../src/shared/serial-tasks';
import { takeStep } from './recording/recorder';
import { Run } from './run';
import { RunQuestions } from './run-questions';
import { Autosave } from './storage/autosave';
import { newId } from './storage/database';
import type { Library } from './storage/library';
import { lockedRuns, lockNameOf, type Release, takeLock } from './storage/locks';
import { Superseded } from './storage/run-store';
import { loadState } from './storage/snapshots';

interface Found {
  readonly autosave: Autosave;
  readonly warning: string | null;
}

/** The run that the page is playing. Each command is saved before it is answered. */
export class Play extends RunQuestions implements PlayService {
  readonly #library: Library;
  /** The run last opened. It is kept after `close`, because a run with no command is not stored. */
  #latest: Autosave | null = null;
  /** Null unless this worker may write the run. */
  #release: Release | null = null;
  #onTakenOver = (): void => {};
  /** Calls arrive while earlier ones wait for storage, and must not overtake them. */
  readonly #tasks = new SerialTasks();

  constructor(library: Library) {
    super();
    this.#library = library;
  }

  open(request: RunRequest, onTakenOver: () => void): Promise<Result<OpenedRun>> {
    return this.#tasks.run(async () => {
      this.#letGo();
      this.#onTakenOver = onTakenOver;
      const opened = await attemptAsync(() => this.#open({ ...request, seed: normaliseSeed(request.seed) }));
      if (!opened.ok) this.#letGo();
      return opened;
    });
  }

  send(command: Command): Promise<Result<Played>> {
    return this.#tasks.run(() =>
      attemptAsync(async () => {
        const autosave = this.#latest;
        if (!autosave || !this.#release) throw new Superseded();
        const step = takeStep(autosave.run, command);
        if (!step.ok) throw new Refusal(step.reason);
        await this.#save(autosave, step.value);
        // Queued to follow the answer, because it is slow. If it fails, the run stays stored as it was.
        if (autosave.run.state.ending && autosave.saved.ok)
          this.#tasks.run(() => attemptAsync(() => autosave.compact()));
        const played = { ...step.value, saved: autosave.saved };
        return autosave.run.state.ending
          ? { ...played, standing: await this.#library.standingOf(autosave.summary) }
          : played;
      }),
    );
  }

  log(): Promise<LogEntry[]> {
    return this.#tasks.run(async () => this.#latest?.log() ?? []);
  }

  close(): Promise<void> {
    return this.#tasks.run(async () => this.#letGo());
  }

  protected get run(): Run {
    if (!this.#latest) throw new Error('No run is open.');
    return this.#latest.run;
  }

  async #open(request: RunRequest): Promise<OpenedRun> {
    const { autosave, warning } = await this.#find(request);
    this.#latest = autosave;
    this.#library.inPlay = this.#release ? autosave : null;
    return {
      summary: autosave.summary,
      patch: autosave.run.wholeView(),
      hash: autosave.run.hash(),
      resumed: autosave.hasCommands,
      isElsewhere: this.#release === null,
      warning,
      standing: await this.#library.standingOf(autosave.summary),
      saved: autosave.saved,
    };
  }

  async #find(request: RunRequest): Promise<Found> {
    const wanted = await this.#choose(request);
    if (!wanted) return { autosave: await this.#begin(request, await this.#idFor(request)), warning: null };
    // The lock comes before the reading, so that no other tab writes in between.
    await this.#lock(wanted, request);
    const found = await attemptAsync(() => this.#resume(wanted));
    if (found.ok) return found.value;
    this.#letGo();
    const warning = `Your saved run could not be resumed, so this is a new one; the old one is still under Runs. ${found.reason}`;
    return { autosave: await this.#begin(request, newId()), warning };
  }

  /** The run named; or else, unless a new one is asked for, an unfinished one that fits the request. */
  async #choose(request: RunRequest): Promise<RunName | undefined> {
    const { seed, run, restart, level } = request;
    const { runs } = await this.#library.list();
    const latest = this.#latest;
    const untouched = latest && !latest.hasCommands && !latest.summary.isMap ? [latest.summary] : [];
    // A run that a tab has open comes first, then the one played last.
    const onSeed = [...(await lockedRuns()), ...untouched, ...runs].filter((other) => other.seed === seed);
    const named = onSeed.find(({ id }) => id === run);
    if (named || restart || level) return named;
    const ruledOut = new Set(runs.filter(({ isMap, canResume }) => isMap || !canResume).map(({ id }) => id));
    return onSeed.find((other) => !ruledOut.has(other.id) && fits(other, request));
  }

  async #resume(wanted: RunName | RunSummary): Promise<Found> {
    const { id, seed, hero, difficulty } = wanted;
    const { store, unsaved } = this.#library;
    const records = await attemptAsync(() => store.records());
    const record = records.ok ? records.value.find((stored) => stored.id === id) : undefined;
    const held = this.#latest?.id === id ? this.#latest : unsaved.get(id);
    if (held && (!record || record.revision === held.revision)) return { autosave: held, warning: null };
    if (!record && 'playedAt' in wanted) throw new Refusal('It is no longer stored.');
    // It is known only by another tab's lock, so it has had no command.
    if (!record)
      return { autosave: Autosave.begin(store, id, Run.start({ seed, hero, difficulty })), warning: null };

    unsaved.delete(id);
    const state = await loadState(store, id);
    const warning = state.isNewest
      ? null
      : 'The newest save was damaged, so the run has gone back to the one before it.';
    return { autosave: Autosave.resume(store, record, state), warning };
  }

  async #begin(request: RunRequest, id: string): Promise<Autosave> {
    const { seed, mapOf } = request;
    const level = request.level ?? (mapOf === undefined ? undefined : await this.#library.levelOf(mapOf));
    const daily = level ? undefined : dailyOf(seed);
    const hero = request.hero ?? daily?.hero ?? request.usualHero;
    const difficulty = request.difficulty ?? daily?.difficulty ?? (level ? 0 : request.usualDifficulty);
    const run = Run.start({ seed, hero, difficulty, level });
    const autosave = Autosave.begin(this.#library.store, id, run, level);
    // Its seed cannot give a map back after a reload, so this run does not wait for its first command.
    if (level) await this.#save(autosave);
    await this.#lock(autosave.summary, request);
    return autosave;
  }

  /** A run that begins again keeps its id, provided that storage is sure to hold nothing under it. */
  async #idFor({ run, restart }: RunRequest): Promise<string> {
    if (run === undefined || !restart) return newId();
    const isTaken = await attemptAsync(() => this.#library.store.has(run));
    return isTaken.ok && !isTaken.value ? run : newId();
  }

  async #lock(run: RunName, { takeOver }: RunRequest): Promise<void> {
    this.#release = await takeLock(lockNameOf(run), { steal: takeOver, onStolen: () => this.#yield() });
  }

  async #save(autosave: Autosave, ...steps: Step[]): Promise<void> {
    const { unsaved } = this.#library;
    try {
      await autosave.save(...steps);
    } catch (error) {
      // Another tab wrote first, so this copy of the run is out of date.
      if (error instanceof Superseded) {
        unsaved.delete(autosave.id);
        this.#yield();
      }
      throw error;
    }
    if (autosave.saved.ok) unsaved.delete(autosave.id);
    else unsaved.set(autosave.id, autosave);
  }

  #yield(): void {
    this.#letGo();
    this.#onTakenOver();
  }

  #letGo(): void {
    this.#release?.();
    this.#release = null;
    this.#library.inPlay = null;
  }
}
