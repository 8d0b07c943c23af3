import { vec3 } from 'gl-matrix';
import { AT_REST, yawOf } from '../../src/animation/pose';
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

/** The corners of a figure at rest as the camera sees it, as [right, up] from its feet in world units. */
export function seen(look, facing) {
  return pointsIn(look, { ...AT_REST, yaw: yawOf(facing) }, 0, 2).map(onScreen);
}

function onScreen([x, y, z]) {
  return [x, y * Math.cos(PITCH) - z * Math.sin(PITCH)];
}

/** The pixels of a figure that is scaled to 44 high, and centred in a picture twice as wide. */
export function silhouetteOf(look, facing) {
  const [[left, right], [bottom, top]] = [0, 1].map((axis) =>
    [Math.min, Math.max].map((most) => most(...seen(look, facing).map((corner) => corner[axis]))),
  );
  const unit = (top - bottom) / SIDE;
  const pixels = new Set();
  placeCubes(look, { ...AT_REST, yaw: yawOf(facing) }, 0, (box) => {
    const [centre, ...edges] = [12, 0, 4, 8].map((at) => onScreen(box.slice(at, at + 3)));
    // A cube's outline is where three strips cross, one along each of its edges.
    const across = (edge, [x, y]) => Math.abs(edge[0] * y - edge[1] * x);
    const reaches = edges.map((edge) => edges.reduce((sum, other) => sum + across(edge, other) / 2, 0));
    for (let pixel = 0; pixel < 2 * SIDE * SIDE; pixel++) {
      const x = (left + right) / 2 + ((pixel % (2 * SIDE)) + 0.5 - SIDE) * unit - centre[0];
      const y = top - (Math.floor(pixel / (2 * SIDE)) + 0.5) * unit - centre[1];
      if (edges.every((edge, index) => across(edge, [x, y]) <= reaches[index])) pixels.add(pixel);
    }
  });
  return pixels;
}
