import type { RegionName } from '../../shared/content/regions';
import { type Direction, degreesOf } from '../../shared/grid/hex';
import { INNER_RADIUS, OUTER_RADIUS } from '../../shared/grid/position';
import { Material } from '../palette';
import { box, column, type Face, turned } from './solids';
import type { Template } from './templates';

// The thin wall along one edge of a cell. It is also the outer face of the floor, so it reaches down out of sight.

const FOOT = -56;
const THICKNESS = 2.6;
const REACH = INNER_RADIUS - 1;
/** Behind the ground a wall stands tall, and in front of it only a kerb is left. */
const HEIGHTS = { tall: 11, kerb: 1.2 };

function panel(height: number): Face[] {
  return box([0, FOOT, -REACH], [OUTER_RADIUS, height - FOOT, THICKNESS], Material.wall);
}

function posts(height: number, radius: number, material: Material, sides: number): Face[] {
  return [-1, 1].flatMap((side) =>
    column(
      [(side * OUTER_RADIUS) / 2, FOOT, -INNER_RADIUS],
      [radius, radius],
      height - FOOT,
      material,
      sides,
    ),
  );
}

const WALLS: Readonly<Record<RegionName, (height: number) => Face[]>> = {
  crypt: (height) => [...panel(height), ...posts(height + 0.8, 2.6, Material.wall, 6)],
  caves: (height) => [...panel(height), ...posts(height + 0.8, 2.6, Material.wall, 6)],
  foundry: (height) => [...panel(height), ...posts(height + 0.8, 2.6, Material.wall, 6)],
};

export function edgeWall(way: Direction, region: RegionName, kind: keyof typeof HEIGHTS): Template {
  return turned(WALLS[region](HEIGHTS[kind]), degreesOf(way));
}
