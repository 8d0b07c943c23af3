import * as v from 'valibot';
import { MONSTER_NAMES } from '../../../src/shared/content/monsters';
import type { Cells } from '../../../src/shared/grid/cells';
import { columnOf, MAX_SIDE, rowOf } from '../../../src/shared/grid/grid';
import { distance } from '../../../src/shared/grid/hex';
import {
  MAX_PLACE_RADIUS,
  MAX_STARTING_HEALTH,
  type Place,
  STARTING_STATES,
} from '../../../src/shared/grid/level';
import { CELL, FACING, oneOf, TEXT, whole } from '../../../src/shared/protocol/schemas';

export const SPAWN = v.object({
  kind: oneOf(MONSTER_NAMES, 'a monster'),
  cell: CELL,
  facing: FACING,
  state: v.optional(oneOf(STARTING_STATES, 'a state to start in')),
  health: v.optional(whole(1, 2 * MAX_STARTING_HEALTH)),
  shards: v.optional(whole(1)),
});

/** A monster as a map places it. */
export type Spawn = v.InferOutput<typeof SPAWN>;

export const SPAWN_OR_PLACE = v.union(
  [SPAWN, v.object({ cell: CELL, radius: whole(0, MAX_PLACE_RADIUS), name: TEXT })],
  'must be a monster or a named place',
);

/** Places are filed by squares of this side, so that a step looks only at those that could hold it. */
const SECTOR = MAX_PLACE_RADIUS;
/** One spare, so that the sectors beside the first and last of a row do not wrap. */
const SECTORS_A_ROW = MAX_SIDE / SECTOR + 1;

/** A floor as it was made. Play never changes it: each cell is copied out of it as the hero comes to know it. */
export class FloorMap {
  readonly cells: Cells;
  readonly contents: readonly (Spawn | Place)[];
  readonly #spawns = new Map<number, Spawn>();
  readonly #places = new Map<number, Place[]>();

  constructor(cells: Cells, contents: readonly (Spawn | Place)[]) {
    this.cells = cells;
    this.contents = contents;
    for (const placed of contents) {
      if ('kind' in placed) this.#spawns.set(placed.cell, placed);
      else this.#file(placed);
    }
  }

  spawnAt(cell: number): Spawn | undefined {
    return this.#spawns.get(cell);
  }

  /** The named places that a cell lies in. */
  placesAt(cell: number): Place[] {
    const found: Place[] = [];
    const centre = this.#sectorOf(cell);
    for (const middle of [centre - SECTORS_A_ROW, centre, centre + SECTORS_A_ROW]) {
      for (let sector = middle - 1; sector <= middle + 1; sector++) {
        for (const place of this.#places.get(sector) ?? [])
          if (distance(this.cells, place.cell, cell) <= place.radius) found.push(place);
      }
    }
    return found;
  }

  #file(place: Place): void {
    const sector = this.#sectorOf(place.cell);
    const others = this.#places.get(sector) ?? [];
    others.push(place);
    this.#places.set(sector, others);
  }

  #sectorOf(cell: number): number {
    return (
      Math.floor(rowOf(this.cells, cell) / SECTOR) * SECTORS_A_ROW +
      Math.floor(columnOf(this.cells, cell) / SECTOR)
    );
  }
}
