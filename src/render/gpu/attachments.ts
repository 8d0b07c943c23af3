import { colourChannels } from '../colour';
import { DEPTH_FORMAT, GLOW_FORMAT } from './pipelines';

/** The usage of a picture's textures, which `KeptGround` copies both ways. */
export function pictureUsage(): GPUTextureUsageFlags {
  return GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC | GPUTextureUsage.COPY_DST;
}

/** What a pass draws into. */
export interface Target {
  /** With `isSplit`, another GPU pass may load what this one leaves. */
  passFor(loadOp: GPULoadOp, isSplit: boolean): GPURenderPassDescriptor;
}

/** The picture's depth and multisampled colour, which follow the size of the canvas. */
export class Attachments implements Target {
  readonly #device: GPUDevice;
  readonly #colour = {} as GPURenderPassColorAttachment;
  readonly #depth = { depthClearValue: 1 } as GPURenderPassDepthStencilAttachment;
  readonly #pass = { colorAttachments: [this.#colour], depthStencilAttachment: this.#depth };
  #textures: GPUTexture[] = [];
  #backdrop = '';

  constructor(device: GPUDevice) {
    this.#device = device;
  }

  get depth(): GPUTexture {
    return this.#textures[0];
  }

  attachTo(target: GPUTexture, samples: number, backdrop: string): void {
    const old = this.#textures.at(0);
    if (old?.width !== target.width || old.height !== target.height || old.sampleCount !== samples)
      this.#recreate(target, samples);
    if (backdrop !== this.#backdrop) this.#colour.clearValue = colourChannels(backdrop);
    this.#backdrop = backdrop;
    this.#colour[samples > 1 ? 'resolveTarget' : 'view'] = target.createView();
  }

  passFor(loadOp: GPULoadOp, isSplit: boolean): GPURenderPassDescriptor {
    this.#colour.loadOp = this.#depth.depthLoadOp = loadOp;
    this.#colour.storeOp = isSplit || !this.#colour.resolveTarget ? 'store' : 'discard';
    this.#depth.depthStoreOp = isSplit ? 'store' : 'discard';
    return this.#pass;
  }

  #recreate({ width, height, format }: GPUTexture, sampleCount: number): void {
    for (const texture of this.#textures) texture.destroy();
    const common = { size: [width, height], sampleCount, usage: pictureUsage() };
    const formats: GPUTextureFormat[] = sampleCount > 1 ? [DEPTH_FORMAT, format] : [DEPTH_FORMAT];
    this.#textures = formats.map((each) => this.#device.createTexture({ ...common, format: each }));
    [this.#depth.view, this.#colour.view] = this.#textures.map((texture) => texture.createView());
    this.#colour.resolveTarget = undefined;
  }
}

/** A square target that a later pass reads: a shadow map, which is only depth, or a glow map, which holds linear light. */
export class SquareMap implements Target {
  readonly view: GPUTextureView;
  readonly #textures: GPUTexture[];
  readonly #colours: GPURenderPassColorAttachment[];
  readonly #depth: GPURenderPassDepthStencilAttachment;
  readonly #pass: GPURenderPassDescriptor;

  constructor(device: GPUDevice, holds: 'depth' | 'light', side: number) {
    const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.TEXTURE_BINDING;
    const formats: GPUTextureFormat[] = holds === 'light' ? [DEPTH_FORMAT, GLOW_FORMAT] : [DEPTH_FORMAT];
    this.#textures = formats.map((format) => device.createTexture({ format, size: [side, side], usage }));
    const [depth, ...colours] = this.#textures.map((texture) => texture.createView());
    this.view = colours[0] ?? depth;
    this.#colours = colours.map((view) => ({ view, loadOp: 'clear', storeOp: 'store' }));
    this.#depth = { view: depth, depthClearValue: 1, depthStoreOp: 'store' };
    this.#pass = { colorAttachments: this.#colours, depthStencilAttachment: this.#depth };
  }

  passFor(loadOp: GPULoadOp): GPURenderPassDescriptor {
    this.#depth.depthLoadOp = loadOp;
    for (const colour of this.#colours) colour.loadOp = loadOp;
    return this.#pass;
  }

  destroy(): void {
    for (const texture of this.#textures) texture.destroy();
  }
}
