import { UNKNOWN_WORD } from '../../src/shared/grid/cells';
import { Refusal } from '../../src/shared/refusal';
import { type Bytes, pack, unpack } from '../formats/packed';
import { runDocument, snapshotIn } from '../formats/run-file';
import type { Snapshot } from '../game/rules/snapshot';
import { Run } from '../run';
import type { RunStore } from './run-store';

// A large map's ground is stored once, in the run's base snapshot. Later snapshots hold only the cells that differ.

const MOST_CELLS_STORED_WHOLE = 128 * 128;
/** Stands for a cell that is as in the base. The real ground is never unknown. */
const AS_IN_BASE = UNKNOWN_WORD;

export type BaseGround = Snapshot['ground'];

export interface StoredState {
  readonly run: Run;
  /** How many steps come before it. */
  readonly steps: number;
  readonly isNewest: boolean;
  readonly base: BaseGround | undefined;
}

export function needsBase({ ground }: Snapshot): boolean {
  return ground.length > MOST_CELLS_STORED_WHOLE;
}

export function packSnapshot(snapshot: Snapshot, base?: BaseGround): Promise<Bytes> {
  if (!base) return pack(runDocument(snapshot));
  const ground = new Uint32Array(base.length).fill(AS_IN_BASE);
  for (let cell = 0, words = snapshot.ground; cell < words.length; cell++)
    if (words[cell] !== base[cell]) ground[cell] = words[cell];
  return pack(runDocument({ ...snapshot, ground }));
}

/** A stored run's newest readable snapshot. If none can be read, throws the newest one's refusal. */
export async function loadState(store: RunStore, id: string): Promise<StoredState> {
  const stored = await store.base(id);
  const base = stored && (await unpackSnapshot(stored)).ground;
  let fault: Refusal | null = null;
  for (const { after, bytes } of (await store.pieces('snapshots', id)).reverse()) {
    try {
      const snapshot = await unpackSnapshot(bytes);
      const ground = base
        ? snapshot.ground.map((word, cell) => (word === AS_IN_BASE ? base[cell] : word))
        : snapshot.ground;
      return { run: Run.restore({ ...snapshot, ground }), steps: after, isNewest: fault === null, base };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fault ??= error;
    }
  }
  throw fault ?? new Refusal('Its saved state is missing.');
}

async function unpackSnapshot(bytes: Bytes): Promise<Snapshot> {
  return snapshotIn(await unpack(new Uint8Array(bytes)));
}
