import { mat4 } from 'gl-matrix';
import { mix, type Pose } from '../../animation/pose';
import { type Cube, colourOf, type Look } from '../../shared/content/look';
import { packColour } from '../colour';
import type { Cubes } from './cubes';

/** A figure is white for as long as its flash is above this. */
const WHITE_FLASH = 0.55;
/** At rest a figure is turned at most this many radians from the viewer, toward the side that it faces. */
const GLANCE = 0.48;
/** The height about which what is held swings. */
const HAND = 4;
const SHIELD_REACH = 6;
/**
 * Leans a figure back by 30° and flattens its footprint. A camera that looks down at 55° then sees it as if from 25°,
 * with its face in view and its feet still on the ground. It also shrinks it by a tenth, to clear the figure behind.
 */
const LEAN_BACK = mat4.fromValues(0.9, 0, 0, 0, 0, 0.78, -0.45, 0, 0, 0, 0.47, 0, 0, 0, 0, 1);

const [whole, box] = [mat4.create(), mat4.create()];

/** Visits each cube with the matrix that takes a unit cube to its place. The matrix is reused. */
export function placeCubes(
  look: Look,
  pose: Pose,
  viewYaw: number,
  visit: (box: mat4, cube: Cube) => void,
): void {
  // In a figure's own space it faces +z, which is toward the viewer, and its right is -x.
  const facing = Math.atan2(Math.sin(pose.yaw - viewYaw), -Math.cos(pose.yaw - viewYaw));
  const wide = pose.size / Math.sqrt(pose.stretch);
  mat4.fromTranslation(whole, [pose.x, pose.y, pose.z]);
  mat4.rotateY(whole, whole, -viewYaw);
  mat4.multiply(whole, whole, LEAN_BACK);
  // It leans the way that it really faces, wherever it looks.
  mat4.rotate(whole, whole, pose.lean, [Math.cos(facing), 0, -Math.sin(facing)]);
  const turned = mix(GLANCE * Math.sin(facing), facing, pose.intent);
  const unturned = facing - turned;
  mat4.rotateY(whole, whole, turned);
  mat4.scale(whole, whole, [wide, pose.size * pose.stretch, wide]);
  for (const cube of look.cubes) {
    const { at, size, tip, part } = cube;
    const step = at[0] < 0 ? -pose.stride : pose.stride;
    mat4.copy(box, whole);
    if (part === 'foot') mat4.translate(box, box, [0, Math.max(0, step), 2.4 * step]);
    // The figure shows its face whichever way it faces, so the shield goes round it by the rest of the turn.
    if (part === 'shield')
      mat4.translate(box, box, [
        SHIELD_REACH * Math.sin(unturned),
        0,
        SHIELD_REACH * (Math.cos(unturned) - 1),
      ]);
    if (part === 'held') {
      const raised = at[0] < 0 ? pose.leftArm : pose.rightArm;
      mat4.translate(box, box, [0, HAND + 1.6 * Math.max(0, raised), -step]);
      mat4.rotateX(box, box, -raised * (raised > 0 ? 0.2 : 1.3));
      mat4.translate(box, box, [0, -HAND, 0]);
    }
    mat4.translate(box, box, [-at[0], at[1], at[2]]);
    mat4.rotateZ(box, box, (tip * Math.PI) / 180);
    mat4.translate(box, box, [0, size[1] / 2, 0]);
    visit(mat4.scale(box, box, part === 'eye' ? [size[0], size[1] * pose.eyes, size[2]] : size), cube);
  }
}

/** Adds a figure's cubes in a pose. A `tint` replaces its colours. */
export function addBody(
  cubes: Cubes,
  look: Look,
  pose: Pose,
  viewYaw: number,
  silhouette: number,
  tint?: string,
): void {
  const flashes = pose.flash > WHITE_FLASH;
  placeCubes(look, pose, viewYaw, (placed, { shade }) => {
    const colour = flashes ? '#ffffff' : (tint ?? colourOf(look, shade));
    cubes.add(placed, packColour(colour, Number(flashes || shade === 'glow')), silhouette);
  });
}
