import type { CARD, Output } from './protocol/schemas';

/** Par is the length of the solver's line, and this many turns more. */
export const SPARE_TURNS = 1;

/** One line of a run's card. */
export type ClearedRoom = Output<typeof CARD>[number];

/** To be under par is to match or beat the solver. */
export type ParResult = 'under' | 'at' | 'over' | 'guardian';

/** A room in which the solver found no line counts as made. */
export function resultOf({ guardian, par, turns }: ClearedRoom): ParResult {
  if (guardian) return 'guardian';
  if (par === null || turns === par) return 'at';
  return turns < par ? 'under' : 'over';
}

export function isMade(room: ClearedRoom): boolean {
  return resultOf(room) === 'under' || resultOf(room) === 'at';
}
