import { NO_CELL } from '../../shared/grid/grid';
import { type Direction, nearestDirection, neighbour, rotate } from '../../shared/grid/hex';
import { COLUMN_SPACING, cellAtPosition, centreX, centreZ } from '../../shared/grid/position';
import { bridgeOf, cornerOf } from './ground-pieces';
import type { HeightField } from './height-field';
import { CAP_SHARE, STEP_X, STEP_Z, type Template, type TemplateVertex } from './templates';

const TOLERANCE = 1e-6;

/** The way from a cell's centre toward an offset from it. */
export function wayToward(x: number, z: number): Direction {
  return nearestDirection((Math.atan2(x, -z) * 180) / Math.PI);
}

/** The height of the drawn ground at a point of the plan, terraces and cliffs included. */
export function surfaceHeight(heights: HeightField, worldX: number, worldZ: number): number {
  const cell = cellAtPosition(heights.cells, worldX, worldZ);
  if (heights.detail !== 'fine' || cell === NO_CELL) return heights.heightOf(cell);
  const x = worldX - centreX(heights.cells, cell);
  const z = worldZ - centreZ(heights.cells, cell);
  const way = wayToward(x, z);
  const shareOfWay = (x * STEP_X[way] + z * STEP_Z[way]) / COLUMN_SPACING ** 2;
  if (shareOfWay <= CAP_SHARE / 2) return heights.heightOf(cell);
  return (
    heightWithin(heights, cell, bridgeOf(heights, cell, way), x, z) ??
    heightWithin(heights, cell, cornerOf(heights, cell, way), x, z) ??
    heightWithin(heights, cell, cornerOf(heights, cell, rotate(way, -1)), x, z) ??
    heights.heightOf(cell)
  );
}

export function vertexHeight(heights: HeightField, cell: number, vertex: TemplateVertex): number {
  const { corner, height, lift } = vertex;
  const first = heights.heightOf(neighbour(heights.cells, cell, corner));
  const second = heights.heightOf(neighbour(heights.cells, cell, rotate(corner, 1)));
  return height[0] * heights.heightOf(cell) + height[1] * first + height[2] * second + lift;
}

function heightWithin(
  heights: HeightField,
  cell: number,
  template: Template,
  x: number,
  z: number,
): number | null {
  const { vertices, triangles } = template;
  for (let at = 0; at < triangles.length; at += 3) {
    const a = vertices[triangles[at]];
    const b = vertices[triangles[at + 1]];
    const c = vertices[triangles[at + 2]];
    const area = (b.z - a.z) * (c.x - a.x) - (b.x - a.x) * (c.z - a.z);
    if (area < TOLERANCE) continue;
    const shareB = ((z - a.z) * (c.x - a.x) - (x - a.x) * (c.z - a.z)) / area;
    const shareC = ((b.z - a.z) * (x - a.x) - (b.x - a.x) * (z - a.z)) / area;
    const shareA = 1 - shareB - shareC;
    if (Math.min(shareA, shareB, shareC) < -TOLERANCE) continue;
    return (
      shareA * vertexHeight(heights, cell, a) +
      shareB * vertexHeight(heights, cell, b) +
      shareC * vertexHeight(heights, cell, c)
    );
  }
  return null;
}
