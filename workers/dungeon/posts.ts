import type { Post } from '../../src/shared/content/recipes';
import { elevationAt, isWalkable, terrainAt } from '../../src/shared/grid/cells';
import { DIRECTIONS, type Direction, opposite } from '../../src/shared/grid/hex';
import { CLIFF, isBlockedByParapet } from '../../src/shared/grid/steps';
import { CLOSED, groundCost } from '../map/movement';
import type { Draft } from './draft';

/** The cells of a charge that ends over a drop. */
const RUN_UP = { least: 2, greatest: 4 };
/** The widest pit that a line is cast across. */
const WIDEST_CROSSING = 3;

/** Whether a monster on a cell, facing this way, holds the post. */
type Test = (draft: Draft, cell: number, way: Direction) => boolean;

const POSTS: Readonly<Record<Post, Test>> = {
  /** With a drop at its back, and ground in front from which to push it over. */
  brink: (draft, cell, way) => canStep(draft, cell, way) && isDrop(draft, cell, opposite(way)),
  /** Looking down a cliff. */
  perch: (draft, cell, way) => fallFrom(draft, cell, way) >= CLIFF,
  /** With its back to a cliff, from which it can be leapt on. */
  foot: (draft, cell, way) => fallFrom(draft, cell, opposite(way)) <= -CLIFF,
  /** Looking down two slopes in a row. */
  ramp(draft: Draft, cell: number, way: Direction): boolean {
    const isDown = (from: number, direction: Direction): boolean =>
      fallFrom(draft, from, direction) === 1 && canStep(draft, from, direction);
    return isDown(cell, way) && DIRECTIONS.some((onward) => isDown(draft.beside(cell, way), onward));
  },
  /** Looking along open ground that ends in a drop. */
  runUp(draft: Draft, cell: number, way: Direction): boolean {
    let [end, length] = [cell, 0];
    for (; length < RUN_UP.greatest && canStep(draft, end, way); length++) end = draft.beside(end, way);
    return length >= RUN_UP.least && isDrop(draft, end, way);
  },
  /** Looking across a pit at its far bank. */
  shore(draft: Draft, cell: number, way: Direction): boolean {
    let [end, width] = [draft.beside(cell, way), 0];
    for (; width < WIDEST_CROSSING && terrainAt(draft.cells, end).lethal; width++)
      end = draft.beside(end, way);
    return width > 0 && isWalkable(draft.cells, end);
  },
  /** Behind tall growth or a pillar. */
  cover(draft: Draft, cell: number, way: Direction): boolean {
    const { opaque, encloses } = terrainAt(draft.cells, draft.beside(cell, way));
    return opaque && !encloses;
  },
  open: canStep,
};

/** The way that a monster faces to hold a post on this cell, if the cell is such a post. */
export function facingAt(draft: Draft, post: Post, cell: number): Direction | undefined {
  const holds = POSTS[post];
  for (let way = 0 as Direction; way < 6; way++) if (holds(draft, cell, way)) return way;
  return undefined;
}

export function canStep(draft: Draft, cell: number, way: Direction): boolean {
  const { words } = draft.cells;
  return groundCost(words[cell], words[draft.beside(cell, way)], way) !== CLOSED;
}

/** Levels down to the ground beside a cell, or 0 if there is no ground there. */
function fallFrom(draft: Draft, cell: number, way: Direction): number {
  const next = draft.beside(cell, way);
  return isWalkable(draft.cells, next) ? elevationAt(draft.cells, cell) - elevationAt(draft.cells, next) : 0;
}

/** Whether a push this way would send a monster off a cliff or into a pit. */
function isDrop(draft: Draft, cell: number, way: Direction): boolean {
  const { cells } = draft;
  const next = draft.beside(cell, way);
  if (isBlockedByParapet(cells.words[cell], cells.words[next], way)) return false;
  return terrainAt(cells, next).lethal || fallFrom(draft, cell, way) >= CLIFF;
}
