import { colourChannels } from '../colour';
import { DEPTH_FORMAT } from './pipelines';

/** What passes draw into. A crowded frame takes several passes, each of which carries on from the one before. */
export interface Target {
  passFor(isFirst: boolean, isLast: boolean): GPURenderPassDescriptor;
}

/** The textures that a frame's picture is drawn with. */
export class Attachments implements Target {
  readonly #textures: GPUTexture[] = [];
  readonly #colour: GPURenderPassColorAttachment;
  readonly #depth: GPURenderPassDepthStencilAttachment;
  readonly #pass: GPURenderPassDescriptor;
  #backdrop = '';

  constructor(device: GPUDevice, target: GPUTexture, sampleCount: number) {
    const create = (format: GPUTextureFormat): GPUTextureView => {
      const size = [target.width, target.height];
      const texture = device.createTexture({
        format,
        size,
        sampleCount,
        usage: GPUTextureUsage.RENDER_ATTACHMENT,
      });
      this.#textures.push(texture);
      return texture.createView();
    };
    const view = sampleCount > 1 ? create(target.format) : target.createView();
    this.#colour = { view, loadOp: 'clear', storeOp: 'store' };
    this.#depth = { view: create(DEPTH_FORMAT), depthClearValue: 1 };
    this.#pass = { colorAttachments: [this.#colour], depthStencilAttachment: this.#depth };
  }

  suits(target: GPUTexture, samples: number): boolean {
    const { width, height, sampleCount } = this.#textures[0];
    return width === target.width && height === target.height && sampleCount === samples;
  }

  aimAt(target: GPUTexture, backdrop: string): void {
    if (backdrop !== this.#backdrop) this.#colour.clearValue = colourChannels(backdrop);
    this.#backdrop = backdrop;
    this.#colour[this.#textures[0].sampleCount > 1 ? 'resolveTarget' : 'view'] = target.createView();
  }

  passFor(isFirst: boolean, isLast: boolean): GPURenderPassDescriptor {
    this.#colour.loadOp = this.#depth.depthLoadOp = isFirst ? 'clear' : 'load';
    this.#colour.storeOp = isLast && this.#colour.resolveTarget ? 'discard' : 'store';
    this.#depth.depthStoreOp = isLast ? 'discard' : 'store';
    return this.#pass;
  }

  destroy(): void {
    for (const texture of this.#textures) texture.destroy();
  }
}

export class ShadowMap implements Target {
  readonly texture: GPUTexture;
  readonly view: GPUTextureView;
  readonly #depth: GPURenderPassDepthStencilAttachment;
  readonly #pass: GPURenderPassDescriptor;

  constructor(device: GPUDevice, side: number) {
    const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.TEXTURE_BINDING;
    this.texture = device.createTexture({ format: DEPTH_FORMAT, size: [side, side], usage });
    this.view = this.texture.createView();
    this.#depth = { view: this.view, depthClearValue: 1, depthStoreOp: 'store' };
    this.#pass = { colorAttachments: [], depthStencilAttachment: this.#depth };
  }

  passFor(isFirst: boolean): GPURenderPassDescriptor {
    this.#depth.depthLoadOp = isFirst ? 'clear' : 'load';
    return this.#pass;
  }
}
