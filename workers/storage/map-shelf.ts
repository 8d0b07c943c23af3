import type { KeptMap, MapRecord, MapShelfService } from '../../src/shared/protocol/workshop-shelf';
import { attempt, attemptAsync, DONE, Refusal, type Result } from '../../src/shared/refusal';
import { SerialTasks } from '../../src/shared/serial-tasks';
import { type Format, stamped, upgradedRecord } from '../formats/file';
import { readMapDocument } from '../formats/map-reader';
import { mapDocument } from '../formats/map-writer';
import { mapRecordFromVersion1 } from '../formats/migrations/stored-records';
import { pack, unpack } from '../formats/packed';
import { type OpenedMap, openLevel } from '../workshop/opened-map';
import { type Database, newId, type Tables } from './database';

/** Compression waits a millisecond for each so many cells, so that it does not come between strokes. */
const CELLS_A_MILLISECOND = 1000;
/** A write that failed is tried again after this long, or longer on a large map. */
const RETRY_MS = 2000;

const RECORD_FORMAT: Format = { name: 'hexdelve-stored-map', migrations: [mapRecordFromVersion1] };

/**
 * The stored maps. Compressing a large map takes seconds, in which a reload would lose the edit,
 * so a change is first stored uncompressed, and compressed once the edits pause.
 */
export class MapShelf implements MapShelfService {
  readonly #database: Database;
  readonly #tasks = new SerialTasks();
  /** The `editedAt` of each map's record, when this worker last read or wrote it. */
  readonly #editedAt = new WeakMap<OpenedMap, number>();
  readonly #waiting = new Set<OpenedMap>();
  /** For each map's id, its compression or the retry of its write. */
  readonly #timers = new Map<string, ReturnType<typeof setTimeout>>();
  #lastWrite: Result<void> = DONE;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Starts to store the map as it is now. */
  keep(opened: OpenedMap): void {
    if (this.#waiting.has(opened)) return;
    this.#waiting.add(opened);
    this.#tasks.run(async () => {
      this.#waiting.delete(opened);
      clearTimeout(this.#timers.get(opened.id));
      this.#lastWrite = await attemptAsync(() => this.#write(opened));
      const delay = opened.map.cells.words.length / CELLS_A_MILLISECOND;
      // If compressing fails, the uncompressed record stays, so nothing is lost.
      const timer = this.#lastWrite.ok
        ? setTimeout(() => attemptAsync(() => this.#compress(opened)), delay)
        : setTimeout(() => this.keep(opened), RETRY_MS + delay);
      this.#timers.set(opened.id, timer);
    });
  }

  /** Waits for the writes so far, and says whether the last one worked. */
  written(): Promise<Result<void>> {
    return this.#tasks.run(async () => this.#lastWrite);
  }

  async take(id: string): Promise<OpenedMap> {
    const record = current(await this.#inTurn((tables) => tables.get('maps', id)));
    const { title, floor, scenario, editedAt, isEdited } = record;
    const level = 'level' in record ? record.level : readMapDocument(await unpack(record.bytes));
    const opened = { ...openLevel(title, level, floor, isEdited), id, scenario, isKept: true };
    this.#editedAt.set(opened, editedAt);
    return opened;
  }

  /** Returns the title given, which has a number added if another map has the one wanted. */
  rename(id: string, wanted: string): Promise<string> {
    return this.#tasks.run(() =>
      this.#database.change('maps', async (store) => {
        const others = (await store.getAll()).filter((other) => other.id !== id);
        const title = unusedTitle(wanted, others);
        await store.put({ ...current(await store.get(id)), title }, id);
        return title;
      }),
    );
  }

  list(): Promise<Result<KeptMap[]>> {
    return attemptAsync(async () => {
      const records = await this.#inTurn((tables) => tables.getAll('maps'));
      return records
        .map((record) => attempt(() => current(record)))
        .flatMap((read) => (read.ok ? read.value : []))
        .map(detailsOf)
        .sort((a, b) => b.editedAt - a.editedAt);
    });
  }

  delete(id: string): Promise<Result<void>> {
    clearTimeout(this.#timers.get(id));
    return attemptAsync(() => this.#inTurn((tables) => tables.delete('maps', id)));
  }

  /** Uses the database once the writes asked for so far have finished. */
  #inTurn<Value>(work: (tables: Tables) => Promise<Value>): Promise<Value> {
    return this.#tasks.run(() => this.#database.use(work));
  }

  async #write(opened: OpenedMap): Promise<void> {
    const { floor, map, scenario } = opened;
    const { id, title, editedAt } = await this.#database.change('maps', async (store) => {
      const stored = await store.get(opened.id);
      // If another tab has edited the same map, each keeps a version of its own.
      const isConflict = stored && stored.editedAt !== this.#editedAt.get(opened);
      const details = {
        id: isConflict ? newId() : opened.id,
        title: stored && !isConflict ? stored.title : unusedTitle(opened.title, await store.getAll()),
        floor,
        columns: map.cells.columns,
        rows: map.cells.rows,
        isEdited: map.status.isEdited,
        editedAt: Math.max(Date.now(), (stored?.editedAt ?? 0) + 1),
      };
      await store.put(stamped(RECORD_FORMAT, { ...details, scenario, level: map.level }), details.id);
      return details;
    });
    Object.assign(opened, { id, title });
    this.#editedAt.set(opened, editedAt);
  }

  async #compress(opened: OpenedMap): Promise<void> {
    const [id, editedAt] = [opened.id, this.#editedAt.get(opened)];
    const bytes = await pack(mapDocument(opened.map.level));
    await this.#database.change('maps', async (store) => {
      const stored = await store.get(id);
      // It may have been edited again or deleted meanwhile.
      if (stored && stored.editedAt === editedAt)
        await store.put(
          stamped(RECORD_FORMAT, { ...detailsOf(stored), scenario: stored.scenario, bytes }),
          id,
        );
    });
  }
}

function current(record: MapRecord | undefined): MapRecord {
  if (!record) throw new Refusal('That map is no longer stored.');
  return upgradedRecord(RECORD_FORMAT, record) as unknown as MapRecord;
}

function detailsOf({ id, title, floor, columns, rows, isEdited, editedAt }: MapRecord): KeptMap {
  return { id, title, floor, columns, rows, isEdited, editedAt };
}

/** The title, followed by a number if another map has it. */
function unusedTitle(wanted: string, others: readonly KeptMap[]): string {
  const used = new Set(others.map(({ title }) => title));
  let title = wanted;
  for (let number = 2; used.has(title); number++) title = `${wanted} (${number})`;
  return title;
}
