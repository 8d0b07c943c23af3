import type { RegionName } from '../../shared/content/regions';
import { type Direction, degreesOf } from '../../shared/grid/hex';
import { Material } from '../palette';
import { box, column, type Face, spike, turned } from './solids';
import type { Template } from './templates';

// Each region's doors. An open one is a bare frame, so that whoever stands in it shows. A shut one is
// filled, and bears a glowing seal.

interface DoorModel {
  frame(): Face[];
  leaf(): Face[];
}

const SIDES = [-1, 1];

const DOORS: Readonly<Record<RegionName, DoorModel>> = {
  // Planks with iron bands, under a wooden lintel.
  crypt: {
    frame: () => [
      ...SIDES.flatMap((side) => [
        ...box([side * 6.6, 0, 0], [2.6, 3, 3.4], Material.stone),
        ...box([side * 6.6, 3, 0], [1.9, 11, 2.4], Material.stone),
      ]),
      ...box([0, 14, 0], [16.5, 1.5, 2], Material.wood),
    ],
    leaf: () => [
      ...[-4.2, -1.4, 1.4, 4.2].flatMap((x) => box([x, 0, 0], [2.6, 14, 1.6], Material.wood)),
      ...[2.5, 10.5].flatMap((lift) => box([0, lift, 0], [11.4, 1.2, 2.2], Material.iron)),
    ],
  },
  // Lashed stakes, between two stalagmites.
  caves: {
    frame: () =>
      SIDES.flatMap((side) => [
        ...spike([side * 7, 0, 0], 2.8, [side * 5.6, 17, 0], Material.stone, 5),
        ...spike([side * 7, 0, 2.6], 1.6, [side * 7, 6, 3], Material.fungus, 5),
      ]),
    leaf: () => [
      ...[-4.4, -2.2, 0, 2.2, 4.4].flatMap((x) => [
        ...column([x, 0, 0], [1.2, 1.1], 11, Material.wood, 4),
        ...spike([x, 11, 0], 1.1, [x, 14.5, 0], Material.stone),
      ]),
      ...[2.5, 9.5].flatMap((lift) => box([0, lift, 0], [12, 0.9, 2.6], Material.moss)),
    ],
  },
  // A ribbed shutter, between two brass pistons.
  foundry: {
    frame: () => [
      ...SIDES.flatMap((side) => [
        ...column([side * 6.8, 0, 0], [2, 2], 6, Material.iron),
        ...column([side * 6.8, 6, 0], [1.1, 1.1], 8, Material.gold),
      ]),
      ...box([0, 14, 0], [17, 2, 2.6], Material.iron),
    ],
    leaf: () => [
      ...box([0, 0, 0], [11.6, 14, 1.4], Material.iron),
      ...[0.6, 4, 7.4, 10.8].flatMap((lift) => box([0, lift, 0], [11.6, 2.4, 2.2], Material.stone)),
    ],
  },
};

/** It is thicker than any leaf, so that it shows from both sides and edge on. */
function seal(): Face[] {
  return [
    ...column([0, 3.5, 0], [0.1, 3.4], 3.4, Material.ember, 4),
    ...spike([0, 6.9, 0], 3.4, [0, 10.3, 0], Material.ember),
  ];
}

export function openDoor(way: Direction, region: RegionName): Template {
  return turned(DOORS[region].frame(), degreesOf(way));
}

export function shutDoor(way: Direction, region: RegionName): Template {
  const { frame, leaf } = DOORS[region];
  return turned([...frame(), ...leaf(), ...seal()], degreesOf(way));
}
