import { scatter } from '../../animation/scatter';
import type { RegionName } from '../../shared/content/regions';
import { Material } from '../palette';
import { box, column, type Face, spike } from './solids';

// Each region's decorations. They stand on top of walls, so that nobody mistakes them for obstacles.

function tomb(): Face[] {
  return [...box([0, 0, 0], [4.2, 2, 8], Material.wall), ...box([0, 2, 0], [5, 0.8, 8.8], Material.parapet)];
}

function candles(): Face[] {
  const candle = (x: number, z: number, height: number): Face[] => [
    ...column([x, 0, z], [0.6, 0.6], height, Material.stone, 4),
    ...spike([x, height, z], 0.55, [x, height + 1.5, z], Material.flame, 3),
  ];
  return [...candle(-1.5, 0.5, 2.8), ...candle(1, 1.5, 1.6), ...candle(0.8, -1.4, 2.1)];
}

function obelisk(): Face[] {
  return [
    ...column([0, 0, 0], [2.2, 1.5], 6, Material.wall, 4),
    ...spike([0, 6, 0], 1.5, [0, 8, 0], Material.parapet),
  ];
}

function stalagmites(variant: number): Face[] {
  return [0, 1, 2].flatMap((index) => {
    const [x, z] = [3 * Math.sin(index * 2.1), 3 * Math.cos(index * 2.1)];
    const height = 8 - index * 2 + 2 * scatter(variant, index);
    return spike([x, 0, z], 2.6 - index * 0.5, [x, height, z], Material.wall, 5);
  });
}

function toadstools(): Face[] {
  const toadstool = (x: number, z: number, size: number): Face[] => [
    ...column([x, 0, z], [0.5, 0.4], size * 1.5, Material.stone, 3),
    ...spike([x, size * 1.5, z], size, [x, size * 2.1, z], Material.fungus, 6),
  ];
  return [...toadstool(-1.5, -1, 2), ...toadstool(2, 1.5, 1.3)];
}

function chimney(): Face[] {
  return [
    ...column([0, 0, 0], [3, 2.3], 5.5, Material.parapet),
    ...column([0, 5.5, 0], [1.5, 1.5], 0.1, Material.ember),
  ];
}

function pipes(): Face[] {
  return [-1.6, 1.6].flatMap((x) => [
    ...box([x, 0, 0], [1.8, 1.8, 10], Material.parapet),
    ...box([x, 0, x], [2.6, 2.4, 1.2], Material.wood),
  ]);
}

const ORNAMENTS: Readonly<Record<RegionName, readonly ((variant: number) => Face[])[]>> = {
  crypt: [tomb, candles, obelisk],
  caves: [stalagmites, toadstools, stalagmites],
  foundry: [chimney, pipes],
};

export function ornament(variant: number, region: RegionName): Face[] {
  const models = ORNAMENTS[region];
  return models[variant % models.length](variant);
}
