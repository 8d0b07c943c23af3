import type { Actor } from '../animation/actor';
import { Fog, fogAt, terrainAt } from '../shared/grid/cells';
import { NO_CELL } from '../shared/grid/grid';
import { neighbour } from '../shared/grid/hex';
import { cellAtPosition, centreX, centreZ } from '../shared/grid/position';
import type { Point } from './board';
import type { Camera, Position } from './camera';
import { DEEPEST, type HeightField, HIGHEST } from './terrain/height-field';
import { PILLAR_HEIGHT, PILLAR_RADIUS } from './terrain/props';
import { surfaceHeight, wayToward } from './terrain/surface';

/** The ray descends in steps much finer than a terrace. */
const STEP = 0.25;
const BODY_RADIUS = 4;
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
  const at = camera.unproject(point.x, point.y, 0);
  const onPlan = cellAtPosition(cells, at.x, at.z);
  if (heights.flat) return onPlan;

  const body = bodyUnder(camera, actors, point)?.figure;
  const isUnderPoint = (cell: number): boolean => {
    camera.unproject(point.x, point.y, heights.markHeightOf(cell), at);
    return cellAtPosition(cells, at.x, at.z) === cell;
  };
  // Of two hexes that overlap on screen, the higher is in front.
  const frontOf = (among: readonly number[]): number | undefined =>
    among.filter(isUnderPoint).sort((one, other) => heights.heightOf(other) - heights.heightOf(one))[0];
  const target = frontOf(targets);
  if (body && (target === undefined || body.role !== 'hero')) return body.cell;
  const shown = target ?? frontOf(painted);
  if (shown !== undefined) return shown;

  for (let y = HIGHEST; y > DEEPEST; y -= STEP) {
    camera.unproject(point.x, point.y, y, at);
    const cell = cellAtPosition(cells, at.x, at.z);
    if (cell === NO_CELL) continue;
    if (isInsideProp(heights, cell, at)) return cell;
    if (terrainAt(cells, cell).material === 'chasm' && y <= heights.markHeightOf(cell) - MOUTH_DEPTH)
      return cell;
    if (y <= surfaceHeight(heights, at.x, at.z)) return ownerOfSurface(heights, cell, at);
  }
  // Rock is not drawn, yet the editor must be able to point at it.
  return heights.isVoid(onPlan) ? onPlan : NO_CELL;
}

function bodyUnder(camera: Camera, actors: readonly Actor[], point: Point): Actor | undefined {
  const at = camera.unproject(point.x, point.y, 0);
  const near = actors.filter(
    ({ pose }) => !pose.broken && Math.hypot(pose.x - at.x, pose.z - at.z) < 2 * HIGHEST,
  );
  for (let y = HIGHEST; y > DEEPEST && near.length > 0; y -= STEP) {
    camera.unproject(point.x, point.y, y, at);
    const body = near.find(({ pose, height }) => isInside(at, pose, BODY_RADIUS, height));
    if (body) return body;
  }
  return undefined;
}

function isInside(at: Position, foot: Position, radius: number, height: number): boolean {
  return at.y >= foot.y && at.y <= foot.y + height && Math.hypot(at.x - foot.x, at.z - foot.z) <= radius;
}

/** A pillar or a shut door fills the middle of its cell, and the two are of much the same size. */
function isInsideProp(heights: HeightField, cell: number, at: Position): boolean {
  const { cells } = heights;
  const { prop } = terrainAt(cells, cell);
  if (prop !== 'pillar' && prop !== 'shutDoor') return false;
  const foot = { x: centreX(cells, cell), y: heights.heightOf(cell), z: centreZ(cells, cell) };
  return isInside(at, foot, PILLAR_RADIUS, PILLAR_HEIGHT);
}

/** The whole face of a cliff belongs to the cell on top of it. */
function ownerOfSurface(heights: HeightField, cell: number, at: Position): number {
  const { cells } = heights;
  if (at.y <= heights.heightOf(cell)) return cell;
  const other = neighbour(cells, cell, wayToward(at.x - centreX(cells, cell), at.z - centreZ(cells, cell)));
  if (other === NO_CELL || fogAt(cells, other) === Fog.unknown || heights.isSlope(cell, other)) return cell;
  return heights.heightOf(other) > heights.heightOf(cell) ? other : cell;
}
