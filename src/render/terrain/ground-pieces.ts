import { DIRECTIONS, type Direction, neighbour, rotate } from '../../shared/grid/hex';
import { Material } from '../palette';
import { type HeightField, LEVEL } from './height-field';
import {
  bridgeTemplate,
  type CornerShape,
  capTemplate,
  cornerTemplate,
  type Slot,
  squeezed,
  type Template,
} from './templates';

// Picks the template that fits each cap, bridge and corner. Each template is built once, on first use.

const FACINGS = [Material.ground, Material.wall];
const WALL_CAP = capTemplate(Material.wall, false);
const FINE_CAP = capTemplate(Material.cap, true);
const COARSE_CAP = capTemplate(Material.cap, false);
const BRIDGES = FACINGS.map((material) =>
  [false, true].map((terraced) => DIRECTIONS.map((way) => bridgeTemplate(way, terraced, material))),
);
const PLAIN: CornerShape = { kind: 'plain' };
const corners = new Map<number, Template>();
const prismPieces = new Map<Template, Template>();

function capOf(heights: HeightField, cell: number): Template {
  if (heights.isWall(cell)) return WALL_CAP;
  return heights.detail === 'fine' ? FINE_CAP : COARSE_CAP;
}

export function bridgeOf(heights: HeightField, cell: number, way: Direction): Template {
  const other = neighbour(heights.cells, cell, way);
  const walled = heights.isWall(cell) || heights.isWall(other);
  return BRIDGES[Number(walled)][Number(heights.isSlope(cell, other))][way];
}

/** The corner between the neighbours in direction `corner` and in the next one clockwise. */
export function cornerOf(heights: HeightField, cell: number, corner: Direction): Template {
  const first = neighbour(heights.cells, cell, corner);
  const second = neighbour(heights.cells, cell, rotate(corner, 1));
  const facing = Number(heights.isWall(cell) || heights.isWall(first) || heights.isWall(second));
  const shape = cornerShape(heights, cell, first, second);
  const key = (shapeNumber(shape) * FACINGS.length + facing) * DIRECTIONS.length + corner;
  let template = corners.get(key);
  if (!template) {
    template = cornerTemplate(corner, shape, FACINGS[facing]);
    corners.set(key, template);
  }
  return template;
}

function cornerShape(heights: HeightField, own: number, first: number, second: number): CornerShape {
  const facingOwn = heights.isSlope(first, second);
  const facingFirst = heights.isSlope(own, second);
  const facingSecond = heights.isSlope(own, first);
  if (!facingOwn && !facingFirst && !facingSecond) return PLAIN;

  const slopeFacing = [facingOwn, facingFirst, facingSecond];
  const tops = [heights.heightOf(own), heights.heightOf(first), heights.heightOf(second)];
  const slopes = slopeFacing.filter(Boolean).length;
  const odd = slopeFacing.indexOf(slopes === 1) as Slot;
  const [left, right] = [(odd + 1) % 3, (odd + 2) % 3] as Slot[];
  if (slopes === 2) return { kind: 'twoSlopes', apex: odd, cliff: tops[left] !== tops[right] };

  const drop = (slot: Slot): number => Math.abs(tops[slot] - tops[odd]);
  const [far, near] = drop(left) > drop(right) ? [left, right] : [right, left];
  return { kind: 'oneSlope', far, near, levels: Math.max(1, Math.round(drop(far) / LEVEL)) };
}

/** A different number for each shape. */
function shapeNumber(shape: CornerShape): number {
  if (shape.kind === 'plain') return 0;
  if (shape.kind === 'twoSlopes') return 1 + shape.apex * 2 + Number(shape.cliff);
  return shape.levels * 9 + shape.far * 3 + shape.near;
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
  add(prismPiece(capOf(heights, cell)));
  for (const way of DIRECTIONS) {
    const first = owns(heights, cell, way) ? heightToward(way) : own;
    if (first === own) continue;
    add(prismPiece(bridgeOf(heights, cell, way)));
    const second = owns(heights, cell, rotate(way, 1)) ? heightToward(rotate(way, 1)) : own;
    if (second !== own && second !== first) add(prismPiece(cornerOf(heights, cell, way)));
  }
}

function prismPiece(template: Template): Template {
  const piece = prismPieces.get(template) ?? squeezed(template);
  prismPieces.set(template, piece);
  return piece;
}

/** Nobody has the pieces toward a thin wall, which takes their place. */
function owns(heights: HeightField, cell: number, way: Direction): boolean {
  const other = neighbour(heights.cells, cell, way);
  return heights.isVoid(other) ? !heights.isThinWall(other) : other > cell;
}
