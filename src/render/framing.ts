import { COLUMN_SPACING } from '../shared/grid/position';
import type { Box, Point } from './board';
import type { Camera, Position } from './camera';
import type { Lens } from './framer';
import { LEVEL } from './terrain/height-field';

// Where the 3D camera should be to show a whole map, and how it is moved to show a fight.

export const CLOSEST_SCALE = 12;
/** The share of the screen that a fitted map fills. */
const FITTED = 0.94;
/** Room beside a cell's middle, and above and below it for a figure and its signs, in world units. */
const ELBOW_ROOM = 10;
const HEADROOM = 16;
const FOOTROOM = 10;
const FITTING_ROUNDS = 6;

/** About seventeen cells across a laptop's screen, and nine across a phone's. */
export function playScale({ width, height }: Camera): number {
  return Math.min(
    Math.sqrt(width * height) / 240,
    Math.min(width, 1.3 * height) / (9 * COLUMN_SPACING),
    CLOSEST_SCALE,
  );
}

/** Sets the camera's focus and scale so that the places fill the screen. `span` is at least as wide as they are. */
export function frameAll(camera: Camera, places: readonly Position[], span: number): void {
  camera.scale = Math.min(camera.width, camera.height) / (4 * span);
  Object.assign(camera.focus, places[0]);
  // Perspective makes the extent on screen depend on the framing, so it takes a few rounds to close in.
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    camera.update();
    const points = places.map(({ x, y, z }) => camera.project(x, y, z));
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    camera.unproject((left + right) / 2, (top + bottom) / 2, LEVEL, camera.focus);
    const margin = 2 * COLUMN_SPACING * camera.scale;
    const room = Math.min(camera.width / (right - left + margin), camera.height / (bottom - top + margin));
    camera.scale = Math.min(camera.scale * room * FITTED, 1.5 * playScale(camera));
  }
}

/** A camera as `Framer` sees it. */
export function lensOf(camera: Camera, positionOf: (cell: number) => Position): Lens {
  function locate(cell: number): Point {
    const { x, y, z } = positionOf(cell);
    return camera.project(x, y, z);
  }

  return {
    locate,
    size: () => ({ x: camera.width, y: camera.height }),
    closeness: () => camera.scale / playScale(camera),
    extentOf(cell): Box {
      const { x, y } = locate(cell);
      const [side, headroom] = [ELBOW_ROOM * camera.scale, HEADROOM * camera.scale];
      return { left: x - side, top: y - headroom, right: x + side, bottom: y + FOOTROOM * camera.scale };
    },
    slide(from, to): void {
      const { focus } = camera;
      const [held, under] = [from, to].map(({ x, y }) => camera.unproject(x, y, focus.y));
      focus.x += held.x - under.x;
      focus.z += held.z - under.z;
    },
    magnify(factor): void {
      camera.scale *= factor;
      camera.update();
    },
  };
}
