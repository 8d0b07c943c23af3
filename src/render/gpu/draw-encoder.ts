import { colourChannels } from '../colour';
import type { Cubes } from '../figures/cubes';
import { once } from '../once';
import type { Quads } from '../overlay/quads';
import { COLOURS } from '../palette';
import type { Bindings } from './bindings';
import type { MapResources } from './map-resources';
import type { PipelineName, Pipelines } from './pipelines';
import type { TargetName, Targets } from './targets';
import { QUAD_BATCH, QUAD_INDICES, type Uploader } from './uploader';

const CUBE_INDICES = 6 * QUAD_INDICES;
/** A Mali GPU may lose the device past about 1.8 million vertices in a pass. This leaves room for the other draws. */
const MOST_TERRAIN_VERTICES = 1_200_000;

interface Frame {
  readonly commands: GPUCommandEncoder;
  readonly picture: GPUTexture;
  readonly targets: Targets;
  readonly map: MapResources;
  readonly pipelines: Pipelines;
  readonly bindings: Bindings;
  readonly uploader: Uploader;
}

/** Encodes the draws into one target, until `end`. Crowded terrain is split over several GPU passes. */
export class DrawEncoder {
  readonly #frame: Frame;
  readonly #target: TargetName;
  readonly #isStored: boolean;
  #pass: GPURenderPassEncoder;

  /** With `isStored`, all that it draws is there to be copied afterwards. */
  constructor(frame: Frame, target: TargetName, loadOp: GPULoadOp = 'clear', isStored = false) {
    const vertexCount = frame.map.visible.reduce((sum, chunk) => sum + chunk.vertexCount, 0);
    this.#frame = frame;
    this.#target = target;
    this.#isStored = isStored || vertexCount > MOST_TERRAIN_VERTICES;
    this.#pass = this.#begin(loadOp);
  }

  end(): void {
    this.#pass.end();
  }

  /** For a shader that makes its own vertices. */
  unbuffered(pipeline: PipelineName, vertexCount: number): this {
    this.#use(pipeline).draw(vertexCount);
    return this;
  }

  terrain(pipeline: PipelineName): this {
    let inPass = 0;
    for (const { vertices, vertexCount, indices, number } of this.#frame.map.visible) {
      if (inPass > MOST_TERRAIN_VERTICES) {
        this.end();
        this.#pass = this.#begin('load');
        inPass = 0;
      }
      if (inPass === 0) this.#use(pipeline);
      inPass += vertexCount;
      this.#bind(vertices, indices).drawIndexed(indices.count, 1, 0, 0, number);
    }
    return this;
  }

  halos(): void {
    for (const { halos } of this.#frame.map.visible) this.quads('sprite', halos);
  }

  cubes(pipeline: PipelineName, cubes: Cubes, count = cubes.count): this {
    if (count === 0) return this;
    this.#use(pipeline);
    this.#bind(this.#frame.uploader.vertices(cubes)).drawIndexed(CUBE_INDICES, count);
    return this;
  }

  quads(pipeline: PipelineName, quads: Quads): void {
    if (quads.count === 0) return;
    if (pipeline === 'sprite') this.#frame.bindings.ensureSprites();
    this.#use(pipeline);
    const pass = this.#bind(this.#frame.uploader.vertices(quads));
    for (let first = 0; first < quads.count; first += QUAD_BATCH)
      pass.drawIndexed(QUAD_INDICES * Math.min(QUAD_BATCH, quads.count - first), 1, 0, 4 * first);
  }

  #begin(loadOp: GPULoadOp): GPURenderPassEncoder {
    const { commands, targets, picture, map } = this.#frame;
    const { depth, colour } = targets.of[this.#target];
    const shown = this.#target === 'picture' ? picture.createView() : undefined;
    const [view, resolveTarget] = colour ? [colour, shown] : [shown];
    const clearValue = shown && once(colourChannels, COLOURS.backdrop[map.heights.region]);
    const storeOp = this.#isStored || !resolveTarget ? 'store' : 'discard';
    const depthStoreOp = this.#isStored || this.#target === 'shadowMap' ? 'store' : 'discard';
    return commands.beginRenderPass({
      colorAttachments: view ? [{ view, resolveTarget, clearValue, loadOp, storeOp }] : [],
      depthStencilAttachment: { view: depth, depthClearValue: 1, depthLoadOp: loadOp, depthStoreOp },
    });
  }

  #use(pipeline: PipelineName): GPURenderPassEncoder {
    const { pipelines, bindings, map, targets } = this.#frame;
    this.#pass.setPipeline(pipelines.get(pipeline, this.#target));
    this.#pass.setBindGroup(0, bindings.groupFor(pipeline, this.#target, map, targets));
    return this.#pass;
  }

  #bind(vertices: GPUBuffer, { buffer, format } = this.#frame.uploader.quadIndices): GPURenderPassEncoder {
    this.#pass.setVertexBuffer(0, vertices);
    this.#pass.setIndexBuffer(buffer, format);
    return this.#pass;
  }
}
