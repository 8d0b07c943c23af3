import type { Level } from '../grid/level';
import type { Result } from '../refusal';
import type { FloorRequest } from './generator';
import type { Scenario } from './workshop';

export const MAX_TITLE_LENGTH = 80;

export interface KeptMap {
  readonly id: string;
  readonly title: string;
  /** What it was generated from, before it was edited. */
  readonly floor: FloorRequest | null;
  readonly columns: number;
  readonly rows: number;
  /** False for a map that is kept only because no link can hold it, or its scenario. */
  readonly isEdited: boolean;
  readonly editedAt: number;
}

/** A kept map as it is stored: as a gzipped map file, or as it was in memory until that file is ready. */
export type MapRecord = KeptMap & { readonly scenario?: Scenario } & (
    | { readonly bytes: Uint8Array<ArrayBuffer> }
    | { readonly level: Level }
  );

/** The workshop's stored maps. The workshop itself opens and renames them. */
export interface MapShelfService {
  /** The latest first. */
  list(): Promise<Result<KeptMap[]>>;
  delete(id: string): Promise<Result<void>>;
}
