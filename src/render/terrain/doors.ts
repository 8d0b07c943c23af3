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
/** A leaf fills most of its cell, so that it shows from the side and from above too. */
const [LEAF_HEIGHT, LEAF_DEPTH] = [11, 8];

const DOORS: Readonly<Record<RegionName, DoorModel>> = {
  // Beams with iron bands, under a wooden lintel.
  crypt: {
    frame: () => [
      ...SIDES.flatMap((side) => [
        ...box([side * 6.6, 0, 0], [2.6, 3, 3.4], Material.stone),
        ...box([side * 6.6, 3, 0], [1.9, 11, 2.4], Material.stone),
      ]),
      ...box([0, 14, 0], [16.5, 1.5, 2], Material.wood),
    ],
    leaf: () => [
      ...[-4.2, -1.4, 1.4, 4.2].flatMap((x) => box([x, 0, 0], [2.6, LEAF_HEIGHT, LEAF_DEPTH], Material.wood)),
      ...[2, 8].flatMap((lift) => box([0, lift, 0], [11.4, 1.2, LEAF_DEPTH + 0.6], Material.iron)),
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
      ...[-4.2, -1.4, 1.4, 4.2].flatMap((x) =>
        [-2.8, 0, 2.8].flatMap((z) => column([x, 0, z], [1.7, 1.3], LEAF_HEIGHT, Material.wood, 4)),
      ),
      ...[2, 7.5].flatMap((lift) => box([0, lift, 0], [11.6, 1, LEAF_DEPTH + 0.8], Material.moss)),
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
      ...box([0, 0, 0], [11.6, LEAF_HEIGHT, LEAF_DEPTH], Material.iron),
      ...[0.6, 4, 7.4].flatMap((lift) => box([0, lift, 0], [12, 2.4, LEAF_DEPTH + 0.6], Material.stone)),
    ],
  },
};

/** A glowing band round the leaf, which another crosses on top. */
function seal(): Face[] {
  return [
    ...box([0, 0, 0], [1.8, LEAF_HEIGHT + 0.4, LEAF_DEPTH + 1.4], Material.ember),
    ...box([0, LEAF_HEIGHT, 0], [11, 0.4, 1.8], Material.ember),
  ];
}

export function openDoor(way: Direction, region: RegionName): Template {
  return turned(DOORS[region].frame(), degreesOf(way));
}

export function shutDoor(way: Direction, region: RegionName): Template {
  const { frame, leaf } = DOORS[region];
  return turned([...frame(), ...leaf(), ...seal()], degreesOf(way));
}
