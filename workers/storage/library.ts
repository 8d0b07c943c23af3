import type { Level } from '../../src/shared/grid/level';
import type {
  Fault,
  ImportedRun,
  Kinship,
  LibraryService,
  NamedFile,
  RecordedFight,
  RunSummary,
  Shelf,
} from '../../src/shared/protocol/library';
import { type Step, wholeViewAt } from '../../src/shared/protocol/recording';
import { type Day, NO_SCORES, type Scores, type Standing } from '../../src/shared/protocol/scores';
import { attemptAsync, DONE, Refusal, type Result } from '../../src/shared/refusal';
import { bytesOf } from '../formats/bytes';
import { fightIn } from '../formats/fight';
import { type Document, isOfFormat } from '../formats/file';
import { packText } from '../formats/link-text';
import { pack, unpack } from '../formats/packed';
import { type Recording, readRecording, recordingDocument } from '../formats/recording';
import { fileNameOf, type History, readHistory, runDocument } from '../formats/run-file';
import { readScores, SCORES_FORMAT, scoresDocument, scoringIn } from '../formats/scores';
import { RULES_VERSION, Run } from '../run';
import { type Autosave, summaryOf } from './autosave';
import { joinChunks, type StoredRecording } from './chunks';
import { type Database, newId } from './database';
import { kinshipOf } from './kinship';
import { lockNameOf, takeLock } from './locks';
import { RunStore } from './run-store';
import { changeScores, loadScores } from './score-store';
import { carriesOn, merged, standingOf, withImported, withPlayed } from './scorekeeping';
import { loadState, packSnapshot } from './snapshots';

/** The player's runs and scores. */
export class Library implements LibraryService {
  readonly store: RunStore;
  /** Runs whose latest steps exist only in this worker, because storage has failed. */
  readonly unsaved = new Map<string, Autosave>();
  /** The run in play, which may not have been stored yet. */
  inPlay: Autosave | null = null;
  readonly #database: Database;

  constructor(database: Database) {
    this.store = new RunStore(database);
    this.#database = database;
  }

  async list(): Promise<Shelf> {
    const stored = await attemptAsync(() => this.store.records());
    const unsaved = [...this.unsaved.values()].map(({ summary }) => summary);
    const runs = [...unsaved, ...(stored.ok ? stored.value : []).filter(({ id }) => !this.unsaved.has(id))];
    return {
      runs: runs.sort((a, b) => b.playedAt - a.playedAt),
      scores: await this.#scores(),
      inPlay: this.inPlay?.id ?? null,
      storage: stored.ok ? DONE : stored,
    };
  }

