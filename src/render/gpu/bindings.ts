import { wholeGrid } from '../cell-bounds';
import { MIP_LEVELS, paintSpriteSheet, SHEET_HEIGHT, SHEET_WIDTH } from '../overlay/sprite-sheet';
import { TABLE_SIDE, type TemplateTable } from '../terrain/template-table';
import { VertexList } from '../vertex-list';
import type { MapResources } from './map-resources';
import { declareStruct, packStruct, type Struct } from './struct';
import type { TargetName, Targets } from './targets';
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

const BINDING_DECLARATIONS = NAMES.map((name, binding) => {
  const { type, layout } = BINDINGS[name];
  return `@group(0) @binding(${binding}) ${'buffer' in layout ? 'var<uniform>' : 'var'} ${name}: ${type};`;
});

/** Makes groups of those bindings, and owns the resources in them that do not depend on the map. */
export class Bindings {
  readonly layout: GPUBindGroupLayout;
  /** Their WGSL. */
  readonly declarations: readonly string[];
  readonly #uploader: Uploader;
  readonly #uniforms: { readonly buffer: GPUBuffer; readonly words: Uint32Array };
  /** Each frame's uniforms are packed here, since a typed array is slow to make. */
  readonly #packing = new VertexList();
  readonly #textures: Readonly<Record<'templates' | 'terrainTable' | 'spriteSheet', GPUTexture>>;
  /** On OpenGL ES, Chromium binds a new pipeline's textures only if the group changes too, so each has its own. */
  readonly #groups = new Map<string, GPUBindGroup>();
  #attached: { readonly map: MapResources; readonly targets: Targets } | undefined;
  #templateVertices = 0;
  #sheetIsPainted = false;

  constructor(uploader: Uploader, frame: Struct) {
    const uniforms = packStruct(frame);
    this.declarations = [declareStruct('Frame', frame), ...BINDING_DECLARATIONS];
    const visibility = GPUShaderStage.VERTEX | GPUShaderStage.FRAGMENT;
    this.layout = uploader.device.createBindGroupLayout({
      entries: NAMES.map((name, binding) => ({ binding, visibility, ...BINDINGS[name].layout })),
    });
    this.#uploader = uploader;
    this.#uniforms = { buffer: uploader.buffer(GPUBufferUsage.UNIFORM, uniforms), words: uniforms };
    this.#textures = {
      templates: uploader.texture('rgba32uint', TABLE_SIDE, TABLE_SIDE),
      terrainTable: uploader.texture('r32uint', TERRAIN_TEXELS.length, 1),
      spriteSheet: uploader.texture('rgba8unorm', SHEET_WIDTH, SHEET_HEIGHT, MIP_LEVELS),
    };
    uploader.writeRows(this.#textures.terrainTable, TERRAIN_TEXELS);
  }

  groupFor(pipeline: string, target: TargetName, map: MapResources, targets: Targets): GPUBindGroup {
    if (map !== this.#attached?.map || targets !== this.#attached.targets) this.#groups.clear();
    this.#attached = { map, targets };
    const group = this.#groups.get(pipeline) ?? this.#createGroup(target, map, targets);
    this.#groups.set(pipeline, group);
    return group;
  }

  /** Says whether they differ from the last frame's. */
  writeUniforms(frame: Struct): boolean {
    const words = packStruct(frame, this.#packing);
    if (this.#uniforms.words.every((word, at) => word === words[at])) return false;
    this.#uniforms.words.set(words);
    this.#uploader.device.queue.writeBuffer(this.#uniforms.buffer, 0, words);
    return true;
  }

  /** Loading a font is slow, so the sheet is left blank until a sprite is first drawn. */
  ensureSprites(): void {
    if (this.#sheetIsPainted) return;
    this.#sheetIsPainted = true;
    for (const [level, { width, height, data }] of paintSpriteSheet().entries()) {
      const bounds = wholeGrid({ columns: width, rows: height });
      this.#uploader.writePatch(this.#textures.spriteSheet, data, bounds, level);
    }
  }

  /** Uploads the templates that have been added since the last call. */
  updateTemplates({ words, vertexCount }: TemplateTable): void {
    if (vertexCount === this.#templateVertices) return;
    const top = Math.floor(this.#templateVertices / TABLE_SIDE);
    this.#uploader.writeRows(
      this.#textures.templates,
      words,
      top,
      Math.floor((vertexCount - 1) / TABLE_SIDE),
    );
    this.#templateVertices = vertexCount;
  }

  #createGroup(target: TargetName, map: MapResources, { of }: Targets): GPUBindGroup {
    const { device } = this.#uploader;
    const smooth = { magFilter: 'linear', minFilter: 'linear' } as const;
    const resources = {
      ...this.#textures,
      ...map.textures,
      frame: { buffer: this.#uniforms.buffer },
      bilinear: device.createSampler(smooth),
      nearerToSun: device.createSampler({ ...smooth, compare: 'less' }),
      // A pass cannot read its own target.
      shadowMap: (target === 'shadowMap' ? of.noShadows : of.shadowMap).depth,
      glowMap: (target === 'glow' ? of.blur : of.glow).colour as GPUTextureView,
    };
    const entries = NAMES.map((name, binding) => {
      const resource = resources[name];
      return { binding, resource: resource instanceof GPUTexture ? resource.createView() : resource };
    });
    return device.createBindGroup({ layout: this.layout, entries });
  }
}
