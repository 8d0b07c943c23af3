import type { Outline } from '../../src/shared/content/regions';
import { type Grid, rowOf } from '../../src/shared/grid/grid';
import { cellAtCube, cubeQ, type Direction, STEP_Q, STEP_R } from '../../src/shared/grid/hex';
import type { Random } from '../random';

/** A place in cube coordinates, measured from a room's centre. */
export interface Spot {
  readonly q: number;
  readonly r: number;
}

/** A room's footprint: each row `r` runs from q = `first` to `last`. */
export type Shape = readonly { readonly r: number; readonly first: number; readonly last: number }[];

/** A shape of this outline in a box of this many cells. */
export function drawShape(outline: Outline, width: number, height: number, random: Random): Shape {
  const middle = height >> 1;
  const west = -(width >> 1);
  // A cave is an oval, with each of its four quarters cut back by a different amount.
  const cuts = outline === 'cave' ? [0, 1, 2, 3].map(() => random.between(1, width >> 1)) : [];
  const rows = [];
  for (let r = -middle; r < height - middle; r++) {
    const stagger = r & 1;
    /** How many half cells short of the box this row ends, in the west (0) or the east (1). */
    const inset = (end: number): number => {
      if (outline === 'hall') return stagger;
      const cells =
        outline === 'hexagon'
          ? Math.abs(r) >> 1
          : Math.floor((cuts[end + (r < 0 ? 0 : 2)] * r * r) / (middle * middle)) + random.between(0, 1);
      // Every row keeps the middle of the box, so that the rows all touch.
      return stagger + 2 * Math.min(cells, (width - 2 - stagger) >> 1);
    };
    rows.push({ r, first: west + ((inset(0) - r) >> 1), last: west + width - 1 - ((inset(1) + r) >> 1) });
  }
  return rows;
}

/** Where a corridor that leaves this way meets a shape: at a drawn room's corner, or else near the middle of a side. */
export function spotOnSide(shape: Shape, direction: Direction, isDrawn: boolean, random: Random): Spot {
  const row = shape[middling(0, shape.length - 1, random)];
  let spot = isDrawn ? { q: 0, r: 0 } : { q: middling(row.first, row.last, random), r: row.r };
  for (;;) {
    const [q, r] = [spot.q + STEP_Q[direction], spot.r + STEP_R[direction]];
    const next = shape[r - shape[0].r];
    if (!next || q < next.first || q > next.last) return spot;
    spot = { q, r };
  }
}

/** The cell at this offset from another, or NO_CELL past the rim. */
export function cellFrom(grid: Grid, cell: number, q: number, r: number): number {
  return cellAtCube(grid, cubeQ(grid, cell) + q, rowOf(grid, cell) + r);
}

function middling(least: number, greatest: number, random: Random): number {
  const margin = (greatest - least + 2) >> 2;
  return random.between(least + margin, greatest - margin);
}
