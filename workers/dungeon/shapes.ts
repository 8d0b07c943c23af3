import type { Outline } from '../../src/shared/content/regions';
import { type Direction, STEP_Q, STEP_R } from '../../src/shared/grid/hex';
import type { Random } from '../random';

/** A place in cube coordinates. */
export interface Spot {
  readonly q: number;
  readonly r: number;
}

/** A room's footprint: row `r`, from 0, runs from q = `first[r]` to `last[r]`. */
export interface Shape {
  readonly name: string;
  readonly first: readonly number[];
  readonly last: readonly number[];
  /** A set piece's cells in reading order. The passes leave such a room as it was drawn. */
  readonly words?: readonly number[];
  /** The place in `words` of the cell that a set piece keeps for its stairs or treasure. */
  readonly focus?: number;
  /** The place in `words` of the cell on which a drawn entrance has its sleeper. */
  readonly bed?: number;
}

/** A shape of this outline in a box of this many cells. */
export function drawShape(outline: Outline, width: number, height: number, random: Random): Shape {
  const middle = height >> 1;
  const first: number[] = [];
  const last: number[] = [];
  // A cave is an oval, with each of its four quarters cut back by a different amount.
  const cuts = outline === 'cave' ? [0, 1, 2, 3].map(() => random.between(1, width >> 1)) : [];
  for (let r = 0; r < height; r++) {
    const offset = r - middle;
    const stagger = offset & 1;
    /** How many half cells short of the box this row ends, in the west (0) or the east (1). */
    const inset = (end: number): number => {
      if (outline === 'hall') return stagger;
      const cells =
        outline === 'hexagon'
          ? Math.abs(offset) >> 1
          : Math.floor((cuts[end + (offset < 0 ? 0 : 2)] * offset * offset) / (middle * middle)) +
            random.between(0, 1);
      // Every row keeps the middle of the box, so that the rows all touch.
      return stagger + 2 * Math.min(cells, (width - 2 - stagger) >> 1);
    };
    first.push((inset(0) - offset) / 2);
    last.push(width - 1 - (inset(1) + offset) / 2);
  }
  return { name: outline, first, last };
}

/** A cell on the side of a shape that faces this way, away from the corners. */
export function spotOnSide(shape: Shape, direction: Direction, random: Random): Spot {
  let r = middling(0, shape.first.length - 1, random);
  let q = middling(shape.first[r], shape.last[r], random);
  while (covers(shape, q + STEP_Q[direction], r + STEP_R[direction])) {
    q += STEP_Q[direction];
    r += STEP_R[direction];
  }
  return { q, r };
}

/** The place of a cell in the shape's reading order. */
export function placeIn(shape: Shape, { q, r }: Spot): number {
  let place = q - shape.first[r];
  for (let row = 0; row < r; row++) place += shape.last[row] - shape.first[row] + 1;
  return place;
}

function covers(shape: Shape, q: number, r: number): boolean {
  return r >= 0 && r < shape.first.length && q >= shape.first[r] && q <= shape.last[r];
}

function middling(least: number, greatest: number, random: Random): number {
  const margin = (greatest - least + 2) >> 2;
  return random.between(least + margin, greatest - margin);
}
