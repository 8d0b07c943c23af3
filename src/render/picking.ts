import { mat4, vec3 } from 'gl-matrix';
import type { Actor } from '../animation/actor';
import type { Position } from '../animation/pose';
import { Fog, fogAt, terrainAt } from '../shared/grid/cells';
import { NO_CELL } from '../shared/grid/grid';
import { neighbour } from '../shared/grid/hex';
import { cellAtPosition, centreX, centreZ } from '../shared/grid/position';
import type { Point } from './board';
import { type Camera, unproject } from './camera';
import { placeCubes } from './figures/body';
import { DEEPEST, type HeightField, HIGHEST } from './terrain/height-field';
import { PILLAR_HEIGHT, PILLAR_RADIUS } from './terrain/props';
import { surfaceHeight, wayToward } from './terrain/surface';

/** The ray descends in steps much finer than a terrace. */
const STEP = 0.25;
/** A chasm is picked just inside its mouth, where its overlays lie, and not by the far side's face. */
const MOUTH_DEPTH = 1;

/**
 * The cell whose surface, pillar or shut door is the first thing under a point of the screen. Figures, `targets` and other
 * `painted` cells are drawn through terrain, so they are picked through it too.
 */
export function pickCell(
  camera: Camera,
  heights: HeightField,
  actors: readonly Actor[],
  point: Point,
  targets: readonly number[],
  painted: readonly number[],
): number {
  const { cells } = heights;
  const cellAtHeight = (y: number): number => {
    const { x, z } = unproject(camera, point, y);
    return cellAtPosition(cells, x, z);
  };
  const onPlan = cellAtHeight(0);
  if (heights.flat) return onPlan;

  const body = bodyUnder(camera, actors, point);
  if (body) return body.figure.cell;
  const isUnderPoint = (cell: number): boolean => cellAtHeight(heights.placeOf(cell).y) === cell;
  // Of two hexes that overlap on screen, the higher is in front.
  const frontOf = (among: readonly number[]): number | undefined =>
    among.filter(isUnderPoint).sort((one, other) => heights.heightOf(other) - heights.heightOf(one))[0];
  const shown = frontOf(targets) ?? frontOf(painted);
  if (shown !== undefined) return shown;

  for (let y = HIGHEST; y > DEEPEST; y -= STEP) {
    const at = unproject(camera, point, y);
    const cell = cellAtPosition(cells, at.x, at.z);
    if (cell === NO_CELL) continue;
    if (isInsideProp(heights, cell, at)) return cell;
    if (terrainAt(cells, cell).material === 'chasm' && y <= heights.placeOf(cell).y - MOUTH_DEPTH)
      return cell;
    if (y <= surfaceHeight(heights, at.x, at.z)) return ownerOfSurface(heights, cell, at);
  }
  // Rock is not drawn, yet the editor must be able to point at it. In play, the haze is no cell.
  return heights.isVoid(onPlan) && !heights.isTorchlit ? onPlan : NO_CELL;
}

/** The figure that owns the first cube on the pointer's ray. */
function bodyUnder(camera: Camera, actors: readonly Actor[], point: Point): Actor | undefined {
  const [near, far] = [2 * HIGHEST, DEEPEST].map((y) => unproject(camera, point, y));
  const reach = Math.hypot(near.x - far.x, near.z - far.z) + HIGHEST;
  let [first, nearest]: [Actor | undefined, number] = [undefined, Infinity];
  for (const actor of actors) {
    const { pose, figure } = actor;
    if (pose.broken || pose.size <= 0 || Math.hypot(pose.x - far.x, pose.z - far.z) > reach) continue;
    placeCubes(figure.look, pose, camera.yaw, (box) => {
      const entry = entryInto(box, near, far);
      if (entry < nearest) [first, nearest] = [actor, entry];
    });
  }
  return first;
}

/** The share of the way from `near` to `far` at which a ray enters a placed cube, or infinity if it misses. */
function entryInto(box: mat4, near: Position, far: Position): number {
  const inverse = mat4.invert([], box) ?? box;
  const [from, to] = [near, far].map(({ x, y, z }) => vec3.transformMat4([], [x, y, z], inverse));
  let [entry, exit] = [-Infinity, Infinity];
  for (const axis of [0, 1, 2]) {
    const shares = [-0.5, 0.5].map((side) => (side - from[axis]) / (to[axis] - from[axis]));
    [entry, exit] = [Math.max(entry, Math.min(...shares)), Math.min(exit, Math.max(...shares))];
  }
  return entry <= exit ? entry : Infinity;
}

/** A pillar or a shut door fills the middle of its cell, and the two are of much the same size. */
function isInsideProp(heights: HeightField, cell: number, at: Position): boolean {
  const { cells } = heights;
  const { prop } = terrainAt(cells, cell);
  if (prop !== 'pillar' && prop !== 'shutDoor') return false;
  const rise = at.y - heights.heightOf(cell);
  const reach = Math.hypot(at.x - centreX(cells, cell), at.z - centreZ(cells, cell));
  return rise >= 0 && rise <= PILLAR_HEIGHT && reach <= PILLAR_RADIUS;
}

/** The whole face of a cliff belongs to the cell on top of it. */
function ownerOfSurface(heights: HeightField, cell: number, at: Position): number {
  const { cells } = heights;
  if (at.y <= heights.heightOf(cell)) return cell;
  const other = neighbour(cells, cell, wayToward(at.x - centreX(cells, cell), at.z - centreZ(cells, cell)));
  if (other === NO_CELL || fogAt(cells, other) === Fog.unknown || heights.isSlope(cell, other)) return cell;
  return heights.heightOf(other) > heights.heightOf(cell) ? other : cell;
}
