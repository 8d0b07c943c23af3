import { Refusal } from '../../src/shared/refusal';
import { type Document, isObject, versionOf } from '../formats/file';
import { wholeStateOfVersion2 } from '../formats/migrations/from-version-2';
import { type Bytes, pack, unpack } from '../formats/packed';
import { RUN_FORMAT, readRun, runDocument } from '../formats/run-file';
import type { Snapshot } from '../game/saving/snapshot';
import type { Run } from '../run';
import { NewerVersion } from './database';
import { BASE_PLACE, type RunStore } from './run-store';

// Play never changes a floor's `ground` or what is `waiting` on it, so a large map's are stored once, in the run's base snapshot.

const MOST_CELLS_STORED_WHOLE = 128 * 128;

export interface StoredState {
  readonly run: Run;
  /** How many steps come before it. */
  readonly steps: number;
  readonly isNewest: boolean;
  /** Later snapshots can rest on the base that is stored. They cannot on one of an older version. */
  readonly hasBase: boolean;
}

/** Only a workshop map is so large, and a run on one has no other floor. */
export function needsBase({ ground }: Snapshot): boolean {
  return ground.length > MOST_CELLS_STORED_WHOLE;
}

export function packSnapshot(snapshot: Snapshot, isOnBase = false): Promise<Bytes> {
  return pack(
    runDocument(isOnBase ? { ...snapshot, ground: new Uint32Array(), waiting: [], isOnBase } : snapshot),
  );
}

/** A stored run's newest readable snapshot. If none can be read, throws the newest one's refusal. */
export async function loadState(store: RunStore, id: string): Promise<StoredState> {
  const pieces = await store.pieces('snapshots', id);
  const stored = pieces.find(({ after }) => after === BASE_PLACE);
  const base = stored && (await unpackSnapshot(stored.bytes));
  const hasBase = base?.version === versionOf(RUN_FORMAT);
  let fault: Refusal | null = null;
  for (const { after, bytes } of pieces.filter((piece) => piece !== stored).reverse()) {
    try {
      const run = readRun(madeWhole(await unpackSnapshot(bytes), base));
      return { run, steps: after, isNewest: fault === null, hasBase };
    } catch (error) {
      if (!(error instanceof Refusal) || error instanceof NewerVersion) throw error;
      fault ??= error;
    }
  }
  throw fault ?? new Refusal('Its saved state is missing.');
}

/** This comes before any migration, which needs the whole floor. An imported run's first snapshot is whole already. */
function madeWhole(document: Document, base: Document | undefined): Document {
  const { state, version } = document;
  if (!isObject(state) || !isObject(base?.state) || base.version !== version) return document;
  const { ground, waiting } = base.state;
  return {
    ...document,
    state: state.isOnBase ? { ...state, ground, waiting } : wholeStateOfVersion2(state, base.state),
  };
}

async function unpackSnapshot(bytes: Bytes): Promise<Document> {
  const document = await unpack(new Uint8Array(bytes));
  if (Number(document.version) > versionOf(RUN_FORMAT)) throw new NewerVersion();
  return document;
}
