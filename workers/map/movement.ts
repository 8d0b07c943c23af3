import { type Cells, LAYERS, layerOf } from '../../src/shared/cells';
import { NO_CELL } from '../../src/shared/grid';
import { type Direction, neighbour } from '../../src/shared/hex';
import { Terrain, terrainBits } from '../../src/shared/terrain';
import { CLOSED } from '../search/edge-table';

export { CLOSED };

const ROAD_COST = 1;
const FLAT_COST = 5;
export const SLOPE_COST = 10;

/** The cost of a step between neighbours, up to 31, from their two words. */
export type StepRule = (from: number, to: number, direction: number) => number;

const WALKABLE_TERRAINS = terrainBits('walkable');

export function isWalkableWord(word: number): boolean {
  return ((WALKABLE_TERRAINS >> layerOf(word, LAYERS.terrain)) & 1) === 1;
}

/** On squares a path stays on land or stays in water, as the Moving AI format has it. */
export function areJoinedOnSquares(from: number, to: number): boolean {
  if (isWalkableWord(from)) return isWalkableWord(to);
  return layerOf(from, LAYERS.terrain) === Terrain.water && layerOf(to, LAYERS.terrain) === Terrain.water;
}

/**
 * The movement rule, as far as the ground decides it. Units, speed and turns are the search's part.
 * A mover that can scale cliffs gives what one costs it.
 */
export function groundCost(from: number, to: number, direction: number, cliffCost = CLOSED): number {
  if (!isWalkableWord(from) || !isWalkableWord(to)) return CLOSED;
  const rise = Math.abs(layerOf(to, LAYERS.elevation) - layerOf(from, LAYERS.elevation));
  if (rise > 1 && cliffCost === CLOSED) return CLOSED;
  // A road is a gate in a parapet even on a cliff, or lowering the ground could wall someone in.
  if ((layerOf(from, LAYERS.roads) >> direction) & 1) return rise <= 1 ? ROAD_COST : cliffCost;
  if (layerOf(from, LAYERS.walled) !== layerOf(to, LAYERS.walled)) return CLOSED;
  const climb = rise === 1 ? SLOPE_COST : cliffCost;
  return (rise === 0 ? FLAT_COST : climb) + layerOf(to, LAYERS.clutter);
}

export function stepCost(cells: Cells, from: number, direction: Direction): number {
  const to = neighbour(cells, from, direction);
  return to === NO_CELL ? CLOSED : groundCost(cells.words[from], cells.words[to], direction);
}
