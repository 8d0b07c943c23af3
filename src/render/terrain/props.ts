import { scatter } from '../../animation/scatter';
import type { Direction } from '../../shared/grid/hex';
import { INNER_RADIUS, OUTER_RADIUS } from '../../shared/grid/position';
import { Material } from '../palette';
import { box, column, type Face, ring, roughRing, spike } from './solids';
import { bridgeSides, CAP_SHARE, meshOf, strip, type Template, type TemplateVertex } from './templates';

// The models of all that stands on the ground. Each faces north, and may vary with a number from 0 to 5.

export const PILLAR_RADIUS = 4.2;
export const PILLAR_HEIGHT = 12;
export const TORCH_REACH = 6.4;
export const FLAME_HEIGHT = 9.5;
const ROAD_WIDTH = 5.4;
const ROAD_LIFT = 0.2;

/** A broken column: low enough to hide nobody, with a pale, snapped top that is never taken for floor. */
export function pillar(): Face[] {
  return [
    ...column([0, 0, 0], [5.8, 5.4], 1.6, Material.wall),
    ...column([0, 1.6, 0], [PILLAR_RADIUS, 3.8], PILLAR_HEIGHT - 4, Material.wall, 8),
    ...spike([0, PILLAR_HEIGHT - 2.4, 0], 3.8, [1.6, PILLAR_HEIGHT + 1, -1], Material.stone, 8),
  ];
}

export function growth(variant: number): Face[] {
  return roughRing(variant, 9).flatMap(([x, z], index) => {
    const [reach, height] = [index % 3 === 0 ? 2 : 5.4, 7 + 6 * scatter(index, variant)];
    const material = index % 2 ? Material.leaf : Material.moss;
    return spike([x * reach, 0, z * reach], 1.9, [x * reach * 1.3, height, z * reach * 1.3], material, 3);
  });
}

/** More and bigger stones for more clutter, kept to the cap's edge so that a figure stands clear of them. */
export function rubble(variant: number, amount: number): Face[] {
  return roughRing(variant, 2 + Math.ceil(amount / 2)).flatMap(([x, z], index) => {
    const size = 0.9 + amount * 0.1 + scatter(index, variant) * 0.8;
    const reach = 3 + 2.4 * scatter(variant + 7, index);
    return column([x * reach, 0, z * reach], [size, size * 0.6], size, Material.rubble, 4 + (index % 2));
  });
}

export function stairsUp(): Face[] {
  const steps = [0, 1, 2, 3].map((step) =>
    box([0, 0, -1.6 - step * 1.5], [8.4, 1.3 + step * 1.5, 1.5], Material.stone),
  );
  const rails = [-1, 1].map((side) => box([side * 4.8, 0, -4], [1.2, 7, 6], Material.wall));
  return [...steps.flat(), ...rails.flat()];
}

/** Steps that sink between two low walls, and darken into black. */
export function stairsDown(): Face[] {
  const shades = [Material.stone, Material.parapet, Material.wall, Material.wallTop, Material.chasm];
  const steps = shades.map((shade, step) => box([0, 0, 4.4 - step * 2.2], [7.6, 0.3, 1.5], shade));
  const walls = [-1, 1].flatMap((side) => [
    ...box([side * 4.6, 0, 0], [1.6, 1.6, 11], Material.wall),
    ...column([side * 4.6, 0, -5], [1.3, 1.1], 4.5, Material.wall),
    ...spike([side * 4.6, 4.5, -5], 1.1, [side * 4.6, 7.5, -5], Material.magic),
  ]);
  return [...box([0, 0, 0], [8, 0.2, 11], Material.chasm), ...steps.flat(), ...walls];
}

/** Three lights round a gold floor, which leave room for the hero to stand between them. */
export function shrine(): Face[] {
  const lights = ring([0, 0, 0], 7, 3).flatMap(([x, , z]) => [
    ...column([x, 0, z], [1.6, 1.1], 3, Material.stone),
    ...column([x, 3.8, z], [0.1, 1.7], 1.8, Material.magic, 4),
    ...spike([x, 5.6, z], 1.7, [x, 8.6, z], Material.magic),
  ]);
  return [...column([0, 0, 0], [7, 6.6], 0.5, Material.gold), ...lights];
}

