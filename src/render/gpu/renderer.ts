import { PALETTES } from '../palette';
import type { Quality } from '../quality';
import type { RenderScene } from '../scene';
import { ChunkMesh } from '../terrain/chunk-mesh';
import { Attachments, SquareMap, type Target } from './attachments';
import { Bindings } from './bindings';
import { DrawEncoder, type PassContext } from './draw-encoder';
import { KeptGround } from './kept-ground';
import { MapResources, type Readiness } from './map-resources';
import { drawGround, drawOverGround, PASSES, type Pass } from './passes';
import { type PipelineName, Pipelines } from './pipelines';
import { Uploader } from './uploader';

/** What each target is drawn with, for one map at one quality. */
type Contexts = Partial<Record<Pass['target'], PassContext>> & { readonly picture: PassContext };

const GLOW_MAP_SIDE = 384;

/** Draws a scene into a texture. It holds nothing that cannot be made again from the scene. */
export class Renderer {
  readonly #device: GPUDevice;
  readonly #format: GPUTextureFormat;
  readonly #uploader: Uploader;
  readonly #bindings: Bindings;
  readonly #encoder: DrawEncoder;
  readonly #attachments: Attachments;
  /** Bound where there is no such map, and while drawing it: a pass cannot read its own target. */
  readonly #blanks: { readonly shadows: SquareMap; readonly glow: SquareMap };
  #maps: SquareMap[] = [];
  readonly #mesh = new ChunkMesh();
  readonly #keptGround: KeptGround;
  /** For how many frames the ground has looked as it does now. */
  #stillFrames = 0;
  #contexts: Contexts | undefined;

  constructor(device: GPUDevice, format: GPUTextureFormat) {
    this.#device = device;
    this.#format = format;
    this.#uploader = new Uploader(device);
    this.#bindings = new Bindings(this.#uploader);
    this.#encoder = new DrawEncoder(this.#uploader, this.#bindings);
    this.#attachments = new Attachments(device);
    this.#keptGround = new KeptGround(device);
    this.#blanks = { shadows: new SquareMap(device, 'depth', 1), glow: new SquareMap(device, 'light', 1) };
  }

  /** Brings the GPU's copy of the map up to date, as far as one frame's time allows. */
  prepare(scene: RenderScene, quality: Quality): Readiness {
    const { map } = this.#contextsFor(scene, quality).picture;
    map.update(scene);
    return map.readiness;
  }

  /** Draws what has been prepared. */
  draw(scene: RenderScene, target: GPUTexture, quality: Quality): void {
    const contexts = this.#contextsFor(scene, quality);
    this.#bindings.updateTemplates(this.#mesh.templates);
    const haveUniformsChanged = this.#bindings.uniforms.write(scene, target, quality.shadowMapSide > 0);
    this.#stillFrames = haveUniformsChanged || contexts.picture.map.hasChanged ? 0 : this.#stillFrames + 1;
    contexts.picture.map.hasChanged = false;
    this.#attachments.attachTo(target, quality.samples, PALETTES[scene.scenery.region].backdrop);
    const commands = this.#device.createCommandEncoder();
    for (const pass of PASSES) {
      const context = contexts[pass.target];
      if (!context || pass.isNeeded?.(scene) === false) continue;
      this.#encoder.begin(commands, context);
      pass.draw(this.#encoder, scene);
      this.#encoder.end();
    }
    this.#beginPicture(commands, contexts.picture, scene, target);
    drawOverGround(this.#encoder, scene, quality);
    this.#encoder.end();
    this.#device.queue.submit([commands.finish()]);
  }

  /** Opens the picture's pass with the ground in it. Ground is kept only once it has stood still, since copying has a cost. */
  #beginPicture(
    commands: GPUCommandEncoder,
    context: PassContext,
    scene: RenderScene,
    target: GPUTexture,
  ): void {
    // Multisampled textures cannot be copied on every device.
    const stillFrames = context.pipelines.quality.samples > 1 ? 0 : this.#stillFrames;
    const picture = [target, this.#attachments.depth];
    if (stillFrames > 1) this.#keptGround.restore(commands, picture);
    else {
      this.#encoder.begin(commands, context, 'clear', stillFrames === 1);
      drawGround(this.#encoder, scene);
      if (stillFrames === 0) return;
      this.#encoder.end();
      this.#keptGround.keep(commands, picture);
    }
    this.#encoder.begin(commands, context, 'load');
  }

  #contextsFor({ heights }: RenderScene, quality: Quality): Contexts {
    const old = this.#contexts;
    const sameMap = old?.picture.map.heights === heights;
    const sameQuality = old?.picture.pipelines.quality === quality;
    if (sameMap && sameQuality) return old;
    this.#stillFrames = -1;
    if (!sameMap) old?.picture.map.destroy();
    for (const target of this.#maps) target.destroy();

    const [device, bindings] = [this.#device, this.#bindings];
    const map = sameMap ? old.picture.map : new MapResources(this.#uploader, this.#mesh, heights);
    const pipelines = sameQuality
      ? old.picture.pipelines
      : new Pipelines(device, bindings.layout, this.#format, quality);
    const shadows =
      quality.shadowMapSide > 0 ? new SquareMap(device, 'depth', quality.shadowMapSide) : undefined;
    const [glow, blur] = quality.glows ? [0, 1].map(() => new SquareMap(device, 'light', GLOW_MAP_SIDE)) : [];
    this.#maps = [shadows, glow, blur].filter((target) => target !== undefined);
    const drawing = (
      target: Target,
      glowMap = this.#blanks.glow,
      shadowMap = this.#blanks.shadows,
    ): PassContext => {
      // On OpenGL ES, Chromium binds a new pipeline's textures only if the group changes too, so each has its own.
      const groups: Partial<Record<PipelineName, GPUBindGroup>> = {};
      const groupFor = (name: PipelineName): GPUBindGroup => {
        groups[name] ??= bindings.groupFor(map, shadowMap.view, glowMap.view);
        return groups[name];
      };
      return { map, pipelines, target, groupFor };
    };
    this.#contexts = {
      shadowMap: shadows && drawing(shadows),
      glow: glow && drawing(glow),
      blurAcross: glow && drawing(blur, glow),
      blurDown: glow && drawing(glow, blur),
      picture: drawing(this.#attachments, glow, shadows),
    };
    return this.#contexts;
  }
}
