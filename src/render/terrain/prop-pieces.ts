import { scatter } from '../../animation/scatter';
import { TERRAINS } from '../../shared/content/terrain';
import type { PropName } from '../../shared/content/terrain-row';
import { clutterAt, hasRoad, isWalkable, isWalled, terrainAt, withRoad } from '../../shared/grid/cells';
import { DIRECTIONS, type Direction, neighbour, opposite, rotate } from '../../shared/grid/hex';
import { isBlockedByParapet } from '../../shared/grid/steps';
import { once } from '../once';
import { door } from './doors';
import { edgeWall } from './edge-walls';
import * as moving from './ground-props';
import type { HeightField } from './height-field';
import { ornament } from './ornaments';
import * as props from './props';
import { type Face, turned } from './solids';
import type { Template } from './templates';

// Picks the props that stand on a cell.

const ORNAMENT_SHARE = 0.3;
const TORCH_SHARE = 0.3;
/** From the first viewpoint, the southern walls are in front. */
const TORCH_WALLS: readonly Direction[] = [0, 5, 1, 4];
/** Each prop that a terrain's row names, doors aside, has a model of that name. */
const MODELS = { ...props, ...moving };
const FACE_THE_VIEWER: readonly PropName[] = ['stairsUp', 'stairsDown', 'shrine', 'cache', 'vault'];

/** A model's template. It faces one way, which is also its variant. */
function facing<Details extends unknown[]>(
  model: (variant: number, ...details: Details) => Face[],
  way: Direction,
  ...details: Details
): Template {
  return once(turned, once(model, way, ...details), way);
}

/** The wall on which a floor cell has a torch, if it has one. */
export function torchWall(heights: HeightField, cell: number): Direction | undefined {
  if (!terrainAt(heights.cells, cell).isBareFloor || scatter(cell, 1) > TORCH_SHARE) return undefined;
  return TORCH_WALLS.find((way) => {
    const wall = neighbour(heights.cells, cell, way);
    return heights.isWall(wall) || (heights.isThinWall(wall) && !heights.isInFrontOfGround(wall));
  });
}

export function addProps(heights: HeightField, cell: number, add: (template: Template) => void): void {
  if (heights.isWall(cell)) {
    if (hasOrnament(heights, cell)) add(facing(ornament, anyWay(cell), heights.region));
    return;
  }
  const { cells } = heights;
  for (const name of terrainAt(cells, cell).layers) {
    const { prop } = TERRAINS[name];
    if (prop) add(furniture(prop, heights, cell));
  }
  for (const way of heights.isTorchlit ? DIRECTIONS : []) {
    const wall = neighbour(cells, cell, way);
    if (!heights.isThinWall(wall)) continue;
    const kind = heights.isInFrontOfGround(wall) ? 'kerb' : 'tall';
    add(facing(edgeWall, way, heights.region, kind, terrainAt(cells, cell).material === 'chasm'));
  }
  if (!isWalkable(cells, cell)) return;

  for (const way of DIRECTIONS) addEdge(heights, cell, way, add);
  if (heights.detail !== 'fine') return;
  const clutter = clutterAt(cells, cell);
  if (clutter > 0) add(facing(props.rubble, anyWay(cell), clutter));
  const torch = torchWall(heights, cell);
  if (torch !== undefined) add(facing(props.torch, torch));
}

function hasOrnament(heights: HeightField, wall: number): boolean {
  return heights.detail === 'fine' && scatter(wall, 2) < ORNAMENT_SHARE && !heights.isInFrontOfGround(wall);
}

function addEdge(
  heights: HeightField,
  cell: number,
  way: Direction,
  add: (template: Template) => void,
): void {
  const { cells } = heights;
  const other = neighbour(cells, cell, way);
  const road = hasRoad(cells, cell, way);
  if (road) add(facing(props.roadArm, way));
  if (!isWalkable(cells, other)) return;
  if (road && other > cell && !heights.isVoid(other))
    add(once(props.roadBridge, way, heights.isSlope(cell, other)));
  // A gate is drawn where a parapet would block the step but for the road.
  if (!isBlockedByParapet(withRoad(cells.words[cell], way, false), cells.words[other], way)) return;
  // A parapet stands on the higher side.
  const rise = heights.heightOf(cell) - heights.heightOf(other);
  if (rise > 0 || (rise === 0 && isWalled(cells, cell))) add(facing(props.parapet, way, road));
}

function anyWay(cell: number): Direction {
  return Math.floor(scatter(cell) * DIRECTIONS.length) as Direction;
}

function furniture(prop: PropName, heights: HeightField, cell: number): Template {
  if (prop === 'door' || prop === 'shutDoor')
    return facing(door, alongPassage(heights, cell), heights.region, prop === 'shutDoor');
  const way = FACE_THE_VIEWER.includes(prop) ? rotate(heights.turns, -(cell % 2)) : anyWay(cell);
  return facing<[]>(MODELS[prop], way);
}

/** Along the axis that is most open. */
function alongPassage(heights: HeightField, cell: number): Direction {
  const openness = (way: Direction): number =>
    Number(heights.isOpen(neighbour(heights.cells, cell, way))) +
    Number(heights.isOpen(neighbour(heights.cells, cell, opposite(way))));
  return DIRECTIONS.reduce((best, way) => (openness(way) > openness(best) ? way : best));
}