  async standingOf(run: RunSummary): Promise<Standing | undefined> {
    return standingOf(await this.#scores(run), run);
  }

  steps(id: string): Promise<Result<readonly Step[]>> {
    return attemptAsync(async () => readRecording((await this.#gather(id)).recording).steps);
  }

  fight(id: string, place: number): Promise<Result<RecordedFight>> {
    return attemptAsync(async () => {
      const { fight, hasEnded } = fightIn((await this.#gather(id)).recording.steps, place);
      return { linkText: await packText(fight), hasEnded };
    });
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
      const { runs, scores } = await this.list();
      const merits = isRun ? undefined : (run?.state.merits ?? runs.find((other) => other.id === id)?.merits);
      const daily = scores.days.find(({ attempt }) => attempt?.id === id);
      const name = fileNameOf(`hexdelve ${recording.seed}`, isRun ? 'run' : 'recording');
      return namedFile(name, { ...document, merits, daily, fault });
    });
  }

  async exportScores(): Promise<NamedFile> {
    return namedFile(fileNameOf('hexdelve', 'scores'), scoresDocument(await this.#scores()));
  }

  async importRun(file: File): Promise<Result<ImportedRun | null>> {
    const result = await attemptAsync(async () => {
      const document = await unpack(await bytesOf(file));
      if (!isOfFormat(SCORES_FORMAT, document)) return this.#addRun(document);
      const imported = readScores(document);
      await changeScores(this.#database, (scores) => merged(scores, imported));
      return null;
    });
    return result.ok ? result : { ok: false, reason: `${file.name}: ${result.reason}` };
  }

  deleteRun(id: string): Promise<Result<void>> {
    return attemptAsync(async () => {
      const summary = (await this.list()).runs.find((run) => run.id === id);
      if (summary?.canResume) {
        if (this.inPlay?.id === id) throw new Refusal('This run is being played. Leave it first.');
        const release = await takeLock(lockNameOf(summary));
        if (!release) throw new Refusal('This run is being played in another tab. Close that tab first.');
        release();
      }
      const wasUnsaved = this.unsaved.delete(id);
      // Where storage is denied, deleting fails, but a run that was only in memory has gone.
      await this.store.delete(id).catch((error) => wasUnsaved || Promise.reject(error));
    });
  }

  async #addRun(document: Document): Promise<ImportedRun> {
    const history = readHistory(document);
    const { recording, run } = history;
    if (run && (run.state.seed !== recording.seed || run.hero !== recording.hero))
      throw new Refusal('The state and the recording are of different runs: their seed or hero differs.');
    const summary = run ? summaryOf(run) : summaryOfRecording(recording);
    const { merits, daily } = scoringIn(document, summary);
    const kin = await this.#kinOf(history);
    if (kin?.kinship === 'same') return { ...kin.run, kin };
    const record = {
      merits,
      ...summary,
      id: await this.#idFor(daily),
      playedAt: Date.now(),
      isSetAside: kin?.kinship !== 'later',
      revision: 1,
      // Today's rules have read its state, whichever began it.
      rules: Math.min(recording.rules, RULES_VERSION),
      hash: recording.steps[recording.steps.length - 1].hash,
    };
    const snapshots = run
      ? [{ after: recording.steps.length, bytes: await packSnapshot(run.snapshot()) }]
      : [];
    const chunk = { after: 0, bytes: await pack(recordingDocument(recording)) };
    await this.store.write(record, chunk, snapshots, (scores) => withImported(scores, record, daily));
    return { ...record, kin };
  }

  /** The closest kin among the runs that are here. Files hold no id, so it is found by what was played. */
  async #kinOf(history: History): Promise<ImportedRun['kin']> {
    const found: Partial<Record<Kinship, ImportedRun['kin']>> = {};
    for (const other of (await this.list()).runs) {
      if (other.seed !== history.recording.seed || other.hero !== history.recording.hero) continue;
      const here = await attemptAsync(() => this.#gather(other.id));
      const kinship = here.ok && kinshipOf(history, here.value);
      if (kinship) found[kinship] ??= { kinship, run: other };
    }
    return found.same ?? found.earlier ?? found.later;
  }

  /** A daily's first attempt keeps its id, and so stays the first, unless that would take back any of its play. */
  async #idFor(daily: Day | undefined): Promise<string> {
    const id = daily?.attempt?.id;
    return id && carriesOn(await this.#scores(), daily) && !(await this.store.has(id)) ? id : newId();
  }

  /** Those stored, and what the runs that are only in memory add. Given a run, only those that bear on it are read. */
  async #scores(run?: RunSummary): Promise<Scores> {
    const stored = await attemptAsync(() => loadScores(this.#database, run));
    const unsaved = [...this.unsaved.values()].map(({ summary }) => summary);
    return unsaved.reduce(withPlayed, stored.ok ? stored.value : NO_SCORES);
  }

  /** A run's state, if it has one that can be read, and its recording. */
  async #gather(id: string): Promise<History<StoredRecording>> {
    const live = this.inPlay?.id === id ? this.inPlay : this.unsaved.get(id);
    if (live) {
      // The player may go on while the chunks are read, so this is a copy.
      const [run, chunks] = [Run.restore(live.run.snapshot()), await live.chunks()];
      return { run, recording: await joinChunks(chunks, run) };
    }
    const state = await attemptAsync(() => loadState(this.store, id));
    const [run, steps] = state.ok ? [state.value.run, state.value.steps] : [null, Infinity];
    const chunks = await this.store.pieces('chunks', id);
    if (!run && chunks.length === 0) throw new Refusal('This run is not stored in this browser.');
    const played = chunks.filter(({ after }) => after < steps);
    return { run, recording: await joinChunks(played, run) };
  }
}

async function namedFile(name: string, document: Document): Promise<NamedFile> {
  return { name, blob: new Blob([await pack(document)], { type: 'application/gzip' }) };
}

function summaryOfRecording({ seed, hero, kit, level, steps }: Recording): ReturnType<typeof summaryOf> {
  const { floor, status } = wholeViewAt(steps, steps.length - 1);
  const { difficulty, twist, depth } = floor;
  const { turn, ending } = status;
  const isMap = level !== undefined;
  return { seed, hero, kit, difficulty, twist, isMap, depth, turn, ending, canResume: false };
}
