import { isRoadOut, LAYERS, layerOf, MAX_DIGIT } from './cells';

// What lies between neighbouring cells, from their two words, and the points that it takes to cross.

export const ROAD_COST = 1;
export const FLAT_COST = 5;
export const SLOPE_COST = 10;
/** A slope into the thickest clutter. */
export const DEAREST_STEP = SLOPE_COST + MAX_DIGIT;

/** The extra cost of a step out of a melee mark. At 5 or less, the hero could beat a Guard on flat ground just by dodging. */
export const DISENGAGE_COST = 10;

/** The least difference in elevation that is a cliff. */
export const CLIFF = 2;

/** A road through a parapet is a gate. That holds on a cliff too, or lowering the ground could shut someone in. */
export function isBlockedByParapet(from: number, to: number, direction: number): boolean {
  return layerOf(from ^ to, LAYERS.walled) !== 0 && !isRoadOut(from, direction);
}
