import { scatter } from '../../animation/scatter';
import { Material } from '../palette';
import { box, column, type Face, propVertex, ring, roughRing, spike } from './solids';

// The models of ground that moves. Some vary with a number from 0 to 5.

/** Just above the cap. */
const INLAY_LIFT = 0.25;

export function boulder(): Face[] {
  return [
    ...column([0, 0, 0], [3, 5.4], 2.8, Material.iron, 7),
    ...column([0, 2.8, 0], [5.4, 5.2], 3.4, Material.rubble, 7),
    ...column([0, 6.2, 0], [5.2, 2.6], 2.8, Material.rubble, 7),
  ];
}

export function keg(): Face[] {
  return [
    ...column([0, 0, 0], [3.2, 4], 3, Material.wood, 8),
    ...column([0, 3, 0], [4.15, 4.15], 2.2, Material.ember, 8),
    ...column([0, 5.2, 0], [4, 3.2], 3, Material.wood, 8),
    ...column([0, 8.2, 0], [3.3, 3.3], 0.4, Material.iron, 8),
    ...box([0, 8.6, 0], [0.6, 2, 0.6], Material.wood),
  ];
}

export function litKeg(): Face[] {
  return [...keg(), ...spike([0, 9.6, 0], 2.2, [0, 16, 0], Material.flame, 5)];
}

/** Splits that run out from the middle of the cap. */
function splits(variant: number, count: number, width: number, material: Material): Face[] {
  return roughRing(variant, count).map(([x, z], index) => {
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

export function brittle(variant: number): Face[] {
  return splits(variant, 3, 0.3, Material.iron);
}

export function cracked(variant: number): Face[] {
  return splits(variant, 5, 0.45, Material.iron);
}

export function seam(variant: number): Face[] {
  return splits(variant, 5, 1.1, Material.flame);
}

/** Flames round the cap's edge, so that a figure among them shows. */
export function fire(variant: number): Face[] {
  return roughRing(variant, 3).flatMap(([x, z], index) =>
    spike([4 * x, 0, 4 * z], 2.1, [3.2 * x, 6 + 1.5 * index, 3.2 * z], Material.flame),
  );
}

export function puddles(variant: number): Face[] {
  return roughRing(variant, 3).map(([x, z], index) => {
    const rim = ring([3.6 * x, INLAY_LIFT, 3.6 * z], 2 + scatter(index, variant), 7);
    return rim.map((place) => propVertex(place, Material.water));
  });
}
