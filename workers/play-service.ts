import type { Aim, Command, Examination, Preview } from '../src/shared/commands';
import type { RunSummary } from '../src/shared/library';
import type { OpenedRun, Played, PlayService, RunRequest } from '../src/shared/play';
import { Queue } from '../src/shared/queue';
import { attemptAsync, Refusal, type Result } from '../src/shared/refusal';
import { normaliseSeed } from '../src/shared/seed';
import { Run } from './game/run';
import { takeStep } from './recording/recorder';
import { Autosave, loadState } from './storage/autosave';
import type { Library } from './storage/library';
import { lockNameOf, type Release, takeLock } from './storage/locks';
import { Superseded } from './storage/run-store';

interface Found {
  readonly autosave: Autosave;
  readonly warning: string | null;
}

/** The run that the page is playing. Each command is saved before it is answered. */
export class Play implements PlayService {
  readonly #library: Library;
  /** Kept when it is closed, since a run that has had no command is nowhere else. */
  #latest: Autosave | null = null;
  /** Null unless this worker may write the run. */
  #release: Release | null = null;
  #onTakenOver = (): void => {};
  /** Calls arrive while earlier ones wait for storage, and must not overtake them. */
  readonly #queue = new Queue();

  constructor(library: Library) {
    this.#library = library;
  }

  open(request: RunRequest, onTakenOver: () => void): Promise<Result<OpenedRun>> {
    return this.#queue.add(async () => {
      this.#letGo();
      this.#onTakenOver = onTakenOver;
      const opened = await attemptAsync(() => this.#open({ ...request, seed: normaliseSeed(request.seed) }));
      if (!opened.ok) this.#letGo();
      return opened;
    });
  }

  send(command: Command): Promise<Result<Played>> {
    return this.#queue.add(() =>
      attemptAsync(async () => {
        const autosave = this.#latest;
        if (!autosave || !this.#release) throw new Superseded();
        const step = takeStep(autosave.run, command);
        if (!step.ok) throw new Refusal(step.reason);
        await autosave.add(step.value).catch((error) => this.#abandon(autosave, error));
        if (autosave.problem) this.#library.unsaved.set(autosave.id, autosave);
        else this.#library.unsaved.delete(autosave.id);
        if (autosave.run.career.ending) this.#finish(autosave);
        return { ...step.value, unsaved: autosave.problem };
      }),
    );
  }

  close(): Promise<void> {
    return this.#queue.add(async () => this.#letGo());
  }

  aim(aim: Aim, traced: boolean): Result<Preview> {
    return this.#run.aim(aim, traced);
  }

  preview(command: Command, traced: boolean): Result<Preview> {
    return this.#run.preview(command, traced);
  }

  targets(tool: Pick<Aim, 'action' | 'item'>): number[] {
    return this.#run.targets(tool);
  }

  examine(cell: number, traced: boolean): Examination {
    return this.#run.examine(cell, traced);
  }

  get #run(): Run {
    if (!this.#latest) throw new Error('No run is open.');
    return this.#latest.run;
  }

  async #open(request: RunRequest): Promise<OpenedRun> {
    const isNamed = ({ id, seed }: RunSummary): boolean => id === request.run && seed === request.seed;
    const named = request.run === undefined ? undefined : (await this.#knownRuns()).find(isNamed);
    const fresh = !named && (request.restart || request.level) ? await this.#begin(request) : null;
    const lock = lockNameOf(named ?? fresh?.summary ?? { id: '', seed: request.seed, isMap: false });
    // The lock comes before the reading, so that no other tab writes in between.
    this.#release = await takeLock(lock, { steal: request.takeOver, onStolen: () => this.#yield() });

    const { autosave, warning } = fresh
      ? { autosave: fresh, warning: null }
      : await this.#find(request, named);
    this.#latest = autosave;
    this.#library.inPlay = this.#release ? autosave : null;
    return {
      summary: autosave.summary,
      patch: autosave.run.wholeView(),
      log: await autosave.log(),
      hash: autosave.run.hash(),
      resumed: autosave.hasCommands,
      isElsewhere: this.#release === null,
      warning,
      unsaved: autosave.problem,
    };
  }

  /** The run named, or else the latest unfinished one on the seed, or else a new one. */
  async #find(request: RunRequest, named: RunSummary | undefined): Promise<Found> {
    const isOnSeed = ({ seed, isMap, canResume }: RunSummary): boolean =>
      seed === request.seed && !isMap && canResume;
    const wanted = named ?? (await this.#knownRuns()).find(isOnSeed);
    if (!wanted || this.#isOfAnotherHero(wanted, request))
      return { autosave: await this.#begin(request), warning: null };
    const found = await attemptAsync(() => this.#resume(wanted.id));
    if (found.ok) return found.value;
    const warning = `Your saved run could not be resumed, so this is a new one; the old one is still under Runs. ${found.reason}`;
    return { autosave: await this.#begin(request), warning };
  }

  async #resume(id: string): Promise<Found> {
    const { store, unsaved } = this.#library;
    const records = await attemptAsync(() => store.records());
    const record = records.ok ? records.value.find((stored) => stored.id === id) : undefined;
    const held = this.#latest?.id === id ? this.#latest : unsaved.get(id);
    if (held && (!record || record.revision === held.revision)) return { autosave: held, warning: null };
    if (!record) throw new Refusal('It is no longer stored.');

    unsaved.delete(id);
    const { run, steps, isNewest } = await loadState(store, id);
    const warning = isNewest
      ? null
      : 'The newest save was damaged, so the run has gone back to the one before it.';
    return { autosave: Autosave.resume(store, record, run, steps), warning };
  }

  async #begin({ seed, hero, level: given, mapOf }: RunRequest): Promise<Autosave> {
    const level = given ?? (mapOf === undefined ? undefined : await this.#library.levelOf(mapOf));
    return Autosave.begin(this.#library.store, Run.start({ seed, hero, level }), level);
  }

  /** The latest first. */
  async #knownRuns(): Promise<RunSummary[]> {
    const { runs } = await this.#library.list();
    const untouched = this.#latest && !this.#latest.hasCommands ? [this.#latest.summary] : [];
    return [...untouched, ...runs].sort((a, b) => b.playedAt - a.playedAt);
  }

  /** A run that has had no command gives way to the choice of another hero. */
  #isOfAnotherHero({ id, hero }: RunSummary, request: RunRequest): boolean {
    return this.#latest?.id === id && !this.#latest.hasCommands && hero !== (request.hero ?? hero);
  }

  #finish(autosave: Autosave): void {
    // Another tab may well want the seed.
    this.#release?.();
    // After the answer, since it takes a while; and if it fails, the run is stored as it was.
    if (!autosave.problem) this.#queue.add(() => attemptAsync(() => autosave.compact()));
  }

  /** Another tab's write got in first, so this copy of the run is not the real one any more. */
  #abandon(autosave: Autosave, error: unknown): never {
    if (error instanceof Superseded) {
      this.#library.unsaved.delete(autosave.id);
      this.#yield();
    }
    throw error;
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
