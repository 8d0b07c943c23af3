import { MIP_LEVELS, paintSpriteSheet, SHEET_HEIGHT, SHEET_WIDTH } from '../overlay/sprite-sheet';
import { TABLE_SIDE, type TemplateTable } from '../terrain/template-table';
import { FrameUniforms } from './frame-uniforms';
import type { MapResources } from './map-resources';
import type { Uploader } from './uploader';

/** The one bind group that every shader shares, as the prelude declares it. */
export class Bindings {
  readonly layout: GPUBindGroupLayout;
  readonly uniforms: FrameUniforms;
  readonly #uploader: Uploader;
  readonly #templates: GPUTexture;
  readonly #sheet: GPUTexture;
  readonly #samplers: GPUSampler[];
  #templateVertices = 0;
  #sheetIsPainted = false;

  constructor(uploader: Uploader) {
    const { device } = uploader;
    const visibility = GPUShaderStage.VERTEX | GPUShaderStage.FRAGMENT;
    const integers = { texture: { sampleType: 'uint' } } as const;
    const shadows = [{ sampler: { type: 'comparison' } }, { texture: { sampleType: 'depth' } }] as const;
    const kinds = [
      { buffer: {} },
      integers,
      integers,
      integers,
      integers,
      { texture: {} },
      { sampler: {} },
      ...shadows,
    ];
    this.layout = device.createBindGroupLayout({
      entries: kinds.map((kind, binding) => ({ binding, visibility, ...kind })),
    });
    this.uniforms = new FrameUniforms(device);
    this.#uploader = uploader;
    this.#templates = uploader.texture('rgba32uint', TABLE_SIDE, TABLE_SIDE);
    const smooth = { magFilter: 'linear', minFilter: 'linear' } as const;
    this.#samplers = [device.createSampler(smooth), device.createSampler({ ...smooth, compare: 'less' })];
    this.#sheet = uploader.texture('rgba8unorm', SHEET_WIDTH, SHEET_HEIGHT, MIP_LEVELS);
  }

  groupFor(map: MapResources, shadowMap: GPUTextureView): GPUBindGroup {
    const views = [map.words, map.reliefs, map.search, this.#templates, this.#sheet].map((texture) =>
      texture.createView(),
    );
    const resources = [{ buffer: this.uniforms.buffer }, ...views, ...this.#samplers, shadowMap];
    const entries = resources.map((resource, binding) => ({ binding, resource }));
    return this.#uploader.device.createBindGroup({ layout: this.layout, entries });
  }

  /** Loading a font is slow, so the sheet is left blank until a sprite is first drawn. */
  ensureSprites(): void {
    if (this.#sheetIsPainted) return;
    this.#sheetIsPainted = true;
    for (const [level, { width, height, data }] of paintSpriteSheet().entries()) {
      this.#uploader.writePatch(
        this.#sheet,
        { left: 0, top: 0, right: width - 1, bottom: height - 1 },
        data,
        level,
      );
    }
  }

  /** Uploads the templates that have been added since the last call. */
  updateTemplates({ words, vertexCount }: TemplateTable): void {
    if (vertexCount === this.#templateVertices) return;
    const [top, bottom] = [this.#templateVertices, vertexCount - 1].map((vertex) =>
      Math.floor(vertex / TABLE_SIDE),
    );
    this.#uploader.writePart(this.#templates, { left: 0, top, right: TABLE_SIDE - 1, bottom }, words);
    this.#templateVertices = vertexCount;
  }
}
