import type { Quality } from '../quality';

export const DEPTH_FORMAT = 'depth32float';
/** The compatibility level cannot multisample this, so the picture itself is not drawn in it. */
export const GLOW_FORMAT = 'rgba16float';
const GLOW_MAP_SIDE = 384;

/** What a pass draws into. A shadow map is only depth, and `glow` and `blur` hold linear light. */
export type TargetName = 'picture' | 'shadowMap' | 'glow' | 'blur';

/** The usage of a picture's textures, which are copied both ways. */
export function pictureUsage(): GPUTextureUsageFlags {
  return GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC | GPUTextureUsage.COPY_DST;
}

interface Attachments {
  readonly depth: GPUTextureView;
  /** The picture has one only for multisampling. */
  readonly colour?: GPUTextureView;
}

/** The textures that frames of one size and quality are drawn with. A map that the quality lacks is one texel. */
export class Targets {
  readonly quality: Quality;
  /** `noShadows` is bound while the shadow map is drawn. */
  readonly of: Readonly<Record<TargetName | 'noShadows', Attachments>>;
  readonly #device: GPUDevice;
  readonly #textures: GPUTexture[] = [];
  readonly #depth: GPUTexture;
  #kept: GPUTexture[] | undefined;

  constructor(device: GPUDevice, picture: GPUTexture, quality: Quality) {
    this.#device = device;
    this.quality = quality;
    this.#depth = this.#createLike(picture, DEPTH_FORMAT);
    const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.TEXTURE_BINDING;
    const square = (format: GPUTextureFormat, side: number): GPUTextureView =>
      this.#create({ format, size: [side, side], usage }).createView();
    const multisampled = quality.samples > 1 ? this.#createLike(picture).createView() : undefined;
    const glowSide = quality.glows ? GLOW_MAP_SIDE : 1;
    const glowDepth = square(DEPTH_FORMAT, glowSide);
    this.of = {
      picture: { depth: this.#depth.createView(), colour: multisampled },
      shadowMap: { depth: square(DEPTH_FORMAT, quality.shadowMapSide || 1) },
      noShadows: { depth: square(DEPTH_FORMAT, 1) },
      glow: { depth: glowDepth, colour: square(GLOW_FORMAT, glowSide) },
      blur: { depth: glowDepth, colour: square(GLOW_FORMAT, glowSide) },
    };
  }

  suits({ width, height }: GPUTexture, quality: Quality): boolean {
    return width === this.#depth.width && height === this.#depth.height && quality === this.quality;
  }

  /** Copies the picture's colour and depth aside, or back again. */
  copy(commands: GPUCommandEncoder, picture: GPUTexture, way: 'aside' | 'back'): void {
    const originals = [picture, this.#depth];
    this.#kept ??= originals.map((texture) => this.#createLike(texture));
    const [from, to] = way === 'aside' ? [originals, this.#kept] : [this.#kept, originals];
    for (const [at, texture] of from.entries())
      commands.copyTextureToTexture({ texture }, { texture: to[at] }, [texture.width, texture.height]);
  }

  destroy(): void {
    for (const texture of this.#textures) texture.destroy();
  }

  #createLike(texture: GPUTexture, format = texture.format): GPUTexture {
    const size = [texture.width, texture.height];
    return this.#create({ format, size, sampleCount: this.quality.samples, usage: pictureUsage() });
  }

  #create(descriptor: GPUTextureDescriptor): GPUTexture {
    const texture = this.#device.createTexture(descriptor);
    this.#textures.push(texture);
    return texture;
  }
}
