import { edgeAt } from '../../shared/grid/edges';
import { DIRECTIONS, type Direction, degreesOf } from '../../shared/grid/hex';
import { INNER_RADIUS } from '../../shared/grid/position';
import { Material } from '../palette';
import type { HeightField } from './height-field';
import { type Face, propVertex, turned } from './solids';
import { CAP_SHARE, type Template } from './templates';

// A rim lies flat on the upper cap, so it shows from every side, even where the drop faces away.

const CAP_REACH = INNER_RADIUS * CAP_SHARE;
const LIFT = 0.25;

/** A band along the northern edge, between two distances from the cell's middle. It is mitred to meet the next. */
function band(near: number, far: number, material: Material): Face {
  const end = (side: number, reach: number): Face[number] =>
    propVertex([(side * reach) / Math.sqrt(3), LIFT, -reach], material);
  return [end(-1, far), end(-1, near), end(1, near), end(1, far)];
}

const RIMS = DIRECTIONS.map((way) =>
  turned([band(CAP_REACH - 0.5, CAP_REACH + 0.2, Material.rim)], degreesOf(way)),
);

/** The rim on one edge of a walkable cell, if a body could fall off there. */
export function rimOf({ cells }: HeightField, cell: number, way: Direction): Template | undefined {
  const edge = edgeAt(cells, cell, way);
  return edge === 'drop' || edge === 'pit' ? RIMS[way] : undefined;
}
