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
import { QUALITIES, type Quality } from '../quality';
import type { Bindings } from './bindings';
import { SHADER_HEADER } from './shader-header';
import { DEPTH_FORMAT, GLOW_FORMAT, type TargetName } from './targets';

/** A pipeline's entry points are its name followed by "Vertex" and by "Fragment". */
interface PipelineSpec {
  /** These follow the prelude. */
  readonly sources: readonly string[];
  readonly buffer?: GPUVertexBufferLayout;
  /** Solids hide one another; what is `hidden` shows only behind them; the rest lies over everything. */
  readonly depth: 'solid' | 'hidden' | 'off';
  readonly blends?: boolean;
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

const GROUND = {
  sources: [light, texture, site, terrainShader],
  buffer: PIECE,
  depth: 'solid',
  vertex: 'terrain',
  fragment: 'terrain',
} as const;
const CUBES = {
  sources: [light, cubeShader],
  buffer: CUBE,
  depth: 'solid',
  vertex: 'cube',
  fragment: 'cube',
} as const;
const SCREEN = { sources: [bloomShader], depth: 'off', vertex: 'screen' } as const;

const SPECS = {
  terrain: GROUND,
  terrainSearch: GROUND,
  terrainGlow: GROUND,
  terrainShadow: { ...GROUND, vertex: 'terrainShadow' },
  backdrop: { sources: [backdropShader], depth: 'solid' },
  plan: { sources: [planShader], depth: 'off' },
  cell: { sources: [cellShader], buffer: QUAD, depth: 'off', blends: true },
  sprite: { sources: [spriteShader], buffer: QUAD, depth: 'off', blends: true },
  cube: CUBES,
  cubeGlow: CUBES,
  cubeShadow: { ...CUBES, vertex: 'cubeShadow' },
  ghost: { ...CUBES, vertex: 'ghost', blends: true },
  silhouette: { ...CUBES, vertex: 'silhouette', depth: 'hidden' },
  blurAcross: SCREEN,
  blurDown: SCREEN,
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
  readonly #header: string;
  readonly #built = new Map<PipelineName, GPURenderPipeline>();
  #quality = QUALITIES.low;

  constructor(device: GPUDevice, { layout, declarations }: Bindings, format: GPUTextureFormat) {
    this.#device = device;
    this.#layout = device.createPipelineLayout({ bindGroupLayouts: [layout] });
    this.#format = format;
    this.#header = [...declarations, SHADER_HEADER, prelude].join('\n');
  }

  use(quality: Quality): void {
    if (quality !== this.#quality) this.#built.clear();
    this.#quality = quality;
    // The slowest pipeline starts compiling while the worker is still making the map.
    this.get('terrain', 'picture');
  }

  /** Each pipeline always draws into the same target. */
  get(name: PipelineName, into: TargetName): GPURenderPipeline {
    const pipeline = this.#built.get(name) ?? this.#build(name, SPECS[name], into);
    this.#built.set(name, pipeline);
    return pipeline;
  }

  #build(label: PipelineName, spec: PipelineSpec, into: TargetName): GPURenderPipeline {
    const { sources, buffer, depth, blends, vertex = label, fragment = label } = spec;
    const [casts, glows] = [into === 'shadowMap', into === 'glow' || into === 'blur'];
    const { samples, detailed, shadowMapSide } = this.#quality;
    const switches = `const DETAILED = ${detailed}; const SHADOWS = ${shadowMapSide > 0 && !glows}; const GLOWING = ${glows}; const SEARCHING = ${label === 'terrainSearch'};`;
    const code = [switches, this.#header, ...sources].join('\n');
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
      multisample: { count: into === 'picture' ? samples : 1 },
    });
  }
}
