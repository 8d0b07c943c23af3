import { scatter } from '../../animation/scatter';
import { Material } from '../palette';
import { around } from './props';
import { box, column, type Face, propVertex, ring, spike, turned } from './solids';
import type { Template } from './templates';

// The models of ground that moves. Each varies with a number from 0 to 5.

/** Just above the cap. */
const INLAY_LIFT = 0.25;

export function boulder(variant: number): Template {
  return turned(
    [
      ...column([0, 0, 0], [3, 5.4], 2.8, Material.iron, 7),
      ...column([0, 2.8, 0], [5.4, 5.2], 3.4, Material.rubble, 7),
      ...column([0, 6.2, 0], [5.2, 2.6], 2.8, Material.rubble, 7),
    ],
    variant * 37,
  );
}

function barrel(): Face[] {
  return [
    ...column([0, 0, 0], [3.2, 4], 3, Material.wood, 8),
    ...column([0, 3, 0], [4.15, 4.15], 2.2, Material.ember, 8),
    ...column([0, 5.2, 0], [4, 3.2], 3, Material.wood, 8),
    ...column([0, 8.2, 0], [3.3, 3.3], 0.4, Material.iron, 8),
    ...box([0, 8.6, 0], [0.6, 2, 0.6], Material.wood),
  ];
}

export function keg(variant: number): Template {
  return turned(barrel(), variant * 20);
}

export function litKeg(variant: number): Template {
  return turned([...barrel(), ...spike([0, 9.6, 0], 2.2, [0, 16, 0], Material.flame, 5)], variant * 20);
}

/** Splits that run out from the middle of the cap. */
function splits(variant: number, count: number, width: number, material: Material): Face[] {
  return Array.from({ length: count }, (_, index) => {
    const [x, , z] = around(variant, index, count, 1);
    const reach = 5.4 + 1.4 * scatter(index, variant);
    const places = [
      [-x, -z],
      [x * 2 - z * width, z * 2 + x * width],
      [x * reach, z * reach],
      [x * 2 + z * width, z * 2 - x * width],
    ];
    return places.map(([east, south]) => propVertex([east, INLAY_LIFT, south], material));
  });
}

export function brittle(variant: number): Template {
  return turned(splits(variant, 3, 0.3, Material.iron), 0);
}

export function cracked(variant: number): Template {
  return turned(splits(variant, 5, 0.45, Material.iron), 0);
}

export function seam(variant: number): Template {
  return turned(splits(variant, 5, 1.1, Material.flame), 0);
}

/** Flames round the cap's edge, so that a figure among them shows. */
export function fire(variant: number): Template {
  const tongues = Array.from({ length: 3 }, (_, index) => {
    const [x, , z] = around(variant, index, 3, 4);
    return spike([x, 0, z], 2.1, [x * 0.8, 6 + 1.5 * index, z * 0.8], Material.flame);
  });
  return turned(tongues.flat(), 0);
}

export function puddles(variant: number): Template {
  const pools = Array.from({ length: 3 }, (_, index) => {
    const [x, , z] = around(variant, index, 3, 3.6);
    return ring([x, INLAY_LIFT, z], 2 + scatter(index, variant), 7).map((place) =>
      propVertex(place, Material.water),
    );
  });
  return turned(pools, 0);
}
