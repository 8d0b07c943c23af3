import { wholeGrid } from '../cell-bounds';
import { MIP_LEVELS, paintSpriteSheet, SHEET_HEIGHT, SHEET_WIDTH } from '../overlay/sprite-sheet';
import { TABLE_SIDE, type TemplateTable } from '../terrain/template-table';
import { FrameUniforms } from './frame-uniforms';
import type { MapResources } from './map-resources';
import { TERRAIN_TEXELS } from './terrain-texels';
import type { Uploader } from './uploader';

const INTEGERS = { type: 'texture_2d<u32>', layout: { texture: { sampleType: 'uint' } } } as const;

/** The bindings that every shader shares, by the names that the shaders use. */
const BINDINGS = {
  frame: { type: 'Frame', layout: { buffer: {} } },
  cellWords: INTEGERS,
  cellHeights: INTEGERS,
  searchStates: INTEGERS,
  templates: INTEGERS,
  terrainTable: INTEGERS,
  spriteSheet: { type: 'texture_2d<f32>', layout: { texture: {} } },
  glowMap: { type: 'texture_2d<f32>', layout: { texture: {} } },
  bilinear: { type: 'sampler', layout: { sampler: {} } },
  nearerToSun: { type: 'sampler_comparison', layout: { sampler: { type: 'comparison' } } },
  shadowMap: { type: 'texture_depth_2d', layout: { texture: { sampleType: 'depth' } } },
} as const;
type BindingName = keyof typeof BINDINGS;
const NAMES = Object.keys(BINDINGS) as BindingName[];

export const BINDING_DECLARATIONS = NAMES.map((name, binding) => {
  const { type, layout } = BINDINGS[name];
  return `@group(0) @binding(${binding}) ${'buffer' in layout ? 'var<uniform>' : 'var'} ${name}: ${type};`;
});

/** Makes groups of those bindings, and owns the resources in them that do not depend on the map. */
export class Bindings {
  readonly layout: GPUBindGroupLayout;
  readonly uniforms: FrameUniforms;
  readonly #uploader: Uploader;
  readonly #templates: GPUTexture;
  readonly #terrainTable: GPUTexture;
  readonly #sheet: GPUTexture;
  #templateVertices = 0;
  #sheetIsPainted = false;

  constructor(uploader: Uploader) {
    const { device } = uploader;
    const visibility = GPUShaderStage.VERTEX | GPUShaderStage.FRAGMENT;
    this.layout = device.createBindGroupLayout({
      entries: NAMES.map((name, binding) => ({ binding, visibility, ...BINDINGS[name].layout })),
    });
    this.uniforms = new FrameUniforms(device);
    this.#uploader = uploader;
    this.#templates = uploader.texture('rgba32uint', TABLE_SIDE, TABLE_SIDE);
    const table = { columns: TERRAIN_TEXELS.length, rows: 1 };
    this.#terrainTable = uploader.texture('r32uint', table.columns, table.rows);
    uploader.writePart(this.#terrainTable, wholeGrid(table), TERRAIN_TEXELS);
    this.#sheet = uploader.texture('rgba8unorm', SHEET_WIDTH, SHEET_HEIGHT, MIP_LEVELS);
  }

  groupFor(map: MapResources, shadowMap: GPUTextureView, glowMap: GPUTextureView): GPUBindGroup {
    const { device } = this.#uploader;
    const smooth = { magFilter: 'linear', minFilter: 'linear' } as const;
    const resources: Record<BindingName, GPUBindingResource> = {
      frame: { buffer: this.uniforms.buffer },
      cellWords: map.words.createView(),
      cellHeights: map.heightTexture.createView(),
      searchStates: map.search.createView(),
      templates: this.#templates.createView(),
      terrainTable: this.#terrainTable.createView(),
      spriteSheet: this.#sheet.createView(),
      bilinear: device.createSampler(smooth),
      nearerToSun: device.createSampler({ ...smooth, compare: 'less' }),
      shadowMap,
      glowMap,
    };
    const entries = NAMES.map((name, binding) => ({ binding, resource: resources[name] }));
    return device.createBindGroup({ layout: this.layout, entries });
  }

  /** Loading a font is slow, so the sheet is left blank until a sprite is first drawn. */
  ensureSprites(): void {
    if (this.#sheetIsPainted) return;
    this.#sheetIsPainted = true;
    for (const [level, { width, height, data }] of paintSpriteSheet().entries()) {
      this.#uploader.writePatch(this.#sheet, wholeGrid({ columns: width, rows: height }), data, level);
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
