/**
 * A copy of the picture's colour and depth with only the ground in them. While the ground and the camera stand still,
 * as they do in a fight, a frame starts from this copy and draws no terrain.
 */
export class KeptGround {
  readonly #device: GPUDevice;
  #copies: GPUTexture[] = [];

  constructor(device: GPUDevice) {
    this.#device = device;
  }

  keep(commands: GPUCommandEncoder, picture: readonly GPUTexture[]): void {
    const { width, height } = picture[0];
    if (this.#copies[0]?.width !== width || this.#copies[0].height !== height) {
      for (const copy of this.#copies) copy.destroy();
      const usage = GPUTextureUsage.COPY_SRC | GPUTextureUsage.COPY_DST;
      this.#copies = picture.map(({ format }) =>
        this.#device.createTexture({ format, size: [width, height], usage }),
      );
    }
    copyEach(commands, picture, this.#copies);
  }

  restore(commands: GPUCommandEncoder, picture: readonly GPUTexture[]): void {
    copyEach(commands, this.#copies, picture);
  }
}

function copyEach(commands: GPUCommandEncoder, from: readonly GPUTexture[], to: readonly GPUTexture[]): void {
  for (const [at, texture] of from.entries())
    commands.copyTextureToTexture({ texture }, { texture: to[at] }, [texture.width, texture.height]);
}
