import type { Position } from '../../animation/pose';
import { Fog, fogAt, terrainAt } from '../../shared/grid/cells';
import { COLUMN_SPACING, centreX, centreZ } from '../../shared/grid/position';
import { type CellBounds, cellsIn } from '../cell-bounds';
import { Placing, Quads } from '../overlay/quads';
import type { HeightField } from './height-field';
import { torchWall } from './prop-pieces';
import { FLAME_HEIGHT, TORCH_REACH } from './props';
import { STEP_X, STEP_Z } from './templates';

/** The kinds of light, each with the byte of a cell's texel in which it is summed. */
export const LAMP_KINDS = {
  flame: { channel: 1, cells: 3, strength: 0.9, halo: '#ff9a3c' },
  lava: { channel: 2, cells: 2, strength: 0.3, halo: null },
  magic: { channel: 3, cells: 2, strength: 0.35, halo: '#39c8ff' },
} as const;

interface Lamp extends Position {
  readonly cell: number;
  readonly kind: (typeof LAMP_KINDS)[keyof typeof LAMP_KINDS];
}

const HALO_SIZE = 17;

function lampOn(heights: HeightField, cell: number): Lamp | null {
  if (heights.isVoid(cell)) return null;
  const { cells } = heights;
  const way = torchWall(heights, cell);
  const lamp = way === undefined ? terrainAt(cells, cell).lamp : 'flame';
  if (!lamp) return null;
  const [x, y, z] = [centreX(cells, cell), heights.heightOf(cell) + FLAME_HEIGHT, centreZ(cells, cell)];
  const kind = LAMP_KINDS[lamp];
  if (way === undefined) return { cell, kind, x, y, z };
  const share = TORCH_REACH / COLUMN_SPACING;
  return { cell, kind, x: x + STEP_X[way] * share, y, z: z + STEP_Z[way] * share };
}

export function lampsWithin(heights: HeightField, bounds: CellBounds): Lamp[] {
  return cellsIn(bounds, heights.cells).flatMap((cell) => lampOn(heights, cell) ?? []);
}

/** The glow in the air round each lamp that is in sight. */
export function halosWithin(heights: HeightField, bounds: CellBounds): Quads {
  const quads = new Quads();
  for (const lamp of lampsWithin(heights, bounds)) {
    if (lamp.kind.halo && fogAt(heights.cells, lamp.cell) === Fog.clear)
      quads.at(lamp, lamp.kind.halo, Placing.facesCamera | Placing.shines, 0.6).sprite('halo', HALO_SIZE);
  }
  return quads;
}
