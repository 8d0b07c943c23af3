import { DIAGONAL_COST, STRAIGHT_COST } from '../../../src/shared/protocol/search-method';
import type { Trace } from '../../../src/shared/protocol/trace';
import { CLOSED } from '../edge-table';

// Directions on squares run clockwise from north, so the odd ones are diagonal. Any whole number names one.

/** A path as the cells at which it turns, for `cellsThrough` to fill in. With no path there are none. */
export interface Outline {
  readonly waypoints: readonly number[];
  readonly cost: number | null;
  readonly expanded: number;
  readonly trace?: Trace;
}

/** `exits` is a cell's word in the edge table. A shift wraps at 32 bits, just as eight directions do. */
export function isOpen(exits: number, direction: number): boolean {
  return ((exits >> (direction << 2)) & 0b1111) !== CLOSED;
}

export function priceOf(direction: number): number {
  return direction & 1 ? DIAGONAL_COST : STRAIGHT_COST;
}

/** From one direction that a mover can take to the next. */
export function strideOf(diagonals: boolean): number {
  return diagonals ? 1 : 2;
}

/**
 * Of all the equal paths across open ground, only the one that leads with these directions is looked at:
 * the diagonals, or without them north and south. A lead can branch into the direction on either side of it.
 */
export function isLead(direction: number, diagonals: boolean): boolean {
  return diagonals ? (direction & 1) === 1 : (direction & 3) === 0;
}
