import cellShader from '../../../wgsl/cell.wgsl?raw';
import cubeShader from '../../../wgsl/cube.wgsl?raw';
import light from '../../../wgsl/light.wgsl?raw';
import planShader from '../../../wgsl/plan.wgsl?raw';
import prelude from '../../../wgsl/prelude.wgsl?raw';
import site from '../../../wgsl/site.wgsl?raw';
import spriteShader from '../../../wgsl/sprite.wgsl?raw';
import terrainShader from '../../../wgsl/terrain.wgsl?raw';
import texture from '../../../wgsl/texture.wgsl?raw';
import type { Quality } from '../quality';
import { SHADER_HEADER } from './shader-header';

export const DEPTH_FORMAT = 'depth32float';

/** A pipeline's entry points are its name followed by "Vertex" and by "Fragment". */
interface Recipe {
  /** These follow the prelude. */
  readonly sources: readonly string[];
  readonly buffer?: GPUVertexBufferLayout;
  /** Solids hide one another; what is `hidden` shows only behind them; the rest lies over everything. */
  readonly depth: 'solid' | 'hidden' | 'off';
  readonly blends?: boolean;
  /** It draws only depth, into the shadow map. */
  readonly casts?: boolean;
}

const FORMAT_BYTES = { uint32: 4, uint8x4: 4, unorm8x4: 4, float32x2: 8, float32x3: 12, float32x4: 16 };

function packed(stepMode: GPUVertexStepMode, formats: (keyof typeof FORMAT_BYTES)[]): GPUVertexBufferLayout {
  let arrayStride = 0;
  const attributes = formats.map((format, shaderLocation) => {
    const offset = arrayStride;
    arrayStride += FORMAT_BYTES[format];
    return { format, offset, shaderLocation };
  });
  return { stepMode, arrayStride, attributes };
}

const PIECE = packed('vertex', ['uint32']);
const QUAD = packed('vertex', ['float32x3', 'float32x2', 'float32x2', 'unorm8x4', 'uint8x4']);
const CUBE = packed('instance', ['float32x4', 'float32x4', 'unorm8x4', 'unorm8x4']);

const TERRAIN = [light, texture, site, terrainShader];
const CUBES = [light, cubeShader];

const RECIPES = {
  terrain: { sources: TERRAIN, buffer: PIECE, depth: 'solid' },
  terrainShadow: { sources: TERRAIN, buffer: PIECE, depth: 'solid', casts: true },
  plan: { sources: [planShader], depth: 'off' },
  cell: { sources: [cellShader], buffer: QUAD, depth: 'off', blends: true },
  sprite: { sources: [spriteShader], buffer: QUAD, depth: 'off', blends: true },
  cube: { sources: CUBES, buffer: CUBE, depth: 'solid' },
  cubeShadow: { sources: CUBES, buffer: CUBE, depth: 'solid', casts: true },
  ghost: { sources: CUBES, buffer: CUBE, depth: 'solid', blends: true },
  silhouette: { sources: CUBES, buffer: CUBE, depth: 'hidden' },
} as const satisfies Record<string, Recipe>;
export type PipelineName = keyof typeof RECIPES;

const DEPTH_TESTS = { solid: 'less', hidden: 'greater', off: 'always' } as const;
const OVER: GPUBlendComponent = { srcFactor: 'one', dstFactor: 'one-minus-src-alpha' };

/** Pipelines are compiled as they are first drawn with, so the first frame waits for none that it does not use. */
export class Pipelines {
  readonly #device: GPUDevice;
  readonly #layout: GPUPipelineLayout;
  readonly #format: GPUTextureFormat;
  readonly quality: Quality;
  readonly #built: Partial<Record<PipelineName, GPURenderPipeline>> = {};

  constructor(device: GPUDevice, bindings: GPUBindGroupLayout, format: GPUTextureFormat, quality: Quality) {
    this.#device = device;
    this.#layout = device.createPipelineLayout({ bindGroupLayouts: [bindings] });
    this.#format = format;
    this.quality = quality;
    // The slowest pipeline starts compiling while the worker is still making the map.
    this.get('terrain');
  }

  get(name: PipelineName): GPURenderPipeline {
    this.#built[name] ??= this.#build(name, RECIPES[name]);
    return this.#built[name];
  }

  #build(label: string, { sources, buffer, depth, blends, casts }: Recipe): GPURenderPipeline {
    const { samples, detailed, shadowMapSide } = this.quality;
    const switches = `const DETAILED = ${detailed}; const SHADOWS = ${shadowMapSide > 0};`;
    const code = [switches, SHADER_HEADER, prelude, ...sources].join('\n');
    const module = this.#device.createShaderModule({ label, code });
    const target = { format: this.#format, blend: blends ? { color: OVER, alpha: OVER } : undefined };
    return this.#device.createRenderPipeline({
      label,
      layout: this.#layout,
      vertex: { module, entryPoint: `${label}Vertex`, buffers: buffer ? [buffer] : [] },
      fragment: casts ? undefined : { module, entryPoint: `${label}Fragment`, targets: [target] },
      primitive: { cullMode: depth === 'off' ? 'none' : 'back' },
      depthStencil: {
        format: DEPTH_FORMAT,
        depthCompare: DEPTH_TESTS[depth],
        depthWriteEnabled: depth === 'solid',
        depthBiasSlopeScale: casts ? 2 : 0,
      },
      multisample: { count: casts ? 1 : samples },
    });
  }
}
