import type { Quality } from '../quality';
import type { RenderScene } from '../scene';
import { TemplateTable } from '../terrain/template-table';
import { Bindings } from './bindings';
import { DrawEncoder } from './draw-encoder';
import { frameOf } from './frame-uniforms';
import { MapResources } from './map-resources';
import { drawGround, drawMaps, drawOverGround } from './passes';
import { Pipelines } from './pipelines';
import { pictureUsage, Targets } from './targets';
import { Uploader } from './uploader';

/** Draws a scene on a canvas. It holds nothing that cannot be made again from the scene. */
export class Renderer {
  readonly #scene: RenderScene;
  readonly #context: GPUCanvasContext;
  readonly #uploader: Uploader;
  readonly #bindings: Bindings;
  readonly #pipelines: Pipelines;
  readonly #templates = new TemplateTable();
  #map: MapResources;
  #targets: Targets | undefined;
  /** For how many frames the ground has looked as it does now. */
  #stillFrames = 0;

  constructor(scene: RenderScene, device: GPUDevice, canvas: HTMLCanvasElement) {
    const format = navigator.gpu.getPreferredCanvasFormat();
    this.#scene = scene;
    this.#context = canvas.getContext('webgpu') as GPUCanvasContext;
    this.#context.configure({ device, format, usage: pictureUsage() });
    this.#uploader = new Uploader(device);
    this.#bindings = new Bindings(this.#uploader, frameOf(scene, canvas));
    this.#pipelines = new Pipelines(device, this.#bindings, format);
    this.#map = new MapResources(this.#uploader, this.#templates, scene);
  }

  /** Draws the frame that the scene has just advanced to, at so many pixels to a CSS pixel. Says whether it is complete. */
  draw(quality: Quality, ratio: number): boolean {
    const scene = this.#scene;
    this.#pipelines.use(quality);
    if (this.#map.heights !== scene.heights) {
      this.#map.destroy();
      this.#map = new MapResources(this.#uploader, this.#templates, scene);
    }
    const { hasChanged, isComplete } = this.#map.update(scene);
    // The last picture stays up until a new map can be shown whole.
    if (!this.#map.isReady) return false;

    const picture = this.#pictureAt(ratio);
    const old = this.#targets;
    this.#targets = old?.suits(picture, quality) ? old : new Targets(this.#uploader.device, picture, quality);
    if (old !== this.#targets) old?.destroy();
    this.#bindings.updateTemplates(this.#templates);
    const haveUniformsChanged = this.#bindings.writeUniforms(frameOf(scene, picture));
    // Multisampled textures cannot be copied on every device, so that ground never counts as still.
    const isStill = !hasChanged && old === this.#targets && !haveUniformsChanged && quality.samples === 1;
    this.#stillFrames = isStill ? this.#stillFrames + 1 : 0;
    this.#encode(picture, this.#targets);
    return isComplete;
  }

  #pictureAt(wantedRatio: number): GPUTexture {
    const { canvas } = this.#context;
    const { width, height } = this.#scene.viewpoint.camera;
    const longestSide = this.#uploader.device.limits.maxTextureDimension2D;
    const ratio = Math.min(wantedRatio, longestSide / Math.max(width, height));
    const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * ratio)));
    if (canvas.width !== across) canvas.width = across;
    if (canvas.height !== down) canvas.height = down;
    return this.#context.getCurrentTexture();
  }

  /** While the ground stands still, as in a fight, a frame starts from a copy of it. Copying has a cost, so it is not done sooner. */
  #encode(picture: GPUTexture, targets: Targets): void {
    const [scene, { device }] = [this.#scene, this.#uploader];
    const commands = device.createCommandEncoder();
    const frame = {
      commands,
      picture,
      targets,
      map: this.#map,
      pipelines: this.#pipelines,
      bindings: this.#bindings,
      uploader: this.#uploader,
    };
    drawMaps((target) => new DrawEncoder(frame, target), scene, targets.quality);
    if (this.#stillFrames === 1) {
      drawGround(new DrawEncoder(frame, 'picture', 'clear', true), scene).end();
      targets.copy(commands, picture, 'aside');
    }
    if (this.#stillFrames > 1) targets.copy(commands, picture, 'back');
    const overGround =
      this.#stillFrames > 0
        ? new DrawEncoder(frame, 'picture', 'load')
        : drawGround(new DrawEncoder(frame, 'picture'), scene);
    drawOverGround(overGround, scene, targets.quality).end();
    device.queue.submit([commands.finish()]);
  }
}
