import { mat4, type vec3 } from 'gl-matrix';
import type { Position } from '../animation/pose';
import type { Point } from './board';

/** A long lens, which makes the map look like a model on a table. */
export const FIELD_OF_VIEW = (26 * Math.PI) / 180;

/** Looks at a focus from above. */
export interface Camera {
  readonly focus: Position;
  /** CSS pixels to a world unit, at the focus. */
  readonly scale: number;
  /** Radians clockwise from north, and down from the horizon. */
  readonly yaw: number;
  readonly pitch: number;
  readonly width: number;
  readonly height: number;
}

/** From the eye to the focus. */
export function distanceOf({ height, scale }: Camera): number {
  return height / (2 * Math.tan(FIELD_OF_VIEW / 2) * scale);
}

/** The camera for the shaders. All is relative to the focus, so that 32-bit floats stay exact enough on the largest map. */
export function lensOf(camera: Camera): { viewProjection: mat4; right: vec3; up: vec3; eye: vec3 } {
  const { yaw, pitch, width, height } = camera;
  const distance = distanceOf(camera);
  const back = Math.cos(pitch) * distance;
  const right = [Math.cos(yaw), 0, Math.sin(yaw)];
  const up = [Math.sin(yaw) * Math.sin(pitch), Math.cos(pitch), -Math.cos(yaw) * Math.sin(pitch)];
  const eye = [-Math.sin(yaw) * back, Math.sin(pitch) * distance, Math.cos(yaw) * back];
  const projection = mat4.perspectiveZO([], FIELD_OF_VIEW, width / height, distance / 8, distance * 2 + 300);
  return {
    viewProjection: mat4.multiply([], projection, mat4.lookAt([], eye, [0, 0, 0], up)),
    right,
    up,
    eye,
  };
}

/** Where a position shows. */
export function project(camera: Camera, { x, y, z }: Position): Point {
  const { focus, scale, yaw, pitch, width, height } = camera;
  const distance = distanceOf(camera);
  const right = (x - focus.x) * Math.cos(yaw) + (z - focus.z) * Math.sin(yaw);
  const ahead = (x - focus.x) * Math.sin(yaw) - (z - focus.z) * Math.cos(yaw);
  const up = ahead * Math.sin(pitch) + (y - focus.y) * Math.cos(pitch);
  const depth = distance + ahead * Math.cos(pitch) - (y - focus.y) * Math.sin(pitch);
  const pixels = (scale * distance) / Math.max(depth, 1);
  return { x: width / 2 + right * pixels, y: height / 2 - up * pixels };
}

/** Where the ray through a point of the screen reaches a height. */
export function unproject(camera: Camera, point: Point, y: number): Position {
  const { focus, scale, yaw, pitch, width, height } = camera;
  const [eyeBack, eyeUp] = [Math.cos(pitch) * distanceOf(camera), Math.sin(pitch) * distanceOf(camera)];
  // A drag can leave the element, but its ray must not pass the horizon.
  const up = Math.min(height / 2 - point.y, height) / scale;
  const along = (y - focus.y - eyeUp) / (up * Math.cos(pitch) - eyeUp);
  const right = ((point.x - width / 2) / scale) * along;
  const ahead = (up * Math.sin(pitch) + eyeBack) * along - eyeBack;
  return {
    x: focus.x + right * Math.cos(yaw) + ahead * Math.sin(yaw),
    y,
    z: focus.z + right * Math.sin(yaw) - ahead * Math.cos(yaw),
  };
}

/** The camera, slid over the ground until a position shows at a point. */
export function showing(camera: Camera, position: Position, point: Point): Camera {
  const { x, y, z } = camera.focus;
  const under = unproject(camera, point, position.y);
  return { ...camera, focus: { x: x + position.x - under.x, y, z: z + position.z - under.z } };
}
