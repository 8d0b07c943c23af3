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
/** The hero's ring passes through the middle of each edge of the cell. */
const RING_SIZE = 22;
const POINTER_SIZE = 4.2;

export function addShadow(quads: Quads, { pose: { x, z, size } }: Actor, groundY: number): void {
  quads.at(x, groundY, z).inked(packColour('#05060c', 0.55), Placing.onGround);
  quads.sprite(SPRITES.blob, 0, 0, BASE_SIZE * size, BASE_SIZE * size);
}

/** The hero stands in a ring, and any other figure has a pointer that shows which way it faces. */
export function addBearing(
  quads: Quads,
  { pose: { x, z, yaw, size }, figure: { role } }: Actor,
  groundY: number,
): void {
  quads.at(x, groundY, z).inked(packColour(ROLE_COLOURS[role]), Placing.onGround);
  if (role === 'hero') {
    quads.sprite(SPRITES.ring, 0, 0, RING_SIZE * size, RING_SIZE * size);
    return;
  }
  const reach = (BASE_SIZE / 2) * size;
  const side = POINTER_SIZE * size;
  quads.sprite(SPRITES.pointer, Math.sin(yaw) * reach, -Math.cos(yaw) * reach, side, side, yaw);
}
