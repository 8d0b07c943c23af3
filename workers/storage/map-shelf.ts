import { Queue } from '../../src/shared/queue';
import { attemptAsync, Refusal, type Result } from '../../src/shared/refusal';
import type { KeptMap, MapShelfService } from '../../src/shared/workshop-shelf';
import { readMapDocument } from '../formats/map-reader';
import { mapDocument } from '../formats/map-writer';
import { pack, unpack } from '../formats/packed';
import { EditedMap } from '../workshop/edited-map';
import type { MapKeeper, OpenedMap } from '../workshop/workshop';
import { type Database, newId } from './database';

/** A large map waits a millisecond for each so many cells, so that a burst of edits is written once. */
const CELLS_A_MILLISECOND = 2000;

/** Which map the workshop had open, and the floor that its address named. */
interface Bookmark {
  readonly id: string;
  readonly requested: string;
}

/** Keeps every map that has been edited in the workshop. */
export class MapShelf implements MapShelfService, MapKeeper {
  readonly #database: Database;
  readonly #queue = new Queue();
  /** Each open map's record, as this worker last read or wrote it. */
  readonly #known = new WeakMap<OpenedMap, { id: string; editedAt: number }>();
  readonly #due = new Set<OpenedMap>();
  #problem: string | null = null;

  constructor(database: Database) {
    this.#database = database;
  }

  edited(opened: OpenedMap, requested: string): void {
    if (this.#due.has(opened)) return;
    this.#due.add(opened);
    this.#queue.add(async () => {
      await new Promise((resolve) =>
        setTimeout(resolve, opened.map.cells.words.length / CELLS_A_MILLISECOND),
      );
      this.#due.delete(opened);
      const written = await attemptAsync(() => this.#write(opened, requested));
      this.#problem = written.ok ? null : written.reason;
    });
  }

  shown(opened: OpenedMap, requested: string): void {
    // A bookmark that cannot be stored costs no work, so nobody is told.
    this.#queue.add(() =>
      attemptAsync(() =>
        this.#database.use((tables) =>
          tables.put('documents', this.#bookmarkOf(opened, requested), 'workshop'),
        ),
      ),
    );
  }

  async lastShown(requested: string): Promise<OpenedMap | null> {
    const found = await attemptAsync(async () => {
      const bookmark = (await this.#database.use((tables) =>
        tables.get('documents', 'workshop'),
      )) as Bookmark | null;
      return bookmark?.requested === requested ? this.take(bookmark.id) : null;
    });
    return found.ok ? found.value : null;
  }

  take(id: string): Promise<OpenedMap> {
    return this.#queue.add(async () => {
      const record = await this.#database.use((tables) => tables.get('maps', id));
      if (!record) throw new Refusal('That map is no longer stored.');
      const level = 'level' in record ? record.level : readMapDocument(await unpack(record.bytes));
      const opened = { title: record.title, floor: record.floor, map: new EditedMap(level, true) };
      this.#known.set(opened, { id, editedAt: record.editedAt });
      return opened;
    });
  }

  list(): Promise<Result<KeptMap[]>> {
    return this.#queue.add(() =>
      attemptAsync(async () => {
        const records = await this.#database.use((tables) => tables.getAll('maps'));
        return records
          .map(({ id, title, floor, columns, rows, editedAt }) => ({
            id,
            title,
            floor,
            columns,
            rows,
            editedAt,
          }))
          .sort((a, b) => b.editedAt - a.editedAt);
      }),
    );
  }

  delete(id: string): Promise<Result<void>> {
    return this.#queue.add(() =>
      attemptAsync(() => this.#database.use((tables) => tables.delete('maps', id))),
    );
  }

  problem(): Promise<string | null> {
    return this.#queue.add(async () => this.#problem);
  }

  async #write(opened: OpenedMap, requested: string): Promise<void> {
    const { title, floor, map } = opened;
    const bytes = await pack(mapDocument(map.level));
    const known = this.#known.get(opened);
    await this.#database.use(async (tables) => {
      const transaction = tables.transaction(['maps', 'documents'], 'readwrite');
      const change = async (): Promise<{ id: string; editedAt: number }> => {
        const stored = known && (await transaction.objectStore('maps').get(known.id));
        // If another tab has edited the same map, each keeps a version of its own.
        const id = known && stored?.editedAt === known.editedAt ? known.id : newId();
        const editedAt = Math.max(Date.now(), (known?.editedAt ?? 0) + 1);
        const { columns, rows } = map.cells;
        await transaction.objectStore('maps').put({ id, title, floor, columns, rows, editedAt, bytes }, id);
        await transaction.objectStore('documents').put({ id, requested } satisfies Bookmark, 'workshop');
        return { id, editedAt };
      };
      const [, written] = await Promise.all([transaction.done, change()]);
      this.#known.set(opened, written);
    });
  }

  #bookmarkOf(opened: OpenedMap, requested: string): Bookmark | null {
    const known = this.#known.get(opened);
    return known ? { id: known.id, requested } : null;
  }
}
