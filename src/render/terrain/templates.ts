import { DIRECTIONS, type Direction, rotate, STEP_Q, STEP_R } from '../../shared/grid/hex';
import { COLUMN_SPACING, HEX_ROW_SPACING } from '../../shared/grid/position';
import type { Material } from '../palette';

// The shape of the ground, written once. A template is a small mesh whose heights and colours are weights
// over the three cells that meet at one corner of a cell. The shader draws them, and surface.ts reads them.

/** The share of the cell's own, of its neighbour in direction `corner`, and of the next one clockwise. */
export type Weights = readonly [own: number, first: number, second: number];

export interface TemplateVertex {
  /** From the cell's centre, in world units. */
  readonly x: number;
  readonly z: number;
  /** Above the weighted height. */
  readonly lift: number;
  readonly corner: Direction;
  readonly height: Weights;
  readonly colour: Weights;
  readonly material: Material;
}

export interface Template {
  readonly vertices: readonly TemplateVertex[];
  /** Three vertex numbers each, anticlockwise from outside. */
  readonly triangles: readonly number[];
}

/** One of a corner's three cells, as a place in its weights. */
export type Slot = 0 | 1 | 2;

export const CAP_SHARE = 0.75;
export const OWN: Weights = [1, 0, 0];
const TERRACE_STEPS = 5;
const RISERS = 3;

/** From a cell's centre to each neighbour's. */
export const STEP_X = DIRECTIONS.map((way) => (STEP_Q[way] + STEP_R[way] / 2) * COLUMN_SPACING);
export const STEP_Z = DIRECTIONS.map((way) => STEP_R[way] * HEX_ROW_SPACING);

function blend(from: Slot, to: Slot, share: number): Weights {
  const weights: [number, number, number] = [0, 0, 0];
  weights[from] += 1 - share;
  weights[to] += share;
  return weights;
}

/** A point in the triangle between three caps. Its colour's weights are also its place there. */
function cornerVertex(
  corner: Direction,
  colour: Weights,
  height: Weights,
  material: Material,
): TemplateVertex {
  const next = rotate(corner, 1);
  const first = CAP_SHARE / 3 + (1 - CAP_SHARE) * colour[1];
  const second = CAP_SHARE / 3 + (1 - CAP_SHARE) * colour[2];
  const x = first * STEP_X[corner] + second * STEP_X[next];
  const z = first * STEP_Z[corner] + second * STEP_Z[next];
  return { x, z, lift: 0, corner, height, colour, material };
}

function pointBetween(
  corner: Direction,
  from: Slot,
  to: Slot,
  share: number,
  material: Material,
): TemplateVertex {
  return cornerVertex(corner, blend(from, to, share), blend(from, to, share), material);
}

/** The points from one cap to another: its two ends, or five equal steps of which the odd ones rise a third. */
function profile(
  corner: Direction,
  from: Slot,
  to: Slot,
  terraced: boolean,
  material: Material,
): TemplateVertex[] {
  if (!terraced) return [0, 1].map((share) => pointBetween(corner, from, to, share, material));
  return Array.from({ length: TERRACE_STEPS + 1 }, (_, step) => {
    const risen = Math.ceil(step / 2) / RISERS;
    return cornerVertex(corner, blend(from, to, step / TERRACE_STEPS), blend(from, to, risen), material);
  });
}

export function meshOf(faces: readonly (readonly TemplateVertex[])[]): Template {
  const vertices = [...new Set(faces.flat())];
  const triangles = faces.flatMap((face) =>
    face.slice(2).flatMap((last, index) => [face[0], face[index + 1], last]),
  );
  return { vertices, triangles: triangles.map((vertex) => vertices.indexOf(vertex)) };
}

/** The faces between two profiles, of which `left` is on the left as one walks along them. */
export function strip(left: readonly TemplateVertex[], right: readonly TemplateVertex[]): TemplateVertex[][] {
  return left.slice(1).map((_, step) => [left[step], right[step], right[step + 1], left[step + 1]]);
}

/** A vertex in the middle lets light and shade vary across the cap, for two more triangles. */
export function capTemplate(material: Material, hasMiddle: boolean): Template {
  const rim = DIRECTIONS.map((corner) => cornerVertex(corner, OWN, OWN, material));
  if (!hasMiddle) return meshOf([rim.toReversed()]);
  const centre = { ...rim[0], x: 0, z: 0 };
  return meshOf(DIRECTIONS.map((corner) => [centre, rim[rotate(corner, 1)], rim[corner]]));
}

/** A bridge's left and right sides, walking away from the cell. */
export function bridgeSides(way: Direction, terraced: boolean, material: Material): TemplateVertex[][] {
  return [profile(rotate(way, -1), 0, 2, terraced, material), profile(way, 0, 1, terraced, material)];
}

export function bridgeTemplate(way: Direction, terraced: boolean, material: Material): Template {
  const [left, right] = bridgeSides(way, terraced, material);
  return meshOf(strip(left, right));
}

/** The same piece when caps fill their hexes: a bridge is then a sheer face, and a corner a seam of no area. */
export function squeezed({ vertices, triangles }: Template): Template {
  const atCorner = (vertex: TemplateVertex): TemplateVertex => {
    const { x, z } = cornerVertex(vertex.corner, OWN, OWN, vertex.material);
    return { ...vertex, x: x / CAP_SHARE, z: z / CAP_SHARE };
  };
  return { vertices: vertices.map(atCorner), triangles };
}

export function plainCorner(corner: Direction, material: Material): Template {
  return meshOf([([0, 2, 1] as const).map((slot) => pointBetween(corner, slot, slot, 0, material))]);
}

function fan(points: readonly TemplateVertex[], hub: TemplateVertex): TemplateVertex[][] {
  return points.slice(1).map((point, step) => [points[step], hub, point]);
}

// Where terraces converge on a cliff's edge, a face of no area joins that point to the edge's ends.
// The rasteriser rounds the point off the edge, and without that face single pixels would show through.

/** A corner where two slopes leave `apex`. They meet a flat, or with `cliff` one rises and the other falls. */
export function twoSlopes(corner: Direction, apex: Slot, cliff: boolean, material: Material): Template {
  const [leftEnd, rightEnd] = [(apex + 1) % 3, (apex + 2) % 3] as Slot[];
  const left = profile(corner, apex, leftEnd, true, material);
  const right = profile(corner, apex, rightEnd, true, material);
  if (!cliff) return meshOf([[left[0], right[1], left[1]], ...strip(left.slice(1), right.slice(1))]);
  const hub = pointBetween(corner, leftEnd, rightEnd, 1 / 2, material);
  const seam = [left[TERRACE_STEPS], hub, right[TERRACE_STEPS]];
  return meshOf([...fan(left, hub), ...fan(right.toReversed(), hub), seam]);
}

/** A corner with one slope, from `far` to `near`. The third cell is `levels` above or below `far`, and closer to `near`. */
export function oneSlope(
  corner: Direction,
  far: Slot,
  near: Slot,
  levels: number,
  material: Material,
): Template {
  const third = (3 - far - near) as Slot;
  const terraces = profile(corner, far, near, true, material);
  const top = pointBetween(corner, third, third, 0, material);
  const hub = pointBetween(corner, far, third, 1 / levels, material);
  const faces = levels > 1 ? [...fan([...terraces, top], hub), [terraces[0], top, hub]] : fan(terraces, top);
  return meshOf(near === (far + 1) % 3 ? faces : faces.map((face) => face.toReversed()));
}
