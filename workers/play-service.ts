import { featsDone } from '../src/shared/content/feats';
import { dailyOf } from '../src/shared/daily';
import type { Command } from '../src/shared/protocol/commands';
import { type RunSummary, resumable } from '../src/shared/protocol/library';
import type { LogEntry } from '../src/shared/protocol/log';
import {
  type CatchUp,
  fits,
  type Journal,
  type OpenedRun,
  type Played,
  type PlayService,
  type RunName,
  type RunRequest,
} from '../src/shared/protocol/play';
import { accepted, attemptAsync, Refusal, type Result, refused, unwrapped } from '../src/shared/refusal';
import { normaliseSeed } from '../src/shared/seed';
import { SerialTasks } from '../src/shared/serial-tasks';
import { takeStep } from './recording/recorder';
import { Run } from './run';
import { Autosave } from './storage/autosave';
import { logIn } from './storage/chunks';
import { NewerVersion, newId } from './storage/database';
import type { Library } from './storage/library';
import { lockedRuns, lockNameOf, type Release, takeLock } from './storage/locks';
import { Superseded } from './storage/run-store';
import { loadState } from './storage/snapshots';

interface Found {
  readonly autosave: Autosave;
  readonly warning: string | null;
}

/** The run that the page is playing. Each command is saved before it is answered. */
export class Play implements PlayService {
  readonly #library: Library;
  /** The run last opened. It is kept after `close`, because a run with no command is not stored. */
  #latest: Autosave | null = null;
  /** Null unless this worker may write the run. */
  #release: Release | null = null;
  #onTakenOver = (): void => {};
  /** Calls arrive while earlier ones wait for storage, and must not overtake them. */
  readonly #tasks = new SerialTasks();

