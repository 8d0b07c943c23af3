import { mat4, vec3 } from 'gl-matrix';
import type { Camera } from './camera';

/** The light comes from the viewer's left wherever the camera turns, so a cliff always reads the same way. */
const BEARING = (-104 * Math.PI) / 180;
const ALTITUDE = (43 * Math.PI) / 180;
/** The shadow map reaches this far past the screen, in world units. */
const MARGIN = 50;
const ORIGIN = vec3.create();
const UP = vec3.fromValues(0, 1, 0);

/** The one light that casts shadows: the sun by day, and a dim key light among the torches. */
export class Sun {
  readonly direction = vec3.create();
  /** From positions relative to the camera's focus to the shadow map, which covers the screen. */
  readonly projection = mat4.create();
  readonly #view = mat4.create();

  aimFor(camera: Camera): void {
    const bearing = camera.yaw + BEARING;
    const level = Math.cos(ALTITUDE);
    vec3.set(this.direction, Math.sin(bearing) * level, Math.sin(ALTITUDE), -Math.cos(bearing) * level);
    const across = camera.width / (2 * camera.scale) + MARGIN;
    const deep = (0.62 * camera.height) / (Math.sin(camera.pitch) * camera.scale) + MARGIN;
    const reach = Math.max(across, deep) * 1.15;
    mat4.orthoZO(this.projection, -reach, reach, -reach, reach, -2 * reach, 2 * reach);
    mat4.multiply(this.projection, this.projection, mat4.lookAt(this.#view, this.direction, ORIGIN, UP));
  }
}
