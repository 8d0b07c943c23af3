import airShader from '../../../wgsl/air.wgsl?raw';
import backdropShader from '../../../wgsl/backdrop.wgsl?raw';
import bloomShader from '../../../wgsl/bloom.wgsl?raw';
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
/** The compatibility level cannot multisample this, so the picture itself is not drawn in it. */
export const GLOW_FORMAT = 'rgba16float';

/** A pipeline's entry points are its name followed by "Vertex" and by "Fragment". */
interface PipelineSpec {
  /** These follow the prelude. */
  readonly sources: readonly string[];
  readonly buffer?: GPUVertexBufferLayout;
  /** Solids hide one another; what is `hidden` shows only behind them; the rest lies over everything. */
  readonly depth: 'solid' | 'hidden' | 'off';
  readonly blends?: boolean;
  /** It draws only depth, into the shadow map. */
  readonly casts?: boolean;
  /** It draws into a glow map. */
  readonly glows?: boolean;
  /** These take the place of its name in its entry points. */
  readonly vertex?: string;
  readonly fragment?: string;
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
const CUBE = packed('instance', ['float32x3', 'float32x3', 'float32x3', 'float32x3', 'unorm8x4', 'unorm8x4']);

const TERRAIN = [light, texture, site, terrainShader];
const CUBES = [light, cubeShader];
const SCREEN = { sources: [bloomShader], depth: 'off', vertex: 'screen' } as const;

const SPECS = {
  terrain: { sources: TERRAIN, buffer: PIECE, depth: 'solid' },
  terrainSearch: { sources: TERRAIN, buffer: PIECE, depth: 'solid', vertex: 'terrain', fragment: 'terrain' },
  terrainShadow: { sources: TERRAIN, buffer: PIECE, depth: 'solid', casts: true },
  backdrop: { sources: [backdropShader], depth: 'solid' },
  plan: { sources: [planShader], depth: 'off' },
  cell: { sources: [cellShader], buffer: QUAD, depth: 'off', blends: true },
  sprite: { sources: [spriteShader], buffer: QUAD, depth: 'off', blends: true },
  cube: { sources: CUBES, buffer: CUBE, depth: 'solid' },
  cubeShadow: { sources: CUBES, buffer: CUBE, depth: 'solid', casts: true },
  ghost: { sources: CUBES, buffer: CUBE, depth: 'solid', blends: true, fragment: 'cube' },
  silhouette: { sources: CUBES, buffer: CUBE, depth: 'hidden', fragment: 'cube' },
  terrainGlow: {
    sources: TERRAIN,
    buffer: PIECE,
    depth: 'solid',
    glows: true,
    vertex: 'terrain',
    fragment: 'terrain',
  },
  cubeGlow: { sources: CUBES, buffer: CUBE, depth: 'solid', glows: true, vertex: 'cube', fragment: 'cube' },
  blurAcross: { ...SCREEN, glows: true },
  blurDown: { ...SCREEN, glows: true },
  bloom: { ...SCREEN, blends: true },
  air: { sources: [airShader], depth: 'off', blends: true },
} as const satisfies Record<string, PipelineSpec>;
export type PipelineName = keyof typeof SPECS;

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
    this.#built[name] ??= this.#build(name, SPECS[name]);
    return this.#built[name];
  }

  #build(label: PipelineName, spec: PipelineSpec): GPURenderPipeline {
    const { sources, buffer, depth, blends, casts, glows = false, vertex = label, fragment = label } = spec;
    const { samples, detailed, shadowMapSide } = this.quality;
    const switches = `const DETAILED = ${detailed}; const SHADOWS = ${shadowMapSide > 0 && !glows}; const GLOWING = ${glows}; const SEARCHING = ${label === 'terrainSearch'};`;
    const code = [switches, SHADER_HEADER, prelude, ...sources].join('\n');
    const module = this.#device.createShaderModule({ label, code });
    const target = {
      format: glows ? GLOW_FORMAT : this.#format,
      blend: blends ? { color: OVER, alpha: OVER } : undefined,
    };
    return this.#device.createRenderPipeline({
      label,
      layout: this.#layout,
      vertex: { module, entryPoint: `${vertex}Vertex`, buffers: buffer ? [buffer] : [] },
      fragment: casts ? undefined : { module, entryPoint: `${fragment}Fragment`, targets: [target] },
      primitive: { cullMode: depth === 'off' ? 'none' : 'back' },
      depthStencil: {
        format: DEPTH_FORMAT,
        depthCompare: DEPTH_TESTS[depth],
        depthWriteEnabled: depth === 'solid',
        depthBiasSlopeScale: casts ? 2 : 0,
      },
      multisample: { count: casts || glows ? 1 : samples },
    });
  }
}
