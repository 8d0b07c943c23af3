import type { RegionName } from '../../shared/content/regions';
import { Material } from '../palette';
import { box, column, type Face, spike } from './solids';

// Each region's doors. An open one is two bare posts, so that whoever stands in it shows. A shut one is barred, and its posts are lit.

interface DoorModel {
  post(x: number): Face[];
  bars(): Face[];
}

const POSTS = [-6, 6];
const HEIGHT = 10;
const BARS = [-3.3, -1.1, 1.1, 3.3];

const DOORS: Readonly<Record<RegionName, DoorModel>> = {
  // A portcullis.
  crypt: {
    post: (x) => column([x, 0, 0], [2.3, 1.9], HEIGHT, Material.stone),
    bars: () => [
      ...BARS.flatMap((x) => box([x, 0, 0], [0.9, HEIGHT, 1.6], Material.gold)),
      ...[2.5, 7].flatMap((lift) => box([0, lift, 0], [10, 1, 2.2], Material.iron)),
    ],
  },
  // Lashed stakes, between two stalagmites.
  caves: {
    post: (x) => column([x, 0, 0], [2.8, 1.2], HEIGHT, Material.stone, 5),
    bars: () => [
      ...BARS.flatMap((x) => column([x, 0, 0], [1.3, 0.7], HEIGHT, Material.wood, 5)),
      ...box([0, 4, 0], [10, 1.2, 2.8], Material.moss),
    ],
  },
  // A ribbed shutter, between two brass pistons.
  foundry: {
    post: (x) => [
      ...column([x, 0, 0], [2.2, 2.2], 5, Material.iron),
      ...column([x, 5, 0], [1.3, 1.3], HEIGHT - 5, Material.gold),
    ],
    bars: () => [0, 3.1, 6.2].flatMap((lift) => box([0, lift, 0], [10, 2.6, 2.6], Material.stone)),
  },
};

export function door(_variant: number, region: RegionName, isShut: boolean): Face[] {
  const { post, bars } = DOORS[region];
  const flames = POSTS.flatMap((x) => spike([x, HEIGHT, 0], 1.3, [x, HEIGHT + 3.6, 0], Material.flame));
  return [...POSTS.flatMap(post), ...(isShut ? [...bars(), ...flames] : [])];
}
