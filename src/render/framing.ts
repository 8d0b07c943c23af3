import { clamp, type Position } from '../animation/pose';
import type { Box, Point } from './board';
import { type Camera, project, showing, unproject } from './camera';

// Where a camera should be to show some places within a part of the screen.

/** Room beside a place, and above and below it for a figure and its signs, in world units. */
const ELBOW_ROOM = 10;
const HEADROOM = 16;
const FOOTROOM = 10;
/** Perspective makes each move a little wrong, so it is repeated. */
const ROUNDS = 5;
/** Framing is repeated in every frame, and rounding would shift its result for ever. So less than this is not a move. */
const LEAST_SHIFT_PX = 0.5;
/** From this far off, no part of any map is behind the camera. */
const DISTANT_SCALE = 0.001;

export function screenOf({ width, height }: Camera): Box {
  return { left: 0, top: 0, right: width, bottom: height };
}

export function middleOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

export function boxRound(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

export function innerPart(box: Box, share: number): Box {
  const { x, y } = middleOf(box);
  const [across, down] = [(x - box.left) * share, (y - box.top) * share];
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

/** By how much the places could grow on screen and still be in the area. */
export function roomToGrow(camera: Camera, places: readonly Position[], area: Box): number {
  const { left, top, right, bottom } = extentOf(camera, places);
  return Math.min((area.right - area.left) / (right - left), (area.bottom - area.top) / (bottom - top));
}

/** Moves only as far as it takes to have a place in the area. */
export function keeping(camera: Camera, place: Position, { left, top, right, bottom }: Box): Camera {
  const { x, y } = project(camera, place);
  const nearest = { x: clamp(x, left, right), y: clamp(y, top, bottom) };
  return Math.hypot(nearest.x - x, nearest.y - y) < LEAST_SHIFT_PX ? camera : showing(camera, place, nearest);
}

/** The same for many places, with room round each. If they are too large for the area, they are centred on it. */
export function revealing(camera: Camera, places: readonly Position[], area: Box): Camera {
  let moved = camera;
  for (let round = 0; round < ROUNDS; round++) {
    const extent = extentOf(moved, places);
    const x = leastShift(area.left - extent.left, area.right - extent.right);
    const y = leastShift(area.top - extent.top, area.bottom - extent.bottom);
    if (Math.hypot(x, y) < LEAST_SHIFT_PX) break;
    const from = middleOf(extent);
    moved = showing(moved, unproject(moved, from, moved.focus.y), { x: from.x + x, y: from.y + y });
  }
  return moved;
}

/** Centres the places and makes them fill the area. The result does not depend on where the camera was. */
export function filling(
  camera: Camera,
  places: readonly Position[],
  area: Box,
  [leastScale, greatestScale]: readonly [number, number],
): Camera {
  let moved = { ...camera, scale: DISTANT_SCALE, focus: { ...places[0], y: camera.focus.y } };
  for (let round = 0; round < ROUNDS; round++) {
    const middle = unproject(moved, middleOf(extentOf(moved, places)), moved.focus.y);
    const scale = clamp(moved.scale * roomToGrow(moved, places, area), leastScale, greatestScale);
    moved = showing({ ...moved, scale }, middle, middleOf(area));
  }
  return moved;
}

function extentOf(camera: Camera, places: readonly Position[]): Box {
  const { left, top, right, bottom } = boxRound(places.map((place) => project(camera, place)));
  const [beside, above, below] = [ELBOW_ROOM, HEADROOM, FOOTROOM].map((room) => room * camera.scale);
  return { left: left - beside, top: top - above, right: right + beside, bottom: bottom + below };
}

/** The shift nearest to none that is at least `least` and at most `most`, or else the one between them. */
function leastShift(least: number, most: number): number {
  return least > most ? (least + most) / 2 : clamp(0, least, most);
}
