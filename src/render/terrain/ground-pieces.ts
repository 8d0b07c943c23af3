import { DIRECTIONS, type Direction, neighbour, rotate } from '../../shared/grid/hex';
import { once } from '../once';
import { Material } from '../palette';
import { type HeightField, LEVEL } from './height-field';
import {
  bridgeTemplate,
  capTemplate,
  oneSlope,
  plainCorner,
  type Slot,
  squeezed,
  type Template,
  twoSlopes,
} from './templates';

// Picks the template that fits each cap, bridge and corner. Each template is built once, on first use.

function capOf(heights: HeightField, cell: number): Template {
  if (heights.isWall(cell)) return once(capTemplate, Material.wall, false);
  return once(capTemplate, Material.cap, heights.detail === 'fine');
}

export function bridgeOf(heights: HeightField, cell: number, way: Direction): Template {
  const other = neighbour(heights.cells, cell, way);
  const material = heights.isWall(cell) || heights.isWall(other) ? Material.wall : Material.ground;
  return once(bridgeTemplate, way, heights.isSlope(cell, other), material);
}

/** The corner between the neighbours in direction `corner` and in the next one clockwise. */
export function cornerOf(heights: HeightField, own: number, corner: Direction): Template {
  const first = neighbour(heights.cells, own, corner);
  const second = neighbour(heights.cells, own, rotate(corner, 1));
  const isWalled = heights.isWall(own) || heights.isWall(first) || heights.isWall(second);
  const material = isWalled ? Material.wall : Material.ground;
  const slopeFacing = [
    heights.isSlope(first, second),
    heights.isSlope(own, second),
    heights.isSlope(own, first),
  ];
  if (!slopeFacing.includes(true)) return once(plainCorner, corner, material);

  const tops = [heights.heightOf(own), heights.heightOf(first), heights.heightOf(second)];
  const slopes = slopeFacing.filter(Boolean).length;
  const odd = slopeFacing.indexOf(slopes === 1) as Slot;
  const [left, right] = [(odd + 1) % 3, (odd + 2) % 3] as Slot[];
  if (slopes === 2) return once(twoSlopes, corner, odd, tops[left] !== tops[right], material);

  const drop = (slot: Slot): number => Math.abs(tops[slot] - tops[odd]);
  const [far, near] = drop(left) > drop(right) ? [left, right] : [right, left];
  return once(oneSlope, corner, far, near, Math.max(1, Math.round(drop(far) / LEVEL)), material);
}

/** A cell's cap, bridges and corners. A shared piece is added only by the lowest-numbered cell that is drawn. */
export function addGround(heights: HeightField, cell: number, add: (template: Template) => void): void {
  if (heights.detail === 'coarse') {
    addPrism(heights, cell, add);
    return;
  }
  add(capOf(heights, cell));
  for (const way of DIRECTIONS) {
    if (!owns(heights, cell, way)) continue;
    add(bridgeOf(heights, cell, way));
    if (owns(heights, cell, rotate(way, 1))) add(cornerOf(heights, cell, way));
  }
}

/** With the caps filling their hexes, a bridge or corner is needed only between different heights. */
function addPrism(heights: HeightField, cell: number, add: (template: Template) => void): void {
  const own = heights.heightOf(cell);
  const heightToward = (way: Direction): number => heights.heightOf(neighbour(heights.cells, cell, way));
  add(once(squeezed, capOf(heights, cell)));
  for (const way of DIRECTIONS) {
    const first = owns(heights, cell, way) ? heightToward(way) : own;
    if (first === own) continue;
    add(once(squeezed, bridgeOf(heights, cell, way)));
    const second = owns(heights, cell, rotate(way, 1)) ? heightToward(rotate(way, 1)) : own;
    if (second !== own && second !== first) add(once(squeezed, cornerOf(heights, cell, way)));
  }
}

/** Nobody has the pieces toward a thin wall, which takes their place. */
function owns(heights: HeightField, cell: number, way: Direction): boolean {
  const other = neighbour(heights.cells, cell, way);
  return heights.isVoid(other) ? !heights.isThinWall(other) : other > cell;
}
