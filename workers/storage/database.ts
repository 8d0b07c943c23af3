import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB, type StoreNames } from 'idb';
import type { RunSummary } from '../../src/shared/protocol/library';
import type { MapRecord } from '../../src/shared/protocol/workshop-shelf';
import { Refusal } from '../../src/shared/refusal';
import type { Bytes } from '../formats/packed';

export interface RunRecord extends RunSummary {
  /** Counts the writes, so that a writer can tell whether another has come between. */
  readonly revision: number;
  /** The version of the rules, and the state's hash, at the last step of its recording. */
  readonly rules: number;
  readonly hash: string;
}

/** A run's id, and a count of its steps. */
export type PlaceInRun = [id: string, steps: number];

interface Stores extends DBSchema {
  runs: { key: string; value: RunRecord };
  /** The state at that place. A run keeps its latest two. */
  snapshots: { key: PlaceInRun; value: Bytes };
  /** The steps from that place on. Each chunk is a whole recording document, so migrations apply to it. */
  chunks: { key: PlaceInRun; value: Bytes };
  maps: { key: string; value: MapRecord };
  /** The settings, each best, each daily's result, each feat, and which map the workshop had open. */
  documents: { key: string; value: unknown };
}

export type Tables = IDBPDatabase<Stores>;
export type Writable<Name extends StoreNames<Stores>> = IDBPObjectStore<Stores, [Name], Name, 'readwrite'>;
type WritableStores<Names extends StoreNames<Stores>> = { [Name in Names]: Writable<Name> };

/** The browser's storage is full, denied or broken. */
export class StorageFailure extends Refusal {}

/** What a newer version has stored is not damaged, so nothing may take its place. */
export class NewerVersion extends StorageFailure {
  override message = 'A newer version of Hexdelve has used the browser’s storage.';
}

/** IndexedDB, opened on first use and again after any failure. */
export class Database {
  readonly #name: string;
  #opening: Promise<Tables> | null = null;

  constructor(name = 'hexdelve') {
    this.#name = name;
  }

  /** Any error in `work` but a Refusal is reported as a storage failure, so `work` should only use storage. */
  async use<Value>(work: (tables: Tables) => Promise<Value>): Promise<Value> {
    try {
      this.#opening ??= this.#open();
      return await work(await this.#opening);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.#close();
      const { name } = error as Error;
      throw name === 'VersionError' ? new NewerVersion() : new StorageFailure(describe(name));
    }
  }

  /** Reads and writes these stores in one transaction, and waits for that to commit. If `work` throws, nothing is written. */
  transact<Name extends StoreNames<Stores>, Value>(
    names: readonly Name[],
    work: (stores: WritableStores<Name>) => Promise<Value>,
  ): Promise<Value> {
    return this.use(async (tables) => {
      const transaction = tables.transaction(names, 'readwrite');
      const stores = Object.fromEntries(names.map((name) => [name, transaction.objectStore(name)]));
      const working = work(stores as unknown as WritableStores<Name>).catch((error) => {
        // If the transaction has failed, it has the cause, and its requests' errors say only "aborted".
        if (!transaction.error) transaction.abort();
        throw transaction.error ?? error;
      });
      const [value] = await Promise.all([working, transaction.done]);
      return value;
    });
  }

  change<Name extends StoreNames<Stores>, Value>(
    name: Name,
    work: (store: Writable<Name>) => Promise<Value>,
  ): Promise<Value> {
    return this.transact([name], (stores) => work(stores[name]));
  }

  #open(): Promise<Tables> {
    return openDB<Stores>(this.#name, 1, {
      upgrade: (tables) => {
        for (const store of ['runs', 'snapshots', 'chunks', 'maps', 'documents'] as const)
          tables.createObjectStore(store);
      },
      // A newer Hexdelve in another tab wants to upgrade, or the player is clearing the site's data.
      blocking: () => this.#close(),
      terminated: () => this.#close(),
    });
  }

  #close(): void {
    this.#opening?.then(
      (tables) => tables.close(),
      () => {},
    );
    this.#opening = null;
  }
}

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((half) => half.toString(36)).join('');
}

function describe(name: string): string {
  if (name === 'QuotaExceededError') return 'The browser’s storage is full.';
  return `The browser will not let Hexdelve use its storage (${name}).`;
}
