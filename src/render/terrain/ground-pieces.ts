import { DIRECTIONS, type Direction, neighbour, rotate } from '../../shared/hex';
import { Material } from '../palette';
import { LEVEL, type Relief } from './relief';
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

function capOf(relief: Relief, cell: number): Template {
  if (relief.isWall(cell)) return WALL_CAP;
  return relief.detail === 'fine' ? FINE_CAP : COARSE_CAP;
}

export function bridgeOf(relief: Relief, cell: number, way: Direction): Template {
  const other = neighbour(relief.cells, cell, way);
  const walled = relief.isWall(cell) || relief.isWall(other);
  return BRIDGES[Number(walled)][Number(relief.isSlope(cell, other))][way];
}

/** The corner between the neighbours in direction `corner` and in the next one clockwise. */
export function cornerOf(relief: Relief, cell: number, corner: Direction): Template {
  const first = neighbour(relief.cells, cell, corner);
  const second = neighbour(relief.cells, cell, rotate(corner, 1));
  const facing = Number(relief.isWall(cell) || relief.isWall(first) || relief.isWall(second));
  const shape = cornerShape(relief, cell, first, second);
  const key = (shapeNumber(shape) * FACINGS.length + facing) * DIRECTIONS.length + corner;
  let template = corners.get(key);
  if (!template) {
    template = cornerTemplate(corner, shape, FACINGS[facing]);
    corners.set(key, template);
  }
  return template;
}

function cornerShape(relief: Relief, own: number, first: number, second: number): CornerShape {
  const facingOwn = relief.isSlope(first, second);
  const facingFirst = relief.isSlope(own, second);
  const facingSecond = relief.isSlope(own, first);
  if (!facingOwn && !facingFirst && !facingSecond) return PLAIN;

  const slopeFacing = [facingOwn, facingFirst, facingSecond];
  const heights = [relief.heightOf(own), relief.heightOf(first), relief.heightOf(second)];
  const slopes = slopeFacing.filter(Boolean).length;
  const odd = slopeFacing.indexOf(slopes === 1) as Slot;
  const [left, right] = [(odd + 1) % 3, (odd + 2) % 3] as Slot[];
  if (slopes === 2) return { kind: 'twoSlopes', apex: odd, cliff: heights[left] !== heights[right] };

  const drop = (slot: Slot): number => Math.abs(heights[slot] - heights[odd]);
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
export function addGround(relief: Relief, cell: number, add: (template: Template) => void): void {
  if (relief.detail === 'coarse') {
    addPrism(relief, cell, add);
    return;
  }
  add(capOf(relief, cell));
  for (const way of DIRECTIONS) {
    if (!owns(relief, cell, way)) continue;
    add(bridgeOf(relief, cell, way));
    if (owns(relief, cell, rotate(way, 1))) add(cornerOf(relief, cell, way));
  }
}

/** With the caps filling their hexes, a bridge or corner is needed only between different heights. */
function addPrism(relief: Relief, cell: number, add: (template: Template) => void): void {
  const own = relief.heightOf(cell);
  const heightToward = (way: Direction): number => relief.heightOf(neighbour(relief.cells, cell, way));
  add(prismPiece(capOf(relief, cell)));
  for (const way of DIRECTIONS) {
    const first = owns(relief, cell, way) ? heightToward(way) : own;
    if (first === own) continue;
    add(prismPiece(bridgeOf(relief, cell, way)));
    const second = owns(relief, cell, rotate(way, 1)) ? heightToward(rotate(way, 1)) : own;
    if (second !== own && second !== first) add(prismPiece(cornerOf(relief, cell, way)));
  }
}

function prismPiece(template: Template): Template {
  const piece = prismPieces.get(template) ?? squeezed(template);
  prismPieces.set(template, piece);
  return piece;
}

function owns(relief: Relief, cell: number, way: Direction): boolean {
  const other = neighbour(relief.cells, cell, way);
  return other > cell || relief.isVoid(other);
}
