import { Fog, fogAt, terrainAt } from '../../shared/cells';
import { cellAt } from '../../shared/grid';
import { COLUMN_SPACING, centreX, centreZ } from '../../shared/position';
import { Terrain } from '../../shared/terrain';
import type { Position } from '../camera';
import type { CellBounds } from '../cell-bounds';
import { packColour } from '../colour';
import { Placing, type Quads } from '../overlay/quads';
import { SPRITES } from '../overlay/sprites';
import { torchWall } from './prop-pieces';
import { FLAME_HEIGHT, TORCH_REACH } from './props';
import type { Relief } from './relief';
import { STEP_X, STEP_Z } from './templates';

/** The kinds of light, each with the byte of a cell's texel in which it is summed. */
export const LAMP_KINDS = {
  flame: { channel: 1, cells: 3, strength: 0.9, halo: '#ff9a3c' },
  lava: { channel: 2, cells: 2, strength: 0.42, halo: null },
  magic: { channel: 3, cells: 2, strength: 0.9, halo: '#39c8ff' },
} as const;

export interface Lamp extends Position {
  readonly cell: number;
  readonly kind: (typeof LAMP_KINDS)[keyof typeof LAMP_KINDS];
}

const HALO_SIZE = 22;

function lampOn(relief: Relief, cell: number): Lamp | null {
  const { cells } = relief;
  const terrain = terrainAt(cells, cell);
  const way = torchWall(relief, cell);
  const isMagic = terrain === Terrain.shrine || terrain === Terrain.stairsDown;
  if (way === undefined && terrain !== Terrain.lava && !isMagic) return null;
  const [x, y, z] = [centreX(cells, cell), relief.heightOf(cell) + FLAME_HEIGHT, centreZ(cells, cell)];
  if (way === undefined) return { cell, kind: isMagic ? LAMP_KINDS.magic : LAMP_KINDS.lava, x, y, z };
  const share = TORCH_REACH / COLUMN_SPACING;
  return { cell, kind: LAMP_KINDS.flame, x: x + STEP_X[way] * share, y, z: z + STEP_Z[way] * share };
}

export function lampsWithin(relief: Relief, { left, top, right, bottom }: CellBounds): Lamp[] {
  const lamps: Lamp[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const lamp = lampOn(relief, cellAt(relief.cells, column, row));
      if (lamp) lamps.push(lamp);
    }
  }
  return lamps;
}

/** The glow in the air round each lamp that is in sight. */
export function layHalos(quads: Quads, relief: Relief, bounds: CellBounds): void {
  quads.clear();
  for (const { cell, kind, x, y, z } of lampsWithin(relief, bounds)) {
    if (!kind.halo || fogAt(relief.cells, cell) !== Fog.inSight) continue;
    quads.at(x, y, z).inked(packColour(kind.halo, 0.6), Placing.facesCamera | Placing.shines);
    quads.sprite(SPRITES.halo, 0, 0, HALO_SIZE, HALO_SIZE);
  }
}
