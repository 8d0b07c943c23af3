import type { Level } from '../../src/shared/grid/level';
import type { Fault, LibraryService, NamedFile, RunSummary, Shelf } from '../../src/shared/protocol/library';
import { type Step, wholeViewAt } from '../../src/shared/protocol/recording';
import type { View } from '../../src/shared/protocol/view';
import { attemptAsync, DONE, Refusal, type Result } from '../../src/shared/refusal';
import { bytesOf, type Document } from '../formats/file';
import { pack, unpack } from '../formats/packed';
import { type Recording, readRecording, recordingDocument } from '../formats/recording';
import { fileNameOf, holdsRun, readRun, recordingIn, runDocument } from '../formats/run-file';
import type { Run } from '../run';
import { type Autosave, loadState } from './autosave';
import { joinChunks } from './chunks';
import { type Database, newId, type RunRecord } from './database';
import { lockNameOf, takeLock } from './locks';
import { RunStore } from './run-store';

/** The player's runs. */
export class Library implements LibraryService {
  readonly store: RunStore;
  /** Runs whose latest steps exist only in this worker, because storage has failed. */
  readonly unsaved = new Map<string, Autosave>();
  /** The run in play, which may not have been stored yet. */
  inPlay: Autosave | null = null;

  constructor(database: Database) {
    this.store = new RunStore(database);
  }

  async list(): Promise<Shelf> {
    const stored = await attemptAsync(() => this.store.records());
    const unsaved = [...this.unsaved.values()].map(({ summary }) => summary);
    const runs = [...unsaved, ...(stored.ok ? stored.value : []).filter(({ id }) => !this.unsaved.has(id))];
    return {
      runs: runs.sort((a, b) => b.playedAt - a.playedAt),
      inPlay: this.inPlay?.id ?? null,
      storage: stored.ok ? DONE : stored,
    };
  }

  steps(id: string): Promise<Result<readonly Step[]>> {
    return attemptAsync(async () => readRecording((await this.#gather(id)).recording).steps);
  }

  /** The workshop map that a run began on. */
  async levelOf(id: string): Promise<Level> {
    const { level } = readRecording((await this.#gather(id)).recording);
    if (!level) throw new Refusal('The map of that run is no longer stored.');
    return level;
  }

  exportRun(id: string, fault?: Fault): Promise<Result<NamedFile>> {
    return attemptAsync(async () => {
      const { run, recording } = await this.#gather(id);
      const isRun = run !== null && !run.state.ending;
      const document = isRun ? runDocument(run.snapshot(), recording) : recording;
      return {
        name: fileNameOf(`hexdelve ${recording.seed}`, isRun ? 'run' : 'recording'),
        blob: new Blob([await pack({ ...document, fault })], { type: 'application/gzip' }),
      };
    });
  }

  async importRun(file: File): Promise<Result<RunSummary>> {
    const result = await attemptAsync(async () => {
      const document = await unpack(await bytesOf(file));
      const recording = recordingIn(document);
      const run = holdsRun(document) ? readRun(document) : null;
      const record = recordOf(recording, run);
      const snapshot = run && {
        after: recording.steps.length,
        bytes: await pack(runDocument(run.snapshot())),
      };
      await this.store.write(
        record,
        [{ after: 0, bytes: await pack(recordingDocument(recording)) }],
        snapshot,
      );
      return record;
    });
    return result.ok ? result : { ok: false, reason: `${file.name}: ${result.reason}` };
  }

  deleteRun(id: string): Promise<Result<void>> {
    return attemptAsync(async () => {
      const summary = (await this.list()).runs.find((run) => run.id === id);
      if (summary?.canResume) {
        if (this.inPlay?.id === id) throw new Refusal('This run is being played. Leave it first.');
        const release = await takeLock(lockNameOf(summary));
        if (!release) throw new Refusal('This run is being played in another tab. Close that first.');
        release();
      }
      const wasUnsaved = this.unsaved.delete(id);
      // Where storage is denied, deleting fails, but a run that was only in memory has gone.
      await this.store.delete(id).catch((error) => wasUnsaved || Promise.reject(error));
    });
  }

  /** A run's state, if it has one that can be read, and its recording. */
  async #gather(id: string): Promise<{ run: Run | null; recording: Document }> {
    const live = this.inPlay?.id === id ? this.inPlay : this.unsaved.get(id);
    if (live) {
      // The player may go on while the chunks are read, so this is a copy.
      const [run, chunks] = [readRun(runDocument(live.run.snapshot())), await live.chunks()];
      return { run, recording: await joinChunks(chunks, run) };
    }
    const state = await attemptAsync(() => loadState(this.store, id));
    const [run, steps] = state.ok ? [state.value.run, state.value.steps] : [null, Infinity];
    const chunks = await this.store.pieces('chunks', id);
    if (!run && chunks.length === 0) throw new Refusal('This run is not stored in this browser.');
    return {
      run,
      recording: await joinChunks(
        chunks.filter(({ after }) => after < steps),
        run,
      ),
    };
  }
}

function recordOf({ seed, hero, level, rules, steps }: Recording, run: Run | null): RunRecord {
  const { floor, status } = wholeViewAt(steps, steps.length - 1) as Omit<View, 'cells'>;
  if (run && (run.state.seed !== seed || run.hero !== hero)) {
    throw new Refusal('The state and the recording are of different runs: their seed or hero differs.');
  }
  return {
    id: newId(),
    seed,
    hero,
    difficulty: run?.state.ruleset.difficulty ?? floor.difficulty,
    // The state comes first, because a recording with a damaged start has lost its map.
    isMap: run?.isOnMap ?? level !== undefined,
    depth: floor.depth,
    turn: status.turn,
    ending: status.ending,
    canResume: run !== null && !run.state.ending,
    playedAt: Date.now(),
    revision: 1,
    rules,
    hash: steps[steps.length - 1].hash,
  };
}