export function cache(): Face[] {
  const bands = [-2, 2].flatMap((x) => box([x, 0, 0], [1, 4.5, 4.9], Material.gold));
  const lock = box([0, 2, 2.3], [1.2, 1.4, 0.6], Material.gold);
  return [...box([0, 0, 0], [7, 4.2, 4.5], Material.wood), ...bands, ...lock];
}

/** Twice a cache's size, in gold and iron, with a jewel on its lid. */
export function vault(): Face[] {
  const bands = [-3, 3].flatMap((x) => box([x, 1, 0], [1.2, 6.3, 6.4], Material.iron));
  return [
    ...column([0, 0, 0], [7, 6.6], 1, Material.stone),
    ...box([0, 1, 0], [9.6, 4, 6], Material.gold),
    ...box([0, 5, 0], [9.2, 0.5, 5.6], Material.flame),
    ...box([0, 5.5, 0], [9.6, 1.5, 6], Material.gold),
    ...bands,
    ...box([0, 3.4, 3.1], [1.8, 2.6, 0.6], Material.iron),
    ...spike([0, 7, 0], 1.6, [0, 10.5, 0], Material.ember),
  ];
}

/** A gold cup, with a light in it. */
export function trophy(): Face[] {
  return [
    ...column([0, 0, 0], [4.6, 3.6], 1.4, Material.stone),
    ...column([0, 1.4, 0], [2.6, 0.8], 3, Material.gold),
    ...column([0, 4.4, 0], [0.8, 4], 4, Material.gold),
    ...spike([0, 8.4, 0], 2.4, [0, 13, 0], Material.magic),
  ];
}

/** Two spilt coins, at the cap's edge, where they are not taken for a sign. */
export function gilding(variant: number): Face[] {
  const places = roughRing(variant, 9).slice(0, 2);
  return places.flatMap(([x, z]) => column([5 * x, 0, 5 * z], [0.9, 0.9], 0.4, Material.gold));
}

/** A flame on a stand, at the foot of a wall. */
export function torch(): Face[] {
  const z = -TORCH_REACH;
  return [
    ...column([0, 0, z], [0.8, 0.45], FLAME_HEIGHT - 3, Material.iron, 4),
    ...column([0, FLAME_HEIGHT - 3, z], [0.5, 1.9], 1.6, Material.iron, 4),
    ...spike([0, FLAME_HEIGHT - 1.4, z], 1.5, [0, FLAME_HEIGHT + 3, z], Material.flame),
  ];
}

/** Along one edge, with its foot well down so that it meets lower ground too. A gate is the two ends alone. */
export function parapet(_variant: number, gate: boolean): Face[] {
  const post = (side: number): Face[] =>
    column([(side * OUTER_RADIUS) / 2, -6, -INNER_RADIUS], [1.6, 1.6], gate ? 12.5 : 10.6, Material.parapet);
  const wall = [
    ...box([0, -6, -INNER_RADIUS], [OUTER_RADIUS, 9, 1.7], Material.parapet),
    ...box([0, 3, -INNER_RADIUS], [2.6, 1.3, 1.7], Material.parapet),
  ];
  return [...post(-1), ...post(1), ...(gate ? [] : wall)];
}

/** Boards from a cell's centre to the edge of its cap. */
export function roadArm(): Face[] {
  return [1, 3].flatMap((fifths) =>
    box([0, 0, -(fifths * INNER_RADIUS) / 5], [ROAD_WIDTH, 0.5, 2.6], Material.road),
  );
}

/** The middle of a bridge, a little above it. */
export function roadBridge(way: Direction, terraced: boolean): Template {
  const [left, right] = bridgeSides(way, terraced, Material.road);
  const inset = (1 - ROAD_WIDTH / (OUTER_RADIUS * CAP_SHARE)) / 2;
  const narrowed = (side: TemplateVertex[], other: TemplateVertex[]): TemplateVertex[] =>
    side.map((vertex, step) => ({
      ...vertex,
      x: vertex.x + (other[step].x - vertex.x) * inset,
      z: vertex.z + (other[step].z - vertex.z) * inset,
      lift: ROAD_LIFT,
    }));
  return meshOf(strip(narrowed(left, right), narrowed(right, left)));
}
