import { vec3 } from 'gl-matrix';
import { createPose, yawOf } from '../../src/animation/pose';
import { placeCubes } from '../../src/render/figures/body';
import { HEROES } from '../../src/shared/content/heroes';
import { PLAIN_LOOK } from '../../src/shared/content/look';
import { MONSTERS } from '../../src/shared/content/monsters';

export const PITCH = (55 * Math.PI) / 180;
const SIDE = 44;

export const LOOKS = Object.entries({ ...HEROES, ...MONSTERS, plain: { look: PLAIN_LOOK } }).map(
  ([name, { look }]) => [name, look],
);

/** Points of the world that cover the faces of a figure's cubes, `steps` to an edge. */
export function pointsIn(look, pose, viewYaw, steps) {
  const onFaces = Array.from({ length: steps ** 3 }, (_, at) =>
    [1, steps, steps ** 2].map((unit) => (Math.floor(at / unit) % steps) / (steps - 1) - 0.5),
  )
    .filter((point) => point.some((along) => Math.abs(along) === 0.5))
    .map((point) => vec3.scale([], point, 0.99));
  const boxes = [];
  placeCubes(look, pose, viewYaw, (box) => boxes.push([...box]));
  return boxes.flatMap((box) => onFaces.map((point) => vec3.transformMat4([], point, box)));
}

/** A figure at rest as the camera sees it, as [right, up] from its feet in world units. */
export function seen(look, facing, steps) {
  const points = pointsIn(look, { ...createPose(), yaw: yawOf(facing) }, 0, steps);
  return points.map(([x, y, z]) => [x, y * Math.cos(PITCH) - z * Math.sin(PITCH)]);
}

/** The pixels of a figure that is scaled to 44 high, and centred in a picture twice as wide. */
export function silhouetteOf(look, facing) {
  const points = seen(look, facing, 24);
  const [[left, right], [bottom, top]] = [0, 1].map((axis) =>
    [Math.min, Math.max].map((most) => points.reduce((best, at) => most(best, at[axis]), points[0][axis])),
  );
  const scale = (SIDE - 0.01) / (top - bottom);
  const pixelOf = ([x, y]) =>
    Math.floor((top - y) * scale) * 2 * SIDE + Math.floor(SIDE + (x - (left + right) / 2) * scale);
  return new Set(points.map(pixelOf));
}
