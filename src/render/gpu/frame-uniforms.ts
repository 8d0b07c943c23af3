import { MAX_DIGIT } from '../../shared/cells';
import { rowSpacing } from '../../shared/position';
import { colourChannels } from '../colour';
import { Material, PALETTES, type Palette } from '../palette';
import type { Scene } from '../scene';
import { Sun } from '../sun';

/** The palette holds each material's colour, and then the floors'. */
export const FIRST_FLOOR = Object.keys(Material).length;
export const PALETTE_LENGTH = FIRST_FLOOR + MAX_DIGIT + 1;

/** Where each field of the prelude's `Frame` starts, in floats. */
const AT = {
  viewProjection: 0,
  sunProjection: 16,
  focus: 32,
  time: 35,
  right: 36,
  pixel: 39,
  up: 40,
  growth: 43,
  eye: 44,
  darkness: 47,
  sun: 48,
  searching: 51,
  lantern: 52,
  rowSpacing: 55,
  fineness: 56,
  palette: 60,
};

/** Things that grow stop shrinking with the map below this many CSS pixels to a world unit. */
const GROWTH_SCALE = 1.8;
/** Joints and strata show in full at about this scale. */
const FINE_SCALE = 2;
const LANTERN_HEIGHT = 12;

/** All that the shaders know of a frame. Positions are relative to the camera's focus. */
export class FrameUniforms {
  readonly buffer: GPUBuffer;
  readonly #device: GPUDevice;
  readonly #floats = new Float32Array(AT.palette + 4 * PALETTE_LENGTH);
  readonly #sun = new Sun();
  #palette: Palette | undefined;

  constructor(device: GPUDevice) {
    this.#device = device;
    this.buffer = device.createBuffer({
      size: this.#floats.byteLength,
      usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST,
    });
  }

  write(scene: Scene, targetHeight: number): void {
    const floats = this.#floats;
    const { camera } = scene.rig;
    const { focus } = camera;
    floats.set(camera.viewProjection, AT.viewProjection);
    floats.set(camera.right, AT.right);
    floats.set(camera.up, AT.up);
    floats.set(camera.eye, AT.eye);
    this.#setVector(AT.focus, focus.x, focus.y, focus.z);
    this.#sun.aimFor(camera);
    floats.set(this.#sun.direction, AT.sun);
    floats.set(this.#sun.projection, AT.sunProjection);
    const bearer = scene.hero?.pose ?? focus;
    this.#setVector(AT.lantern, bearer.x - focus.x, bearer.y - focus.y + LANTERN_HEIGHT, bearer.z - focus.z);
    floats[AT.time] = scene.idleTime;
    floats[AT.pixel] = camera.height / (targetHeight * camera.scale);
    floats[AT.growth] = Math.max(1, GROWTH_SCALE / camera.scale);
    floats[AT.fineness] = Math.min(1, Math.max(0, camera.scale / FINE_SCALE - 0.25));
    floats[AT.darkness] = Number(scene.scenery.lighting === 'torches');
    floats[AT.searching] = Number(scene.search.states !== null);
    floats[AT.rowSpacing] = rowSpacing(scene.scenery.cells);
    this.#setPalette(PALETTES[scene.scenery.region]);
    this.#device.queue.writeBuffer(this.buffer, 0, floats);
  }

  #setVector(at: number, x: number, y: number, z: number): void {
    this.#floats[at] = x;
    this.#floats[at + 1] = y;
    this.#floats[at + 2] = z;
  }

  #setPalette(palette: Palette): void {
    if (palette === this.#palette) return;
    this.#palette = palette;
    const { floors, ...named } = palette;
    const set = (index: number, colour: string): void =>
      this.#floats.set(colourChannels(colour), AT.palette + 4 * index);
    for (const [name, colour] of Object.entries(named)) set(Material[name as keyof typeof named], colour);
    for (const [index, colour] of floors.entries()) set(FIRST_FLOOR + index, colour);
  }
}
