import { mat4, vec3 } from 'gl-matrix';
import type { Camera } from './camera';

/** The light comes from the viewer's left wherever the camera turns, so a cliff always reads the same way. */
const BEARING = (-104 * Math.PI) / 180;
const ALTITUDE = (43 * Math.PI) / 180;
/** The shadow map reaches this far past the screen, in world units. */
const MARGIN = 50;
const ORIGIN = vec3.create();
const UP = vec3.fromValues(0, 1, 0);
const view = mat4.create();

/** Sets the direction of the one light that casts shadows: the sun by day, and a dim key light among the torches. */
export function aimSun(direction: vec3, camera: Camera): void {
  const bearing = camera.yaw + BEARING;
  const level = Math.cos(ALTITUDE);
  vec3.set(direction, Math.sin(bearing) * level, Math.sin(ALTITUDE), -Math.cos(bearing) * level);
}

/** Sets the projection from positions relative to the camera's focus to the shadow map, which covers the screen. */
export function projectSun(projection: mat4, direction: vec3, camera: Camera): void {
  const across = camera.width / (2 * camera.scale) + MARGIN;
  const deep = (0.62 * camera.height) / (Math.sin(camera.pitch) * camera.scale) + MARGIN;
  const reach = Math.max(across, deep) * 1.15;
  mat4.orthoZO(projection, -reach, reach, -reach, reach, -2 * reach, 2 * reach);
  mat4.multiply(projection, projection, mat4.lookAt(view, direction, ORIGIN, UP));
}
