import { type Cells, isRoadOut, LAYERS, layerOf } from '../../src/shared/grid/cells';
import { NO_CELL } from '../../src/shared/grid/grid';
import { type Direction, neighbour } from '../../src/shared/grid/hex';
import { CLIFF, FLAT_COST, isBlockedByParapet, ROAD_COST, SLOPE_COST } from '../../src/shared/grid/steps';
import { terrainFlags } from '../../src/shared/grid/terrain-table';
import { CLOSED } from '../search/edge-table';

/** The cost of a step between neighbours, up to 31, from their two words. */
export type StepRule = (from: number, to: number, direction: number) => number;

const WALKABLE = terrainFlags('walkable');

export function isWalkableWord(word: number): boolean {
  return WALKABLE[layerOf(word, LAYERS.terrain)] === 1;
}

/** The cost of a step, or CLOSED, whoever stands where. A mover that can scale cliffs passes what one costs it. */
export function groundCost(from: number, to: number, direction: number, cliffCost = CLOSED): number {
  if (!isWalkableWord(from) || !isWalkableWord(to)) return CLOSED;
  const rise = Math.abs(layerOf(to, LAYERS.elevation) - layerOf(from, LAYERS.elevation));
  if (rise >= CLIFF && cliffCost === CLOSED) return CLOSED;
  if (isRoadOut(from, direction)) return rise < CLIFF ? ROAD_COST : cliffCost;
  if (isBlockedByParapet(from, to, direction)) return CLOSED;
  const climb = rise < CLIFF ? SLOPE_COST : cliffCost;
  return (rise === 0 ? FLAT_COST : climb) + layerOf(to, LAYERS.clutter);
}

export function stepCost(cells: Cells, from: number, direction: Direction): number {
  const to = neighbour(cells, from, direction);
  return to === NO_CELL ? CLOSED : groundCost(cells.words[from], cells.words[to], direction);
}
