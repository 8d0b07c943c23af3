import {
  elevationAt,
  isKnown,
  isShutDoor,
  LAYERS,
  MAX_DIGIT,
  terrainAt,
} from '../../../../src/shared/grid/cells';
import { edgeAt, isCrossable } from '../../../../src/shared/grid/edges';
import { cellsWithin, DIRECTIONS, type Direction, neighbour, rotate } from '../../../../src/shared/grid/hex';
import { CLIFF } from '../../../../src/shared/grid/steps';
import { isInPlay, reshape, unitsOn, type World } from '../../state/world';
import { fall } from '../movement/push';
import { react } from './terrain';

// Changes to the ground. The hero can climb and leap any height, so only a blocked cell could cut off a route.

/** Raises or lowers a cell as far as elevations go. Whoever and whatever is on it may fall. */
export function shiftGround(world: World, cell: number, levels: number): void {
  const shift = shiftOf(world, cell, levels);
  reshape(world, cell, LAYERS.elevation, elevationAt(world.ground.cells, cell) + shift);
  if (-shift < CLIFF) return;
  for (const unit of unitsOn(world, [cell])) fall(world, unit, -shift);
  react(world, cell, 'onFall');
}

/** As much of a change of level as the range of elevations allows. */
export function shiftOf(world: World, cell: number, levels: number): number {
  const elevation = elevationAt(world.ground.cells, cell);
  return Math.min(Math.max(elevation + levels, 0), MAX_DIGIT) - elevation;
}

/**
 * Whether a cell may be blocked, by a boulder, a keg, water or lava. It must be empty, and the cells that it
 * leads to must be joined to each other round it. Then blocking it cannot cut off any route.
 */
export function canBlock(world: World, cell: number): boolean {
  const { cells } = world.ground;
  const { walkable, feature } = terrainAt(cells, cell);
  if (!walkable || feature || world.occupants.has(cell) || !isInPlay(world, cell)) return false;
  // What lies beyond unexplored ground or a shut door cannot be judged from here.
  if (cellsWithin(cells, cell, 1).some((near) => !isKnown(cells, near) || isShutDoor(cells, near)))
    return false;
  const isOpen = (way: Direction): boolean => isCrossable(edgeAt(cells, cell, way));
  const joinsNext = (way: Direction): boolean =>
    isOpen(rotate(way, 1)) && isCrossable(edgeAt(cells, neighbour(cells, cell, way), rotate(way, 2)));
  return DIRECTIONS.filter((way) => isOpen(way) && !joinsNext(way)).length <= 1;
}
