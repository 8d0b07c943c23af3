import type { Actor } from '../../animation/actor';
import type { Figure } from '../board';
import { packColour } from '../colour';
import { GOLD, IVORY } from '../inks';
import { Placing, type Quads } from '../overlay/quads';
import { SPRITES } from '../overlay/sprites';

export const ROLE_COLOURS: Readonly<Record<Figure['role'], string>> = {
  hero: '#8fdcff',
  foe: IVORY,
  plain: '#dfe8ff',
};

/** A shadow is this share of its figure's height across. */
const SHADOW_SHARE = 0.64;
/** Radians either side of a figure's facing, which span the three edges in front of it. */
const FRONT = [-1.2, -0.8, -0.4, 0, 0.4, 0.8, 1.2];
const [FRONT_REACH, DOT_SIZE] = [7.8, 2.6];

export function addShadow(quads: Quads, { pose, height }: Actor, groundY: number): void {
  const width = SHADOW_SHARE * height * pose.size;
  quads.at(pose.x, groundY, pose.z).inked(packColour('#0c0820', 0.4), Placing.onGround);
  quads.sprite(SPRITES.blob, 0, 0, width, width);
}

/** An arc of dots, which shows past a figure that faces away. Gold keeps it apart from the pips of health. */
export function addFront(quads: Quads, { pose: { x, z, yaw } }: Actor, groundY: number): void {
  quads.at(x, groundY, z).inked(packColour(GOLD), Placing.onGround);
  for (const aside of FRONT) {
    const [right, down] = [Math.sin(yaw + aside), -Math.cos(yaw + aside)];
    quads.sprite(SPRITES.disc, right * FRONT_REACH, down * FRONT_REACH, DOT_SIZE, DOT_SIZE);
  }
}
