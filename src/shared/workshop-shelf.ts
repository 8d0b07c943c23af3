import type { FloorRequest } from './generator';
import type { Level } from './level';
import type { Result } from './refusal';

export interface KeptMap {
  readonly id: string;
  readonly title: string;
  /** What it was generated from, before it was edited. */
  readonly floor: FloorRequest | null;
  readonly columns: number;
  readonly rows: number;
  readonly editedAt: number;
}

/** A kept map as it is stored: as a gzipped map file, or as it was in memory until that file is ready. */
export type MapRecord = KeptMap & ({ readonly bytes: Uint8Array<ArrayBuffer> } | { readonly level: Level });

/** The workshop's edited maps. The workshop itself opens them. */
export interface MapShelfService {
  /** The latest first. */
  list(): Promise<Result<KeptMap[]>>;
  delete(id: string): Promise<Result<void>>;
  /** Waits until the edits so far have been written, and says why they could not be, or null. */
  problem(): Promise<string | null>;
}
