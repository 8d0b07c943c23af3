import type { Cells } from './cells';
import type { Direction } from './hex';

export interface Placement {
  readonly cell: number;
  readonly facing: Direction;
  /** A monster's name in the content table. Without one, a plain unit. */
  readonly kind?: string;
}

/** What a map file holds, the generator makes and the editor edits: ground, and who stands on it. */
export interface Level {
  readonly cells: Cells;
  readonly units: readonly Placement[];
}
