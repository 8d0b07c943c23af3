import { DIAGONAL_COST, STRAIGHT_COST } from '../../../src/shared/protocol/search-method';
import { CLOSED } from '../edge-table';

// Directions on squares run clockwise from north, so the odd ones are diagonal. Any whole number names one.

/** `exits` is a cell's word in the edge table. A shift wraps at 32 bits, just as eight directions do. */
export function isOpen(exits: number, direction: number): boolean {
  return ((exits >> (direction << 2)) & 0b1111) !== CLOSED;
}

export function priceOf(direction: number): number {
  return direction & 1 ? DIAGONAL_COST : STRAIGHT_COST;
}

/** The cost of going so many columns and rows over open ground. */
export function openCost(across: number, down: number, diagonals: boolean): number {
  const x = Math.abs(across);
  const y = Math.abs(down);
  const saving = diagonals ? 2 * STRAIGHT_COST - DIAGONAL_COST : 0;
  // Half of x + y - |x - y| is the lesser of the two, found without a branch.
  return (Math.imul(x + y, STRAIGHT_COST) - Math.imul((x + y - Math.abs(x - y)) >> 1, saving)) | 0;
}

/** From one direction that a mover can take to the next. */
export function strideOf(diagonals = true): number {
  return diagonals ? 1 : 2;
}

/**
 * Of all the equal paths across open ground, only the one that leads with these directions is looked at:
 * the diagonals, or without them north and south. A lead can branch into the direction on either side of it.
 */
export function isLead(direction: number, diagonals: boolean): boolean {
  return diagonals ? (direction & 1) === 1 : (direction & 3) === 0;
}
