import { mat4 } from 'gl-matrix';
import type { Point } from './board';

export interface Position {
  x: number;
  y: number;
  z: number;
}

/** A long lens, which makes the map look like a model on a table. */
export const FIELD_OF_VIEW = (26 * Math.PI) / 180;
const ORIGIN = new Float32Array(3);

/**
 * Looks at a focus from above. Its matrix takes positions relative to that focus, so that 32-bit floats
 * stay exact enough on the largest map. Call `update` after changing any field.
 */
export class Camera {
  readonly focus: Position = { x: 0, y: 0, z: 0 };
  /** CSS pixels to a world unit, at the focus. */
  scale = 3;
  /** Radians clockwise from north, and down from the horizon. */
  yaw = 0;
  pitch = 1;
  width = 800;
  height = 600;

  readonly right = new Float32Array(3);
  readonly up = new Float32Array(3);
  /** The eye, from the focus. */
  readonly eye = new Float32Array(3);
  readonly viewProjection = mat4.create();
  readonly #view = mat4.create();
  distance = 1;

  update(): void {
    const { right, up, eye, yaw, pitch } = this;
    this.distance = this.height / (2 * Math.tan(FIELD_OF_VIEW / 2) * this.scale);
    right[0] = Math.cos(yaw);
    right[2] = Math.sin(yaw);
    up[0] = Math.sin(yaw) * Math.sin(pitch);
    up[1] = Math.cos(pitch);
    up[2] = -Math.cos(yaw) * Math.sin(pitch);
    eye[0] = -Math.sin(yaw) * Math.cos(pitch) * this.distance;
    eye[1] = Math.sin(pitch) * this.distance;
    eye[2] = Math.cos(yaw) * Math.cos(pitch) * this.distance;
    const aspect = this.width / this.height;
    mat4.perspectiveZO(
      this.viewProjection,
      FIELD_OF_VIEW,
      aspect,
      this.distance / 8,
      this.distance * 2 + 300,
    );
    mat4.multiply(this.viewProjection, this.viewProjection, mat4.lookAt(this.#view, eye, ORIGIN, up));
  }

  /** Where a position shows. With `result` given, nothing is allocated. */
  project(worldX: number, worldY: number, worldZ: number, result = { x: 0, y: 0 }): Point {
    const { right, up, eye, focus, distance } = this;
    const x = worldX - focus.x;
    const y = worldY - focus.y;
    const z = worldZ - focus.z;
    const depth = distance - (x * eye[0] + y * eye[1] + z * eye[2]) / distance;
    const pixels = (this.scale * distance) / Math.max(depth, 1);
    result.x = this.width / 2 + (x * right[0] + z * right[2]) * pixels;
    result.y = this.height / 2 - (x * up[0] + y * up[1] + z * up[2]) * pixels;
    return result;
  }

  /** Where the ray through a point of the screen reaches a height. */
  unproject(screenX: number, screenY: number, y: number, result: Position = { x: 0, y: 0, z: 0 }): Position {
    const { right, up, eye, focus } = this;
    const across = (screenX - this.width / 2) / this.scale;
    // A drag can leave the element, but its ray must not pass the horizon.
    const upward = Math.min(this.height / 2 - screenY, this.height) / this.scale;
    const along = (y - focus.y - eye[1]) / (upward * up[1] - eye[1]);
    result.x = focus.x + eye[0] + (across * right[0] + upward * up[0] - eye[0]) * along;
    result.y = y;
    result.z = focus.z + eye[2] + (across * right[2] + upward * up[2] - eye[2]) * along;
    return result;
  }
}
