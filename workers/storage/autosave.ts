import type { Level } from '../../src/shared/grid/level';
import type { RunSummary } from '../../src/shared/protocol/library';
import type { Step } from '../../src/shared/protocol/recording';
import { DONE, type Result } from '../../src/shared/refusal';
import { featCountsOf } from '../content/feats';
import { pack } from '../formats/packed';
import { recordingDocument } from '../formats/recording';
import { originOf, wholeStep } from '../recording/recorder';
import { RULES_VERSION, type Run } from '../run';
import { joinChunks } from './chunks';
import { type RunRecord, StorageFailure } from './database';
import { BASE_PLACE, type Piece, type RunStore } from './run-store';
import { withPlayed } from './scorekeeping';
import { needsBase, packSnapshot, type StoredState } from './snapshots';

/** Failing storage is retried at each command until this many steps wait, and then less often. */
const EAGER_RETRIES = 16;

/** A run in play, and the writing of each of its steps to the store. */
export class Autosave {
  readonly run: Run;
  readonly id: string;
  /** The outcome of the latest write. */
  saved: Result<void> = DONE;
  /** The revision of the record last read or written; 0 before the first write. */
  revision = 0;
  readonly #store: RunStore;
  #playedAt = Date.now();
  /** How many steps are stored. */
  #stored = 0;
  /** The steps after those. A whole view waits here for the first command, so a run that is only looked at is never stored. */
  #waiting: Step[];
  readonly #level?: Level;
  #hasBase = false;

  constructor(store: RunStore, id: string, run: Run, level?: Level) {
    this.#store = store;
    this.id = id;
    this.run = run;
    this.#level = level;
    this.#waiting = [wholeStep(run, run.openingCues)];
  }

  /** Carries on from a state that has been loaded from this record's run. */
  static resume(store: RunStore, record: RunRecord, { run, steps, hasBase }: StoredState): Autosave {
    const autosave = new Autosave(store, record.id, run);
    autosave.revision = record.revision;
    autosave.#playedAt = record.playedAt;
    autosave.#stored = steps;
    autosave.#hasBase = hasBase;
    // The next patch needs the whole view before it only if the recording's last view may be another.
    if (record.rules === RULES_VERSION && record.hash === run.hash()) autosave.#waiting = [];
    return autosave;
  }

  get hasCommands(): boolean {
    // The first step is the opening view.
    return this.#stored > 1 || this.#waiting.some(({ command }) => command);
  }

  get summary(): RunSummary {
    const { id, run } = this;
    return { id, ...summaryOf(run), featCounts: featCountsOf(run.state), playedAt: this.#playedAt };
  }

  /** Stores any steps that wait, and these. If storage fails they wait in memory, and `saved` says why. */
  async save(...taken: Step[]): Promise<void> {
    const waiting = this.#waiting.push(...taken);
    this.#playedAt = Date.now();
    if (this.saved.ok || waiting % Math.ceil(waiting / EAGER_RETRIES) === 0) await this.flush();
  }

  /** Tries to store the steps that wait. There must be some. */
  async flush(): Promise<void> {
    try {
      const steps = this.#stored + this.#waiting.length;
      await this.#write(await this.#waitingChunk(), steps);
      this.#stored = steps;
      this.#waiting = [];
      this.saved = DONE;
    } catch (error) {
      if (!(error instanceof StorageFailure)) throw error;
      this.saved = { ok: false, reason: error.message };
    }
  }

  /** The run's chunks as they are now: those that storage gives, and then the steps that wait. */
  async chunks(): Promise<Piece[]> {
    const storedUpTo = this.#stored;
    const waiting = this.#waiting.length > 0 ? [await this.#waitingChunk()] : [];
    const stored = storedUpTo === 0 ? [] : await this.#store.pieces('chunks', this.id).catch(() => []);
    return [...stored.filter(({ after }) => after < storedUpTo), ...waiting];
  }

  /** A finished run's steps take a fraction of the space once they are zipped together. */
  async compact(): Promise<void> {
    const recording = await joinChunks(await this.#store.pieces('chunks', this.id), this.run);
    await this.#write({ after: 0, bytes: await pack(recording) }, this.#stored);
  }

  async #waitingChunk(): Promise<Piece> {
    const origin = originOf(this.run, this.#stored === 0 ? this.#level : undefined);
    return { after: this.#stored, bytes: await pack(recordingDocument({ ...origin, steps: this.#waiting })) };
  }

  /** Stores a chunk, with the run's state, which follows this many steps. */
  async #write(chunk: Piece, steps: number): Promise<void> {
    const { run, summary } = this;
    const { featCounts: _, ...listed } = summary;
    const record = { ...listed, revision: this.revision + 1, rules: RULES_VERSION, hash: run.hash() };
    const state = run.snapshot();
    const isOnBase = needsBase(state);
    // Packed first, because IndexedDB commits a transaction that waits for anything else.
    const snapshots = [{ after: steps, bytes: await packSnapshot(state, isOnBase) }];
    if (isOnBase && !this.#hasBase) snapshots.push({ after: BASE_PLACE, bytes: await packSnapshot(state) });
    await this.#store.write(record, chunk, snapshots, (scores) => withPlayed(scores, summary));
    this.#hasBase = isOnBase;
    this.revision++;
  }
}

/** The part of a run's summary that its state gives. */
export function summaryOf({ state, hero, isOnMap }: Run): Omit<RunSummary, 'id' | 'playedAt'> {
  const { seed, depth, turn, ending, merits } = state;
  const { kit, difficulty, twist } = state.ruleset;
  return {
    seed,
    hero,
    kit,
    difficulty,
    twist,
    isMap: isOnMap,
    depth,
    turn,
    ending,
    merits,
    canResume: !ending,
  };
}
