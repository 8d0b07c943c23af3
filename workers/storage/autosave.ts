import type { Level } from '../../src/shared/grid/level';
import type { RunSummary } from '../../src/shared/protocol/library';
import { type LogEntry, logOf } from '../../src/shared/protocol/log';
import type { Step } from '../../src/shared/protocol/recording';
import { DONE, type Result } from '../../src/shared/refusal';
import { featCountsOf } from '../content/feats';
import { pack } from '../formats/packed';
import { recordingDocument } from '../formats/recording';
import { originOf, wholeStep } from '../recording/recorder';
import { RULES_VERSION, type Run } from '../run';
import { joinChunks, stepsForLog } from './chunks';
import { type RunRecord, StorageFailure } from './database';
import { BASE_PLACE, type Piece, type RunStore } from './run-store';
import { withPlayed } from './scorekeeping';
import { needsBase, packSnapshot, type StoredState } from './snapshots';

/** Failing storage is retried at each command until this many steps are unstored, and then less often. */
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
  /** Steps packed into chunks so far, whether or not those are stored. */
  #packed = 0;
  #unstored: Piece[] = [];
  /** A whole view that waits for the next save, so that a run that is only looked at is never stored. */
  #opening: Step[] = [];
  #level?: Level;
  #hasBase = false;

  private constructor(store: RunStore, run: Run, id: string) {
    this.#store = store;
    this.run = run;
    this.id = id;
  }

  static begin(store: RunStore, id: string, run: Run, level?: Level): Autosave {
    const autosave = new Autosave(store, run, id);
    autosave.#opening = [wholeStep(run, run.openingCues)];
    autosave.#level = level;
    return autosave;
  }

  /** Carries on from a snapshot that follows this many steps. */
  static resume(store: RunStore, record: RunRecord, { run, steps, hasBase }: StoredState): Autosave {
    const autosave = new Autosave(store, run, record.id);
    autosave.revision = record.revision;
    autosave.#playedAt = record.playedAt;
    autosave.#packed = steps;
    autosave.#hasBase = hasBase;
    // The recording's last view may not be this one, so the next patch needs a whole view before it.
    if (record.rules !== RULES_VERSION || record.hash !== run.hash())
      autosave.#opening = [wholeStep(run, [])];
    return autosave;
  }

  get hasCommands(): boolean {
    // The first step is the opening view.
    return this.#packed > 1;
  }

  get summary(): RunSummary {
    const { seed, depth, turn, ending, merits, ruleset } = this.run.state;
    const { id, run } = this;
    return {
      id,
      seed,
      hero: run.hero,
      kit: ruleset.kit,
      difficulty: ruleset.difficulty,
      twist: ruleset.twist,
      isMap: run.isOnMap,
      depth,
      turn,
      ending,
      merits,
      featCounts: featCountsOf(run.state),
      canResume: !ending,
      playedAt: this.#playedAt,
    };
  }

  /** Stores any steps that wait, and these. If storage fails they wait in memory, and `saved` says why. */
  async save(...taken: Step[]): Promise<void> {
    const steps = [...this.#opening, ...taken];
    this.#unstored.push(await this.#chunkOf(steps));
    this.#packed += steps.length;
    this.#opening = [];
    this.#playedAt = Date.now();
    const waiting = this.#unstored.length;
    if (waiting % Math.ceil(waiting / EAGER_RETRIES) === 0) await this.flush();
  }

  /** Tries to store the steps that wait. There must be some. */
  async flush(): Promise<void> {
    try {
      await this.#write(this.#unstored);
      this.#unstored = [];
      this.saved = DONE;
    } catch (error) {
      if (!(error instanceof StorageFailure)) throw error;
      this.saved = { ok: false, reason: error.message };
    }
  }

  /** The run's chunks: those that storage gives, then those in memory. */
  async chunks(): Promise<Piece[]> {
    const opening = this.#opening.length > 0 ? [await this.#chunkOf(this.#opening)] : [];
    return [...(await this.#packedChunks()), ...opening];
  }

  async log(): Promise<LogEntry[]> {
    return logOf([...(await stepsForLog(await this.#packedChunks())), ...this.#opening]);
  }

  /** A finished run's steps take a fraction of the space once they are zipped together. */
  async compact(): Promise<void> {
    const recording = await joinChunks(await this.#store.pieces('chunks', this.id), this.run);
    await this.#write([{ after: 0, bytes: await pack(recording) }]);
  }

  async #packedChunks(): Promise<Piece[]> {
    const unstored = [...this.#unstored];
    const storedUpTo = unstored[0]?.after ?? this.#packed;
    const stored = this.revision === 0 ? [] : await this.#store.pieces('chunks', this.id).catch(() => []);
    return [...stored.filter(({ after }) => after < storedUpTo), ...unstored];
  }

  async #chunkOf(steps: readonly Step[]): Promise<Piece> {
    const origin = originOf(this.run, this.#packed === 0 ? this.#level : undefined);
    return { after: this.#packed, bytes: await pack(recordingDocument({ ...origin, steps })) };
  }

  async #write(chunks: readonly Piece[]): Promise<void> {
    const { run } = this;
    const { featCounts, ...summary } = this.summary;
    const record = {
      ...summary,
      revision: this.revision + 1,
      rules: RULES_VERSION,
      hash: run.hash(),
    };
    const state = run.snapshot();
    const isOnBase = needsBase(state);
    // Packed first, because IndexedDB commits a transaction that waits for anything else.
    const snapshots = [{ after: this.#packed, bytes: await packSnapshot(state, isOnBase) }];
    if (isOnBase && !this.#hasBase) snapshots.push({ after: BASE_PLACE, bytes: await packSnapshot(state) });
    await this.#store.write(record, chunks, snapshots, (scores) =>
      withPlayed(scores, { ...summary, featCounts }),
    );
    this.#hasBase = isOnBase;
    this.revision++;
  }
}
