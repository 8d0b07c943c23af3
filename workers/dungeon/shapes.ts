import type { Outline } from '../../src/shared/content/regions';
import { type Direction, STEP_Q, STEP_R } from '../../src/shared/grid/hex';
import type { Random } from '../random';
import type { Drawing } from './drawings/drawing';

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
  /** Only a shut room has this. The passes leave such a room as it was drawn. */
  readonly drawn?: Drawn;
}

/** A drawing, turned one way. */
export interface Drawn {
  readonly drawing: Drawing;
  /** Its cells in reading order. */
  readonly words: readonly number[];
  /** The place in `words` of the cell that is kept for stairs or a treasure. */
  readonly focus: number;
  /** The places in `words` of its foes' posts, in order. */
  readonly posts: readonly number[];
  /** The corner at which the hero comes in. */
  readonly entry: Direction;
  /** The corners that could lead on. */
  readonly exits: readonly Direction[];
}

export type DrawnShape = Required<Shape>;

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

/** Where a corridor that leaves this way starts: a drawn room's corner, or a cell near the middle of a side. */
export function spotOnSide(shape: Shape, direction: Direction, random: Random): Spot {
  const radius = shape.first.length >> 1;
  if (shape.drawn) return { q: radius * STEP_Q[direction], r: radius * (1 + STEP_R[direction]) };
  let r = middling(0, shape.first.length - 1, random);
  let q = middling(shape.first[r], shape.last[r], random);
  while (covers(shape, q + STEP_Q[direction], r + STEP_R[direction])) {
    q += STEP_Q[direction];
    r += STEP_R[direction];
  }
  return { q, r };
}

function covers(shape: Shape, q: number, r: number): boolean {
  return r >= 0 && r < shape.first.length && q >= shape.first[r] && q <= shape.last[r];
}

function middling(least: number, greatest: number, random: Random): number {
  const margin = (greatest - least + 2) >> 2;
  return random.between(least + margin, greatest - margin);
}
