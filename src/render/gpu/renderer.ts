import { PALETTES } from '../palette';
import type { Quality } from '../quality';
import type { RenderScene } from '../scene';
import { ChunkMesh } from '../terrain/chunk-mesh';
import { Attachments, ShadowMap } from './attachments';
import { Bindings } from './bindings';
import { DrawEncoder, type PassContext } from './draw-encoder';
import { MapResources, type Readiness } from './map-resources';
import { PASSES } from './passes';
import { Pipelines } from './pipelines';
import { Uploader } from './uploader';

/** What each target is drawn with, for one map at one quality. */
interface Contexts {
  readonly picture: PassContext;
  readonly shadowMap: (PassContext & { readonly target: ShadowMap }) | null;
}

/** Draws a scene into a texture. It holds nothing that cannot be made again from the scene. */
export class Renderer {
  readonly #device: GPUDevice;
  readonly #format: GPUTextureFormat;
  readonly #uploader: Uploader;
  readonly #bindings: Bindings;
  readonly #encoder: DrawEncoder;
  readonly #attachments: Attachments;
  /** Bound where there is no shadow map, and while drawing it: a pass cannot read its own target. */
  readonly #blankShadowMap: ShadowMap;
  readonly #mesh = new ChunkMesh();
  readonly #commands: GPUCommandBuffer[] = [];
  #contexts: Contexts | undefined;

  constructor(device: GPUDevice, format: GPUTextureFormat) {
    this.#device = device;
    this.#format = format;
    this.#uploader = new Uploader(device);
    this.#bindings = new Bindings(this.#uploader);
    this.#encoder = new DrawEncoder(this.#uploader, this.#bindings);
    this.#attachments = new Attachments(device);
    this.#blankShadowMap = new ShadowMap(device, 1);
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
    this.#bindings.uniforms.write(scene, target.height);
    this.#attachments.attachTo(target, quality.samples, PALETTES[scene.scenery.region].backdrop);
    const commands = this.#device.createCommandEncoder();
    for (const pass of PASSES) {
      const context = contexts[pass.target];
      if (!context || pass.isNeeded?.(scene) === false) continue;
      this.#encoder.begin(commands, context);
      pass.draw(this.#encoder, scene);
      this.#encoder.end();
    }
    this.#commands[0] = commands.finish();
    this.#device.queue.submit(this.#commands);
  }

  #contextsFor({ heights }: RenderScene, quality: Quality): Contexts {
    const old = this.#contexts;
    const sameMap = old?.picture.map.heights === heights;
    const sameQuality = old?.picture.pipelines.quality === quality;
    if (sameMap && sameQuality) return old;
    if (!sameMap) old?.picture.map.destroy();
    old?.shadowMap?.target.texture.destroy();

    const [device, bindings] = [this.#device, this.#bindings];
    const map = sameMap ? old.picture.map : new MapResources(this.#uploader, this.#mesh, heights);
    const pipelines = sameQuality
      ? old.picture.pipelines
      : new Pipelines(device, bindings.layout, this.#format, quality);
    const shadows = quality.shadowMapSide > 0 ? new ShadowMap(device, quality.shadowMapSide) : null;
    const reading = (shadowMap: ShadowMap): GPUBindGroup => bindings.groupFor(map, shadowMap.view);
    this.#contexts = {
      picture: { map, pipelines, target: this.#attachments, group: reading(shadows ?? this.#blankShadowMap) },
      shadowMap: shadows && { map, pipelines, target: shadows, group: reading(this.#blankShadowMap) },
    };
    return this.#contexts;
  }
}
