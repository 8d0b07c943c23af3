import { FIGURE_SCALE } from '../../animation/actor';
import type { Pose } from '../../animation/pose';
import { type Cube, colourOf, type Look } from '../../shared/content/look';
import { packColour } from '../colour';
import type { Cubes } from './cubes';

/** A figure is white for as long as its flash is above this. */
const WHITE_FLASH = 0.55;
/** Legs further back than this are hind legs, which move opposite to those in front. */
const HIND = -1.5;
/** Arms swing this share of a stride. */
const ARM_SWING = 0.45;

/** Adds a figure's cubes in a pose. `breath` scales its height, and a `tint` replaces its colours. */
export function addBody(cubes: Cubes, look: Look, pose: Pose, breath = 1, tint?: string): void {
  const tall = FIGURE_SCALE * pose.size * pose.stretch * breath;
  const wide = (FIGURE_SCALE * pose.size) / Math.sqrt(pose.stretch);
  const sinYaw = Math.sin(pose.yaw);
  const cosYaw = Math.cos(pose.yaw);
  const sinLean = Math.sin(pose.lean);
  const cosLean = Math.cos(pose.lean);
  const flashes = pose.flash > WHITE_FLASH;
  cubes.yaw = pose.yaw;
  for (const cube of look.cubes) {
    const { at, size, shade, joint } = cube;
    const swing = swingOf(cube, pose);
    const jointUp = joint?.up ?? 0;
    const jointAhead = joint?.limb === 'leg' ? at[2] : 0;
    const overJoint = at[1] + size[1] / 2 - jointUp;
    const pastJoint = at[2] - jointAhead;
    const right = at[0] * wide;
    const up = (jointUp + overJoint * Math.cos(swing) - pastJoint * Math.sin(swing)) * tall;
    const forward = (jointAhead + pastJoint * Math.cos(swing) + overJoint * Math.sin(swing)) * wide;
    const ahead = forward * cosLean + up * sinLean;
    cubes.lean = pose.lean + swing;
    cubes.colour = packColour(
      flashes ? '#ffffff' : (tint ?? colourOf(look, shade)),
      Number(flashes || shade === 'glow'),
    );
    cubes.add(
      pose.x + right * cosYaw + ahead * sinYaw,
      pose.y + up * cosLean - forward * sinLean,
      pose.z + right * sinYaw - ahead * cosYaw,
      size[0] * wide,
      size[1] * tall,
      size[2] * wide,
    );
  }
}

/** How far a cube is tipped forward about its joint. */
function swingOf({ at, joint }: Cube, { stride, rightArm, leftArm }: Pose): number {
  if (!joint) return 0;
  const side = at[0] < 0 ? -1 : 1;
  if (joint.limb === 'leg') return stride * side * (at[2] < HIND ? -1 : 1);
  return -(side > 0 ? rightArm : leftArm) - stride * side * ARM_SWING;
}
