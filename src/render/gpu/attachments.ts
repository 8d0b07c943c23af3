import { colourChannels } from '../colour';
import { DEPTH_FORMAT } from './pipelines';

const CLEARED_DEPTH = { depthClearValue: 1, depthLoadOp: 'clear' } as const;

/** The textures that a frame is drawn with, besides its target, and the pass that uses them. */
export class Attachments {
  readonly #textures: GPUTexture[] = [];
  readonly #colour: GPURenderPassColorAttachment;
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
    const depthStencilAttachment = {
      view: create(DEPTH_FORMAT),
      ...CLEARED_DEPTH,
      depthStoreOp: 'discard',
    } as const;
    this.#colour =
      sampleCount > 1
        ? { view: create(target.format), loadOp: 'clear', storeOp: 'discard' }
        : { view: target.createView(), loadOp: 'clear', storeOp: 'store' };
    this.#pass = { colorAttachments: [this.#colour], depthStencilAttachment };
  }

  suits(target: GPUTexture, samples: number): boolean {
    const { width, height, sampleCount } = this.#textures[0];
    return width === target.width && height === target.height && sampleCount === samples;
  }

  passOnto(target: GPUTexture, backdrop: string): GPURenderPassDescriptor {
    if (backdrop !== this.#backdrop) this.#colour.clearValue = colourChannels(backdrop);
    this.#backdrop = backdrop;
    this.#colour[this.#textures[0].sampleCount > 1 ? 'resolveTarget' : 'view'] = target.createView();
    return this.#pass;
  }

  destroy(): void {
    for (const texture of this.#textures) texture.destroy();
  }
}

export class ShadowMap {
  readonly texture: GPUTexture;
  readonly view: GPUTextureView;
  readonly pass: GPURenderPassDescriptor;

  constructor(device: GPUDevice, side: number) {
    const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.TEXTURE_BINDING;
    this.texture = device.createTexture({ format: DEPTH_FORMAT, size: [side, side], usage });
    this.view = this.texture.createView();
    this.pass = {
      colorAttachments: [],
      depthStencilAttachment: { view: this.view, ...CLEARED_DEPTH, depthStoreOp: 'store' },
    };
  }
}
