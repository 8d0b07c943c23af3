import { type Cells, clutterAt, elevationAt, hasRoad, isWalkable, isWalled } from '../../src/shared/cells';
import { type Direction, neighbour } from '../../src/shared/hex';

export const DEFAULT_SPEED = 24;

/** The cost of a step that cannot be taken. */
export const CLOSED = 0;
export const ROAD_COST = 1;
export const FLAT_COST = 5;
export const SLOPE_COST = 10;

/** The movement rule, as far as the ground decides it. Units, speed and turns are the search's part. */
export function stepCost(cells: Cells, from: number, direction: Direction): number {
  const to = neighbour(cells, from, direction);
  if (!isWalkable(cells, from) || !isWalkable(cells, to)) return CLOSED;
  const rise = Math.abs(elevationAt(cells, to) - elevationAt(cells, from));
  if (rise > 1) return CLOSED;
  if (hasRoad(cells, from, direction)) return ROAD_COST;
  if (isWalled(cells, from) !== isWalled(cells, to)) return CLOSED;
  return (rise === 0 ? FLAT_COST : SLOPE_COST) + clutterAt(cells, to);
}
