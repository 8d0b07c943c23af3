import { UNKNOWN_WORD } from '../../src/shared/grid/cells';
import { Refusal } from '../../src/shared/refusal';
import { versionOf } from '../formats/file';
import { type Bytes, pack, unpack } from '../formats/packed';
import { RUN_FORMAT, runDocument, snapshotIn } from '../formats/run-file';
import type { Snapshot } from '../game/rules/snapshot';
import { Run } from '../run';
import { NewerVersion } from './database';
import type { RunStore } from './run-store';

// A large map's ground and all that waits on it are stored once, in the run's base snapshot. Later snapshots hold
// only the cells that differ, and those on which nothing waits any longer.

const MOST_CELLS_STORED_WHOLE = 128 * 128;
/** Stands for a cell that is as in the base. The real ground is never unknown. */
const AS_IN_BASE = UNKNOWN_WORD;

export type Base = Pick<Snapshot, 'ground' | 'waiting'>;

export interface StoredState {
  readonly run: Run;
  /** How many steps come before it. */
  readonly steps: number;
  readonly isNewest: boolean;
  readonly base: Base | undefined;
}

export function needsBase({ ground }: Snapshot): boolean {
  return ground.length > MOST_CELLS_STORED_WHOLE;
}

export function packSnapshot(snapshot: Snapshot, base?: Base): Promise<Bytes> {
  return pack(runDocument(base ? changesSince(base, snapshot) : snapshot));
}

function changesSince(base: Base, snapshot: Snapshot): Snapshot {
  const [before, words] = [base.ground, snapshot.ground];
  const ground = new Uint32Array(words.length).fill(AS_IN_BASE);
  for (let cell = 0; cell < words.length; cell++)
    if (words[cell] !== before[cell]) ground[cell] = words[cell];
  const waiting = new Set(snapshot.waiting.map(({ cell }) => cell));
  const woken = base.waiting.map(({ cell }) => cell).filter((cell) => !waiting.has(cell));
  return { ...snapshot, ground, waiting: [], woken };
}

function withChanges(base: Base, changes: Snapshot): Snapshot {
  const ground = changes.ground.map((word, cell) => (word === AS_IN_BASE ? base.ground[cell] : word));
  const woken = new Set(changes.woken as number[]);
  return { ...changes, ground, waiting: base.waiting.filter(({ cell }) => !woken.has(cell)) };
}

/** A stored run's newest readable snapshot. If none can be read, throws the newest one's refusal. */
export async function loadState(store: RunStore, id: string): Promise<StoredState> {
  const stored = await store.base(id);
  const base = stored && (await unpackSnapshot(stored));
  let fault: Refusal | null = null;
  for (const { after, bytes } of (await store.pieces('snapshots', id)).reverse()) {
    try {
      const snapshot = await unpackSnapshot(bytes);
      // An imported run's first snapshot is whole.
      const run = Run.restore(base && snapshot.woken ? withChanges(base, snapshot) : snapshot);
      return { run, steps: after, isNewest: fault === null, base };
    } catch (error) {
      if (!(error instanceof Refusal) || error instanceof NewerVersion) throw error;
      fault ??= error;
    }
  }
  throw fault ?? new Refusal('Its saved state is missing.');
}

async function unpackSnapshot(bytes: Bytes): Promise<Snapshot> {
  const document = await unpack(new Uint8Array(bytes));
  if (Number(document.version) > versionOf(RUN_FORMAT)) throw new NewerVersion();
  return snapshotIn(document);
}
