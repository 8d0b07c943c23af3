import { scatter } from '../../animation/scatter';
import type { RegionName } from '../../shared/content/regions';
import { REGION_NAMES } from '../../shared/content/regions';
import { TERRAINS } from '../../shared/content/terrain';
import type { PropName } from '../../shared/content/terrain-row';
import { clutterAt, hasRoad, isWalkable, isWalled, terrainAt, withRoad } from '../../shared/grid/cells';
import { DIRECTIONS, type Direction, neighbour, opposite, rotate } from '../../shared/grid/hex';
import { isBlockedByParapet } from '../../shared/grid/steps';
import { openDoor, shutDoor } from './doors';
import { edgeWall } from './edge-walls';
import * as moving from './ground-props';
import type { HeightField } from './height-field';
import { ornament } from './ornaments';
import * as props from './props';
import type { Template } from './templates';

// Picks the props that stand on a cell.

type Model = (way: Direction) => Template;
type Facing = (heights: HeightField, cell: number) => Direction;

/** Builds each of a model's six templates once, on first use. */
function sixOf(model: Model): Model {
  const built: Template[] = [];
  return (way) => (built[way] ??= model(way));
}

type RegionalModel = (way: Direction, region: RegionName) => Template;

/** The same, for a model that each region has its own kind of. */
function sixInEachRegion(model: RegionalModel): RegionalModel {
  const models = Object.fromEntries(
    REGION_NAMES.map((region) => [region, sixOf((way) => model(way, region))]),
  );
  return (way, region) => models[region](way);
}

const ORNAMENT_SHARE = 0.3;
const TORCH_SHARE = 0.3;
/** From the first viewpoint, the southern walls are in front. */
const TORCH_WALLS: readonly Direction[] = [0, 5, 1, 4];
const RUBBLE = Array.from({ length: 16 }, (_, amount) => sixOf((way) => props.rubble(amount, way)));
const PARAPETS = [false, true].map((gate) => sixOf((way) => props.parapet(way, gate)));
const ROAD_BRIDGES = [false, true].map((terraced) => sixOf((way) => props.roadBridge(way, terraced)));
const ROAD_ARM = sixOf(props.roadArm);
const TORCH = sixOf(props.torch);
const ORNAMENT = sixInEachRegion((way, region) => ornament(region, way));
const EDGE_WALLS = (['tall', 'kerb'] as const).map((kind) => ({
  ground: sixInEachRegion((way, region) => edgeWall(way, region, kind, false)),
  chasm: sixInEachRegion((way, region) => edgeWall(way, region, kind, true)),
}));
/** The props that terrain rows name, and which way each faces. */
const FURNITURE: Readonly<Record<PropName, readonly [RegionalModel, Facing]>> = {
  pillar: [sixOf(props.pillar), scattered],
  door: [sixInEachRegion(openDoor), alongPassage],
  shutDoor: [sixInEachRegion(shutDoor), alongPassage],
  growth: [sixOf(props.growth), scattered],
  stairsUp: [sixOf(props.stairsUp), towardViewer],
  stairsDown: [sixOf(props.stairsDown), towardViewer],
  shrine: [sixOf(props.shrine), towardViewer],
  cache: [sixOf(props.cache), towardViewer],
  vault: [sixOf(props.vault), towardViewer],
  gilding: [sixOf(props.gilding), scattered],
  trophy: [sixOf(props.trophy), towardViewer],
  boulder: [sixOf(moving.boulder), scattered],
  keg: [sixOf(moving.keg), scattered],
  litKeg: [sixOf(moving.litKeg), scattered],
  brittle: [sixOf(moving.brittle), scattered],
  cracked: [sixOf(moving.cracked), scattered],
  seam: [sixOf(moving.seam), scattered],
  fire: [sixOf(moving.fire), scattered],
  puddles: [sixOf(moving.puddles), scattered],
};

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
    if (hasOrnament(heights, cell)) add(ORNAMENT(anyWay(cell), heights.region));
    return;
  }
  const { cells } = heights;
  for (const name of terrainAt(cells, cell).layers) {
    const { prop } = TERRAINS[name];
    if (!prop) continue;
    const [model, facing] = FURNITURE[prop];
    add(model(facing(heights, cell), heights.region));
  }
  for (const way of heights.hasThinWalls ? DIRECTIONS : []) {
    const wall = neighbour(cells, cell, way);
    if (!heights.isThinWall(wall)) continue;
    const { ground, chasm } = EDGE_WALLS[Number(heights.isInFrontOfGround(wall))];
    add((terrainAt(cells, cell).material === 'chasm' ? chasm : ground)(way, heights.region));
  }
  if (!isWalkable(cells, cell)) return;

  for (const way of DIRECTIONS) addEdge(heights, cell, way, add);
  if (heights.detail !== 'fine') return;
  const clutter = clutterAt(cells, cell);
  if (clutter > 0) add(RUBBLE[clutter](anyWay(cell)));
  const torch = torchWall(heights, cell);
  if (torch !== undefined) add(TORCH(torch));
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
  if (road) add(ROAD_ARM(way));
  if (!isWalkable(cells, other)) return;
  if (road && other > cell && !heights.isVoid(other))
    add(ROAD_BRIDGES[Number(heights.isSlope(cell, other))](way));
  // A gate is drawn where a parapet would block the step but for the road.
  if (!isBlockedByParapet(withRoad(cells.words[cell], way, false), cells.words[other], way)) return;
  // A parapet stands on the higher side.
  const rise = heights.heightOf(cell) - heights.heightOf(other);
  if (rise > 0 || (rise === 0 && isWalled(cells, cell))) add(PARAPETS[Number(road)](way));
}

function anyWay(cell: number): Direction {
  return Math.floor(scatter(cell) * DIRECTIONS.length) as Direction;
}

function scattered(_heights: HeightField, cell: number): Direction {
  return anyWay(cell);
}

function towardViewer(heights: HeightField, cell: number): Direction {
  return rotate(heights.turns, -(cell % 2));
}

/** Along the axis that is most open. */
function alongPassage(heights: HeightField, cell: number): Direction {
  const openness = (way: Direction): number =>
    Number(heights.isOpen(neighbour(heights.cells, cell, way))) +
    Number(heights.isOpen(neighbour(heights.cells, cell, opposite(way))));
  return DIRECTIONS.reduce((best, way) => (openness(way) > openness(best) ? way : best));
}
