import { vec3 } from 'gl-matrix';
import type { RegionName } from '../../shared/content/regions';
import { MAX_DIGIT } from '../../shared/grid/cells';
import { rowSpacing } from '../../shared/grid/position';
import { colourChannels, packColour } from '../colour';
import { AIRS, Material, PALETTES, type Palette } from '../palette';
import type { RenderScene } from '../scene';
import { aimSun, projectSun } from '../sun';
import { allocateStruct } from './struct';

/** The palette holds each material's colour, then the floors', and then the levels'. */
export const FIRST_FLOOR = Object.keys(Material).length;
export const FIRST_LEVEL = FIRST_FLOOR + MAX_DIGIT + 1;

/** The shaders' `frame`. Positions other than the focus are relative to it. */
export const FRAME_FIELDS = {
  viewProjection: 'mat4x4f',
  sunProjection: 'mat4x4f',
  focus: 'vec3f',
  time: 'f32',
  right: 'vec3f',
  /** World units to a pixel of the target, at the focus. */
  pixel: 'f32',
  up: 'vec3f',
  /** How much rings and labels are enlarged so as to stay legible from afar. */
  growth: 'f32',
  eye: 'vec3f',
  /** 1 by torchlight and 0 by day. */
  darkness: 'f32',
  sun: 'vec3f',
  searching: 'f32',
  /** The map's columns and rows. Asking a texture for its size is slow to compile. */
  mapSize: 'vec3f',
  rowSpacing: 'f32',
  /** From 1 close up to 0 where fine patterns would only shimmer. */
  fineness: 'f32',
  /** The reciprocal of `pixel`, since a software adapter is slow to divide. */
  perUnit: 'f32',
  fogFade: 'f32',
  /** The picture's width over its height. */
  aspect: 'f32',
  moteColour: 'vec3f',
  moteDrift: 'vec3f',
  /** A colour in each word, since a shader that indexes whole vectors is slow to compile. */
  palette: { words: FIRST_LEVEL + MAX_DIGIT + 1 },
} as const;

/** Rings and labels stop shrinking with the map below this many CSS pixels to a world unit. */
const GROWTH_SCALE = 1.8;
/** Joints and strata show in full at about this scale. */
const FINE_SCALE = 2;

/** Fills the uniform buffer from a scene. */
export class FrameUniforms {
  readonly buffer: GPUBuffer;
  readonly #device: GPUDevice;
  readonly #struct = allocateStruct(FRAME_FIELDS);
  readonly #written = this.#struct.words.slice();
  #palette: Palette | undefined;

  constructor(device: GPUDevice) {
    this.#device = device;
    this.buffer = device.createBuffer({
      size: this.#written.byteLength,
      usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST,
    });
  }

  /** Returns whether they differ from the last frame's. */
  write(scene: RenderScene, target: GPUTexture, hasShadows: boolean): boolean {
    const { words, fields } = this.#struct;
    const { camera } = scene.rig;
    const { focus } = camera;
    fields.viewProjection.set(camera.viewProjection);
    fields.right.set(camera.right);
    fields.up.set(camera.up);
    fields.eye.set(camera.eye);
    vec3.set(fields.focus, focus.x, focus.y + scene.figures.nudged, focus.z);
    aimSun(fields.sun, camera);
    if (hasShadows) projectSun(fields.sunProjection, fields.sun, camera);
    fields.time[0] = scene.idleTime;
    fields.pixel[0] = camera.height / (target.height * camera.scale);
    fields.perUnit[0] = 1 / fields.pixel[0];
    fields.growth[0] = Math.max(1, GROWTH_SCALE / camera.scale);
    fields.fineness[0] = Math.min(1, Math.max(0, camera.scale / FINE_SCALE - 0.25));
    fields.darkness[0] = Number(scene.scenery.lighting === 'torches');
    fields.fogFade[0] = scene.fogFade;
    fields.aspect[0] = target.width / target.height;
    fields.searching[0] = Number(scene.search.states !== null);
    fields.rowSpacing[0] = rowSpacing(scene.scenery.cells);
    vec3.set(fields.mapSize, scene.scenery.cells.columns, scene.scenery.cells.rows, 0);
    this.#setRegion(scene.scenery.region);
    let same = 0;
    while (same < words.length && words[same] === this.#written[same]) same++;
    if (same === words.length) return false;
    this.#written.set(words);
    this.#device.queue.writeBuffer(this.buffer, 0, words);
    return true;
  }

  #setRegion(region: RegionName): void {
    const palette = PALETTES[region];
    if (palette === this.#palette) return;
    this.#palette = palette;
    this.#struct.fields.moteColour.set(colourChannels(AIRS[region].colour).slice(0, 3));
    this.#struct.fields.moteDrift.set(AIRS[region].drift);
    const { floors, levels, ...named } = palette;
    const set = (index: number, colour: string): void =>
      this.#struct.fields.palette.set([packColour(colour)], index);
    for (const [name, colour] of Object.entries(named)) set(Material[name as keyof typeof named], colour);
    for (const [index, colour] of floors.entries()) set(FIRST_FLOOR + index, colour);
    for (const [index, colour] of levels.entries()) set(FIRST_LEVEL + index, colour);
  }
}
