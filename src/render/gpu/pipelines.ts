import cellShader from '../../../wgsl/cell.wgsl?raw';
import cubeShader from '../../../wgsl/cube.wgsl?raw';
import planShader from '../../../wgsl/plan.wgsl?raw';
import prelude from '../../../wgsl/prelude.wgsl?raw';
import spriteShader from '../../../wgsl/sprite.wgsl?raw';
import terrainShader from '../../../wgsl/terrain.wgsl?raw';
import { SHADER_CONSTANTS } from './shader-constants';

export const DEPTH_FORMAT = 'depth32float';

interface Recipe {
  readonly shader: string;
  /** The entry points are this name followed by "Vertex" and by "Fragment". */
  readonly entry: string;
  readonly buffer?: GPUVertexBufferLayout;
  /** Solids hide one another; what is `hidden` shows only behind them; the rest lies over everything. */
  readonly depth: 'solid' | 'hidden' | 'off';
  readonly blends?: boolean;
}

function packed(
  stepMode: GPUVertexStepMode,
  fields: readonly [GPUVertexFormat, words: number][],
): GPUVertexBufferLayout {
  let arrayStride = 0;
  const attributes = fields.map(([format, words], shaderLocation) => {
    const offset = arrayStride;
    arrayStride += 4 * words;
    return { format, offset, shaderLocation };
  });
  return { stepMode, arrayStride, attributes };
}

const QUAD = packed('vertex', [
  ['float32x3', 3],
  ['float32x2', 2],
  ['float32x2', 2],
  ['unorm8x4', 1],
  ['uint8x4', 1],
]);
const CUBE = packed('instance', [
  ['float32x4', 4],
  ['float32x4', 4],
  ['unorm8x4', 1],
  ['unorm8x4', 1],
]);

const RECIPES = {
  terrain: { shader: terrainShader, entry: 'terrain', depth: 'solid' },
  plan: { shader: planShader, entry: 'plan', depth: 'off' },
  cell: { shader: cellShader, entry: 'cell', buffer: QUAD, depth: 'off', blends: true },
  sprite: { shader: spriteShader, entry: 'sprite', buffer: QUAD, depth: 'off', blends: true },
  cube: { shader: cubeShader, entry: 'cube', buffer: CUBE, depth: 'solid' },
  silhouette: { shader: cubeShader, entry: 'silhouette', buffer: CUBE, depth: 'hidden' },
} as const satisfies Record<string, Recipe>;
export type PipelineName = keyof typeof RECIPES;

const DEPTH_TESTS = { solid: 'less', hidden: 'greater', off: 'always' } as const;
const OVER: GPUBlendComponent = { srcFactor: 'one', dstFactor: 'one-minus-src-alpha' };

/** Each pipeline is compiled when it is first drawn with, so the first frame waits for no other. */
export class Pipelines {
  readonly #device: GPUDevice;
  readonly #layout: GPUPipelineLayout;
  readonly #format: GPUTextureFormat;
  readonly #samples: number;
  readonly #built: Partial<Record<PipelineName, GPURenderPipeline>> = {};

  constructor(device: GPUDevice, bindings: GPUBindGroupLayout, format: GPUTextureFormat, samples: number) {
    this.#device = device;
    this.#layout = device.createPipelineLayout({ bindGroupLayouts: [bindings] });
    this.#format = format;
    this.#samples = samples;
  }

  get(name: PipelineName): GPURenderPipeline {
    this.#built[name] ??= this.#build(name, RECIPES[name]);
    return this.#built[name];
  }

  #build(label: string, { shader, entry, buffer, depth, blends }: Recipe): GPURenderPipeline {
    const module = this.#device.createShaderModule({
      label,
      code: [SHADER_CONSTANTS, prelude, shader].join('\n'),
    });
    const target = { format: this.#format, blend: blends ? { color: OVER, alpha: OVER } : undefined };
    return this.#device.createRenderPipeline({
      label,
      layout: this.#layout,
      vertex: { module, entryPoint: `${entry}Vertex`, buffers: buffer ? [buffer] : [] },
      fragment: { module, entryPoint: `${entry}Fragment`, targets: [target] },
      primitive: { cullMode: depth === 'off' ? 'none' : 'back' },
      depthStencil: {
        format: DEPTH_FORMAT,
        depthCompare: DEPTH_TESTS[depth],
        depthWriteEnabled: depth === 'solid',
      },
      multisample: { count: this.#samples },
    });
  }
}