  constructor(library: Library) {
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
        const doneBefore = featsDone(autosave.summary.featCounts);
        const step = unwrapped(takeStep(autosave.run, command));
        await this.#track(autosave, autosave.save(step));
        // Queued to follow the answer, because it is slow. If it fails, the run stays stored as it was.
        if (autosave.run.state.ending && autosave.saved.ok)
          this.#tasks.run(() => attemptAsync(() => autosave.compact()));
        const played = { ...step, saved: autosave.saved };
        const { summary } = autosave;
        return summary.ending || featsDone(summary.featCounts).some((feat) => !doneBefore.includes(feat))
          ? { ...played, standing: await this.#library.standingOf(summary) }
          : played;
      }),
    );
  }

  catchUp(journal: Journal): Promise<CatchUp> {
    return this.#tasks.run(async () => {
      const { id } = journal.run;
      const waiting = this.#library.unsaved.get(id);
      if (!waiting && this.#latest?.id === id && this.#latest.saved.ok) return 'stored';
      try {
        const flushed = waiting && (await attemptAsync(() => this.#track(waiting, waiting.flush())));
        // A copy that another write has superseded may still have steps that follow on from that write.
        if (!flushed?.ok) await this.#retake(journal);
        return this.#library.unsaved.has(id) ? 'waiting' : 'stored';
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return error instanceof Superseded ? 'overtaken' : 'waiting';
      }
    });
  }

  log(): Promise<LogEntry[]> {
    return this.#tasks.run(async () => logIn((await this.#latest?.chunks()) ?? []));
  }

  close(): Promise<void> {
    return this.#tasks.run(async () => this.#letGo());
  }

  /** The run last opened, which answers the page's questions itself. */
  get run(): Run {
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
    const { run, restart, seen } = request;
    const { store, unsaved } = this.#library;
    const wanted = await this.#choose(request);
    const id = wanted?.id ?? run;
    const isStored = id === undefined || unsaved.has(id) ? accepted(false) : await attemptRead(store.has(id));
    const turnSeen = seen && seen.id === id ? seen.turn : 0;
    if (!wanted) {
      // A run that begins again keeps its id, provided that storage is sure to hold nothing under it.
      const isFree = restart && isStored.ok && !isStored.value;
      const autosave = await this.#begin(request, (isFree && run) || newId());
      const warning = `Your run had reached turn ${turnSeen}, but this is a new one. ${whyMissing(isStored)}`;
      return { autosave, warning: turnSeen > 0 ? warning : null };
    }
    // The lock comes before the reading, so that no other tab writes in between.
    await this.#lock(wanted, request);
    const found = await attemptRead(this.#resume(wanted));
    if (found.ok) {
      const { autosave, warning } = found.value;
      const { turn } = autosave.summary;
      const setback = `Your run had reached turn ${turnSeen}, but its last moves were not saved, so it goes on from turn ${turn}.`;
      return { autosave, warning: warning ?? (turn < turnSeen ? setback : null) };
    }
    this.#letGo();
    const warning = `Your saved run could not be resumed, so this is a new one. The old one is still under Runs. ${found.reason}`;
    return { autosave: await this.#begin(request, newId()), warning };
  }

  /** The run named; or else, unless a new one is asked for, an unfinished one that fits the request. */
  async #choose(request: RunRequest): Promise<RunName | undefined> {
    const { seed, run, restart, level } = request;
    const { runs } = await this.#library.list();
    const latest = this.#latest;
    const untouched = latest && !latest.hasCommands && !latest.summary.isMap ? [latest.summary] : [];
    // A run that a tab has open comes first, then the one played last.
    const onSeed = [...(await lockedRuns()), ...untouched, ...resumable(runs), ...runs].filter(
      (other) => other.seed === seed,
    );
    const named = onSeed.find(({ id }) => id === run);
    if (named || restart || level) return named;
    const ruledOut = new Set(runs.filter(({ isMap, canResume }) => isMap || !canResume).map(({ id }) => id));
    return onSeed.find((other) => !ruledOut.has(other.id) && fits(other, request));
  }

  async #resume(wanted: RunName | RunSummary): Promise<Found> {
    const { id } = wanted;
    const { store, unsaved } = this.#library;
    const records = await attemptAsync(() => store.records());
    const record = records.ok ? records.value.find((stored) => stored.id === id) : undefined;
    const held = this.#latest?.id === id ? this.#latest : unsaved.get(id);
    if (held && (!record || record.revision === held.revision)) return { autosave: held, warning: null };
    if (!record && 'playedAt' in wanted) throw new Refusal('It is no longer stored.');
    // It is known only by another tab's lock, so it has had no command.
    if (!record) return { autosave: new Autosave(store, id, Run.start(wanted)), warning: null };

    unsaved.delete(id);
    const state = await loadState(store, id);
    const setback = 'The newest save was damaged, so the run has gone back to the one before it.';
    return { autosave: Autosave.resume(store, record, state), warning: state.isNewest ? null : setback };
  }

  async #begin(request: RunRequest, id: string): Promise<Autosave> {
    const autosave = await this.#start(request, id);
    // Its seed cannot give a map back after a reload, so this run does not wait for its first command.
    if (autosave.run.isOnMap) await this.#track(autosave, autosave.save());
    await this.#lock(autosave.summary, request);
    return autosave;
  }

  async #start(request: RunRequest, id: string): Promise<Autosave> {
    const { seed, kit, mapOf } = request;
    const level = request.level ?? (mapOf === undefined ? undefined : await this.#library.levelOf(mapOf));
    const daily = level ? undefined : dailyOf(seed);
    const hero = request.hero ?? daily?.hero ?? (kit ? undefined : request.usualHero);
    const difficulty = request.difficulty ?? daily?.difficulty ?? (level ? 0 : request.usualDifficulty);
    return new Autosave(this.#library.store, id, Run.start({ seed, hero, kit, difficulty, level }), level);
  }

  /** Takes and saves the journal's steps that follow the run's last save, or its start if it has none. */
  async #retake({ run, map, entries }: Journal): Promise<void> {
    const { store } = this.#library;
    const records = await attemptAsync(() => store.records());
    const record = records.ok ? records.value.find(({ id }) => id === run.id) : undefined;
    const autosave = record
      ? Autosave.resume(store, record, await loadState(store, run.id))
      : await this.#start({ ...run, ...map }, run.id);
    const hash = autosave.run.hash();
    const place = entries.findLastIndex((entry) => entry.hash === hash);
    if (place < 0) throw records.ok ? new Superseded() : new Refusal(records.reason);
    const steps = entries.slice(place + 1).flatMap(({ command }) => {
      const step = takeStep(autosave.run, command);
      return step.ok ? step.value : [];
    });
    if (steps.length > 0 || (!record && autosave.run.isOnMap))
      await this.#track(autosave, autosave.save(...steps));
  }

  async #lock(run: RunName, { takeOver }: RunRequest): Promise<void> {
    this.#release = await takeLock(lockNameOf(run), { steal: takeOver, onStolen: () => this.#yield() });
  }

  /** Waits for a write of this run, and notes whether any of its steps are left unstored. */
  async #track(autosave: Autosave, writing: Promise<void>): Promise<void> {
    const { unsaved } = this.#library;
    try {
      await writing;
    } catch (error) {
      // Another tab wrote first, so this copy of the run is out of date.
      if (error instanceof Superseded) {
        unsaved.delete(autosave.id);
        if (autosave === this.#latest) this.#yield();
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

/** A fault in a stored run is an answer, but a run that a newer version has played refuses the whole request. */
function attemptRead<Value>(reading: Promise<Value>): Promise<Result<Value>> {
  return reading.then(accepted, (error) => {
    if (error instanceof NewerVersion)
      throw new Refusal(`This run cannot be opened here. ${error.message} Reload the page to carry on.`);
    if (error instanceof Refusal) return refused(error.message);
    throw error;
  });
}

function whyMissing(isStored: Result<boolean>): string {
  if (!isStored.ok) return isStored.reason;
  return isStored.value
    ? 'Its save is damaged, or is from a newer version of Hexdelve.'
    : 'That run has been deleted, or could never be saved.';
}
