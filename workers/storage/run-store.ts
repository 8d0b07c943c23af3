import * as v from 'valibot';
import { ENDING, MERITS, TEXT, validated, whole } from '../../src/shared/protocol/schemas';
import { attempt, Refusal } from '../../src/shared/refusal';
import { type Format, stamped, upgradedRecord } from '../formats/file';
import { runRecordFromVersion1 } from '../formats/migrations/stored-records';
import type { Bytes } from '../formats/packed';
import { RULES_VERSION } from '../run';
import { type Database, NewerVersion, type RunRecord } from './database';
import { changedScores, putScores, type ScoreChange } from './score-store';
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
const RECORD: v.GenericSchema<unknown, RunRecord> = v.object({
  id: TEXT,
  seed: TEXT,
  hero: TEXT,
  kit: v.optional(TEXT),
  difficulty: whole(0),
  twist: v.optional(TEXT),
  isMap: v.boolean(),
  depth: whole(1),
  turn: whole(0),
  ending: v.nullable(ENDING),
  merits: v.optional(MERITS),
  canResume: v.boolean(),
  playedAt: v.number(),
  isSetAside: v.optional(v.boolean()),
  revision: whole(1),
  rules: whole(1),
  hash: TEXT,
});

/** Where a large map's base snapshot is kept: before all the places that a write replaces. */
export const BASE_PLACE = -2;

const RUN_STORES = ['runs', 'snapshots', 'chunks'] as const;
const ALL_STORES = [...RUN_STORES, 'documents'] as const;

function span(id: string, from = 0, to = Infinity): IDBKeyRange {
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

  base(id: string): Promise<Bytes | undefined> {
    return this.#database.use((tables) => tables.get('snapshots', [id, BASE_PLACE]));
  }

  /** In the order of the run. */
  pieces(store: 'snapshots' | 'chunks', id: string): Promise<Piece[]> {
    return this.#database.use(async (tables) => {
      const { store: table } = tables.transaction(store);
      const [keys, values] = await Promise.all([table.getAllKeys(span(id)), table.getAll(span(id))]);
      return keys.map(([, after], place) => ({ after, bytes: values[place] }));
    });
  }

  /**
   * Writes all or nothing. Stored chunks from the first new one onward are replaced. Besides any base, two snapshots are kept:
   * the new one, and the one from just before the new chunks. `score` is given the scores that bear on the run.
   */
  write(
    record: RunRecord,
    chunks: readonly Piece[],
    states: readonly Piece[],
    score: ScoreChange,
  ): Promise<void> {
    const { id } = record;
    const from = chunks[0].after;
    return this.#database.use(async (tables) => {
      const transaction = tables.transaction(ALL_STORES, 'readwrite');
      const [runs, snapshots, steps, documents] = [
        transaction.objectStore('runs'),
        transaction.objectStore('snapshots'),
        transaction.objectStore('chunks'),
        transaction.objectStore('documents'),
      ];
      const requests: Promise<unknown>[] = [];
      try {
        const stored = await runs.get(id);
        if (stored && stored.revision !== record.revision - 1) throw new Superseded();
        for (const { key, value } of await changedScores(documents, score, record))
          requests.push(documents.put(value, key));
        requests.push(runs.put(stamped(RECORD_FORMAT, record), id));
        requests.push(snapshots.delete(span(id, -1, from - 1)), snapshots.delete(span(id, from + 1)));
        requests.push(steps.delete(span(id, from)));
        for (const { after, bytes } of states) requests.push(snapshots.put(bytes, [id, after]));
        for (const { after, bytes } of chunks) requests.push(steps.put(bytes, [id, after]));
      } catch (error) {
        // A request that throws leaves the transaction open, and those before it would be committed.
        Promise.allSettled([transaction.done, ...requests]);
        transaction.abort();
        throw error;
      }
      // If the commit fails, `done` has the cause. The requests' own errors say only "aborted", and are ignored.
      Promise.allSettled(requests);
      await transaction.done;
    });
  }

  delete(id: string): Promise<void> {
    return this.#database.use(async (tables) => {
      const transaction = tables.transaction(ALL_STORES, 'readwrite');
      const requests = RUN_STORES.map((store) =>
        transaction.objectStore(store).delete(store === 'runs' ? id : (span(id, BASE_PLACE) as never)),
      );
      const documents = transaction.objectStore('documents');
      const closing = putScores(documents, (scores) => withDeleted(scores, id));
      await Promise.all([transaction.done, closing, ...requests]);
    });
  }
}
