import { yawOf } from '../../animation/pose';
import { scatter } from '../../animation/scatter';
import type { Direction } from '../../shared/grid/hex';
import type { Material } from '../palette';
import { wayToward } from './surface';
import { meshOf, OWN, type Template, type TemplateVertex } from './templates';

// The few solids from which every prop is modelled. A prop faces north until it is turned.

export type Place = readonly [x: number, lift: number, z: number];
export type Face = readonly TemplateVertex[];

export function propVertex([x, lift, z]: Place, material: Material): TemplateVertex {
  return { x, z, lift, corner: 0, height: OWN, colour: OWN, material };
}

/** Sides and a top over a ring of points that runs anticlockwise from above. Nobody sees the underside. */
function solid(foot: readonly Place[], head: readonly Place[], material: Material): Face[] {
  const below = foot.map((place) => propVertex(place, material));
  const above = head.map((place) => propVertex(place, material));
  const sides = below.map((_, side) => {
    const next = (side + 1) % below.length;
    return head.length === 1
      ? [below[side], below[next], above[0]]
      : [below[side], below[next], above[next], above[side]];
  });
  return head.length === 1 ? sides : [...sides, above];
}

export function ring([x, lift, z]: Place, radius: number, sides: number): Place[] {
  return Array.from({ length: sides }, (_, side) => {
    const angle = (2 * Math.PI * side) / sides;
    return [x + radius * Math.sin(angle), lift, z + radius * Math.cos(angle)];
  });
}

/** Points on a circle of radius 1, spaced a little unevenly. */
export function roughRing(variant: number, count: number): (readonly [x: number, z: number])[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = ((index + scatter(variant, index) * 0.7) / count) * 2 * Math.PI + variant;
    return [Math.sin(angle), Math.cos(angle)];
  });
}

/** `at` is the middle of the underside. */
export function box([x, lift, z]: Place, [width, height, depth]: Place, material: Material): Face[] {
  const [west, east, north, south] = [x - width / 2, x + width / 2, z - depth / 2, z + depth / 2];
  const outline = (y: number): Place[] => [
    [west, y, south],
    [east, y, south],
    [east, y, north],
    [west, y, north],
  ];
  return solid(outline(lift), outline(lift + height), material);
}

/** A prism whose radius runs from the first to the second. */
export function column(
  at: Place,
  radii: readonly [number, number],
  height: number,
  material: Material,
  sides = 6,
): Face[] {
  return solid(ring(at, radii[0], sides), ring([at[0], at[1] + height, at[2]], radii[1], sides), material);
}

export function spike(at: Place, radius: number, tip: Place, material: Material, sides = 4): Face[] {
  return solid(ring(at, radius, sides), [tip], material);
}

/** The finished template, turned to face a direction. */
export function turned(faces: readonly Face[], way: Direction): Template {
  const [sine, cosine] = [Math.sin(yawOf(way)), Math.cos(yawOf(way))];
  const { vertices, triangles } = meshOf(faces);
  const moved = vertices.map((vertex) => {
    const x = vertex.x * cosine - vertex.z * sine;
    const z = vertex.x * sine + vertex.z * cosine;
    // Light and fog blend toward the corner that the vertex is nearest, which lies 30° past a direction.
    return {
      ...vertex,
      x,
      z,
      corner: wayToward(x * Math.cos(Math.PI / 6) + z / 2, z * Math.cos(Math.PI / 6) - x / 2),
    };
  });
  return { vertices: moved, triangles };
}
