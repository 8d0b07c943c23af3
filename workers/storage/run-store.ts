import * as v from 'valibot';
import { RUN_SUMMARY } from '../../src/shared/protocol/library-schema';
import { type Schema, TEXT, validated, whole } from '../../src/shared/protocol/schemas';
import { attempt, Refusal } from '../../src/shared/refusal';
import { type Format, stamped, upgradedRecord } from '../formats/file';
import { runRecordFromVersion1 } from '../formats/migrations/stored-records';
import type { Bytes } from '../formats/packed';
import { RULES_VERSION } from '../run';
import { type Database, NewerVersion, type RunRecord } from './database';
import { putScores, type ScoreChange } from './score-store';
import { withDeleted } from './scorekeeping';

/** A packed snapshot or chunk, and how many steps of the run come before it. */
export interface Piece {
  readonly after: number;
  readonly bytes: Bytes;
}

/** Another tab has written to this run since this one last did. */
export class Superseded extends Refusal {
  override message = 'This run is being played in another tab.';
}

const RECORD_FORMAT: Format = { name: 'hexdelve-stored-run', migrations: [runRecordFromVersion1] };
const RECORD: Schema<RunRecord> = v.object({
  ...RUN_SUMMARY.entries,
  revision: whole(1),
  rules: whole(1),
  hash: TEXT,
});

/** Where a large map's base snapshot is kept: before all the places that a write replaces. */
export const BASE_PLACE = -2;

const STORES = ['runs', 'snapshots', 'chunks', 'documents'] as const;

function span(id: string, from = BASE_PLACE, to = Infinity): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, to]);
}

/** The stored runs, as records and packed bytes. */
export class RunStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async records(): Promise<RunRecord[]> {
    const records = await this.#database.use((tables) => tables.getAll('runs'));
    return records
      .map((record) => attempt(() => validated(RECORD, upgradedRecord(RECORD_FORMAT, record))))
      .flatMap((read) => (read.ok ? read.value : []));
  }

  /** Whether a record has this id, even one too damaged to be listed. Refuses one that newer rules have played. */
  async has(id: string): Promise<boolean> {
    const record = await this.#database.use((tables) => tables.get('runs', id));
    if (record && record.rules > RULES_VERSION) throw new NewerVersion();
    return record !== undefined;
  }

  /** In the order of the run, after any base. */
  pieces(store: 'snapshots' | 'chunks', id: string): Promise<Piece[]> {
    return this.#database.use(async (tables) => {
      const { store: table } = tables.transaction(store);
      const [keys, values] = await Promise.all([table.getAllKeys(span(id)), table.getAll(span(id))]);
      return keys.map(([, after], place) => ({ after, bytes: values[place] }));
    });
  }

  /**
   * Writes all or nothing. Stored chunks from the new one onward are replaced. Besides any base, two snapshots are kept:
   * the new one, and the one from just before the new chunk. `score` is given the scores that bear on the run.
   */
  write(record: RunRecord, chunk: Piece, states: readonly Piece[], score: ScoreChange): Promise<void> {
    const { id } = record;
    return this.#database.transact(STORES, async ({ runs, snapshots, chunks, documents }) => {
      const stored = await runs.get(id);
      if (stored && stored.revision !== record.revision - 1) throw new Superseded();
      await putScores(documents, score, record);
      await Promise.all([
        runs.put(stamped(RECORD_FORMAT, record), id),
        snapshots.delete(span(id, -1, chunk.after - 1)),
        snapshots.delete(span(id, chunk.after + 1)),
        chunks.delete(span(id, chunk.after)),
      ]);
      for (const { after, bytes } of states) await snapshots.put(bytes, [id, after]);
      await chunks.put(chunk.bytes, [id, chunk.after]);
    });
  }

  delete(id: string): Promise<void> {
    return this.#database.transact(STORES, async ({ runs, snapshots, chunks, documents }) => {
      await Promise.all([runs.delete(id), snapshots.delete(span(id)), chunks.delete(span(id))]);
      await putScores(documents, (scores) => withDeleted(scores, id));
    });
  }
}
