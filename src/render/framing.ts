import { COLUMN_SPACING } from '../shared/grid/position';
import type { Camera, Position } from './camera';
import { LEVEL } from './terrain/height-field';

// Where the camera should be, to show a whole map or a fight.

export const CLOSEST_SCALE = 12;
/** Shares of the screen: what a fitted map fills, and what the HUD leaves clear for a fight. */
const FITTED = 0.94;
const CLEAR_WIDTH = 0.72;
const CLEAR_HEIGHT = 0.64;
/** Room round each figure, in world units. */
const ELBOW_ROOM = 12;
/** A fight is shown no smaller than this share of the usual scale. */
const WIDEST_FIGHT = 0.6;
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

/** How far the foes reach from the hero, rightward and upward on screen, in world units. */
export class FightFrame {
  #left = 0;
  #right = 0;
  #bottom = 0;
  #top = 0;

  /** `foes` are offsets from the hero. */
  measure({ right, up }: Camera, foes: readonly Position[]): void {
    this.#left = this.#right = this.#bottom = this.#top = 0;
    for (const { x, y, z } of foes) {
      const across = x * right[0] + z * right[2];
      const upward = x * up[0] + y * up[1] + z * up[2];
      this.#left = Math.min(this.#left, across);
      this.#right = Math.max(this.#right, across);
      this.#bottom = Math.min(this.#bottom, upward);
      this.#top = Math.max(this.#top, upward);
    }
  }

  /** The usual scale, or as much less as it takes to show them all. */
  scaleFor(camera: Camera): number {
    const byWidth = (camera.width * CLEAR_WIDTH) / (this.#right - this.#left + 2 * ELBOW_ROOM);
    const byHeight = (camera.height * CLEAR_HEIGHT) / (this.#top - this.#bottom + 2 * ELBOW_ROOM);
    const usual = playScale(camera);
    return Math.max(Math.min(usual, byWidth, byHeight), usual * WIDEST_FIGHT);
  }

  /** Shifts the camera's target from the hero just far enough that the HUD covers no foe. */
  shift(camera: Camera, scale: number, point: Position): void {
    const across = leastShift(this.#left, this.#right, (camera.width * CLEAR_WIDTH) / (2 * scale));
    const upward = leastShift(this.#bottom, this.#top, (camera.height * CLEAR_HEIGHT) / (2 * scale));
    const ahead = upward / Math.sin(camera.pitch);
    point.x += across * Math.cos(camera.yaw) + ahead * Math.sin(camera.yaw);
    point.z += across * Math.sin(camera.yaw) - ahead * Math.cos(camera.yaw);
  }
}

/** Along one axis, with the hero at 0. The hero stays clear of the HUD even if some foe cannot. */
function leastShift(least: number, greatest: number, halfClear: number): number {
  const reach = Math.max(halfClear - ELBOW_ROOM, 0);
  const shift =
    greatest - least > 2 * reach
      ? (least + greatest) / 2
      : Math.min(Math.max(0, greatest - reach), least + reach);
  return Math.min(Math.max(shift, -reach), reach);
}
