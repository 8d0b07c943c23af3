import type { Actor } from '../../animation/actor';
import type { Figure } from '../board';
import { packColour } from '../colour';
import { Placing, type Quads } from '../overlay/quads';
import { SPRITES } from '../overlay/sprites';

export const ROLE_COLOURS: Readonly<Record<Figure['role'], string>> = {
  hero: '#8fdcff',
  foe: '#ff9580',
  plain: '#dfe8ff',
};

const BASE_SIZE = 13;
const POINTER_SIZE = 4.2;

export function addShadow(quads: Quads, { pose: { x, z, size } }: Actor, groundY: number): void {
  quads.at(x, groundY, z).inked(packColour('#05060c', 0.55), Placing.onGround);
  quads.sprite(SPRITES.blob, 0, 0, BASE_SIZE * size, BASE_SIZE * size);
}

/** A plain figure has a pointer that shows which way it faces. In play it would be taken for a mark's arrow. */
export function addBearing(
  quads: Quads,
  { pose: { x, z, yaw, size }, figure: { role } }: Actor,
  groundY: number,
): void {
  if (role !== 'plain') return;
  quads.at(x, groundY, z).inked(packColour(ROLE_COLOURS[role]), Placing.onGround);
  const reach = (BASE_SIZE / 2) * size;
  const side = POINTER_SIZE * size;
  quads.sprite(SPRITES.pointer, Math.sin(yaw) * reach, -Math.cos(yaw) * reach, side, side, yaw);
}
