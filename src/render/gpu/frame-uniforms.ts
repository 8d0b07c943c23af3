import { mat4 } from 'gl-matrix';
import { clamp } from '../../animation/pose';
import type { RegionName } from '../../shared/content/regions';
import { rowSpacing } from '../../shared/grid/position';
import { type Camera, lensOf } from '../camera';
import { packColour } from '../colour';
import { once } from '../once';
import { COLOURS, FLOOR_TINTS, LEVEL_COLOURS, MOTE_DRIFT } from '../palette';
import type { RenderScene } from '../scene';
import type { Struct } from './struct';

/** The palette holds each material's colour, then the floors', and then the levels'. */
export const FIRST_FLOOR = Object.keys(COLOURS).length;
export const FIRST_LEVEL = FIRST_FLOOR + FLOOR_TINTS.length;

/** Rings and labels stop shrinking with the map below this many CSS pixels to a world unit. */
const GROWTH_SCALE = 1.8;
/** Joints and strata show in full at about this scale. */
const FINE_SCALE = 2;
/** The light comes from the viewer's left wherever the camera turns, so a cliff always reads the same way. */
const SUN_BEARING = (-104 * Math.PI) / 180;
const SUN_ALTITUDE = (43 * Math.PI) / 180;
/** The shadow map reaches this far past the screen, in world units. */
const SHADOW_MARGIN = 50;

/** The shaders' `frame`, for a picture of this size. Positions other than the focus are relative to it. */
export function frameOf(scene: RenderScene, { width, height }: { width: number; height: number }): Struct {
  const { camera } = scene.viewpoint;
  const { focus, scale, yaw } = camera;
  const { cells, region, isTorchlit } = scene.heights;
  const [bearing, level] = [yaw + SUN_BEARING, Math.cos(SUN_ALTITUDE)];
  const sun = [Math.sin(bearing) * level, Math.sin(SUN_ALTITUDE), -Math.cos(bearing) * level];
  const pixel = camera.height / (height * scale);
  return {
    ...lensOf(camera),
    /** Toward the one light that casts shadows. */
    sun,
    sunProjection: sunProjection(camera, sun),
    focus: [focus.x, focus.y + scene.figures.nudged, focus.z],
    time: scene.idleTime,
    /** World units to a pixel of the picture, at the focus. */
    pixel,
    /** Its reciprocal, since a software adapter is slow to divide. */
    perUnit: 1 / pixel,
    aspect: width / height,
    /** How much rings and labels are enlarged so as to stay legible from afar. */
    growth: Math.max(1, GROWTH_SCALE / scale),
    /** From 1 close up to 0 where fine patterns would only shimmer. */
    fineness: clamp(scale / FINE_SCALE - 0.25, 0, 1),
    darkness: Number(isTorchlit),
    fogFade: scene.replay?.fade ?? 1,
    searching: Number(scene.search !== null),
    /** Asking a texture for its size is slow to compile. */
    mapSize: [cells.columns, cells.rows, 0],
    rowSpacing: rowSpacing(cells),
    moteDrift: MOTE_DRIFT[region],
    /** A colour in each word, since a shader that indexes whole vectors is slow to compile. */
    palette: once(packPalette, region),
  };
}

/** On to the shadow map, which covers the screen. */
function sunProjection({ width, height, scale, pitch }: Camera, sun: number[]): mat4 {
  const reach = 1.15 * (Math.max(width / 2, (0.62 * height) / Math.sin(pitch)) / scale + SHADOW_MARGIN);
  const projection = mat4.orthoZO([], -reach, reach, -reach, reach, -2 * reach, 2 * reach);
  return mat4.multiply([], projection, mat4.lookAt([], sun, [0, 0, 0], [0, 1, 0]));
}

function packPalette(region: RegionName): Uint32Array {
  const materials = Object.values(COLOURS).map((row) => row[region]);
  const levels = LEVEL_COLOURS.map((row) => row[region]);
  const words = [...materials, ...FLOOR_TINTS, ...levels].map((colour) => packColour(colour));
  return Uint32Array.from({ length: 4 * Math.ceil(words.length / 4) }, (_, at) => words[at]);
}
