import { type Layer, withLayer } from '../../shared/grid/cells';
import { TERRAIN_TABLE } from '../../shared/grid/terrain-table';
import { Material } from '../palette';

/** Where each property that the shaders need sits in a terrain's texel. */
export const TERRAIN_FIELDS = {
  material: { shift: 0, mask: 255 },
  walkable: { shift: 8, mask: 1 },
  blank: { shift: 9, mask: 1 },
  overhangs: { shift: 10, mask: 1 },
} as const satisfies Record<string, Layer>;
const NAMES = Object.keys(TERRAIN_FIELDS) as (keyof typeof TERRAIN_FIELDS)[];

/** The terrain table for the GPU: a texel for each value of a word's terrain bits. */
export const TERRAIN_TEXELS = Uint32Array.from(TERRAIN_TABLE, (terrain) => {
  if (!terrain) return 0;
  const values = { ...terrain, material: Material[terrain.material ?? 'ground'] };
  return NAMES.reduce((texel, name) => withLayer(texel, TERRAIN_FIELDS[name], Number(values[name])), 0);
});
