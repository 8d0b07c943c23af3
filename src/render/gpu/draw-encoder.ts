import type { Cubes } from '../figures/cubes';
import { QUAD_WORDS, type Quads } from '../overlay/quads';
import type { Target } from './attachments';
import type { Bindings } from './bindings';
import type { MapResources } from './map-resources';
import type { PipelineName, Pipelines } from './pipelines';
import type { Indices, Uploader } from './uploader';

/** The shared index buffer covers this many quads, and a longer list is drawn in batches. */
const QUAD_BATCH = 4096;
const QUAD_CORNERS = [0, 1, 2, 2, 1, 3];
const QUAD_INDICES = QUAD_CORNERS.length;
const CUBE_INDICES = 6 * QUAD_INDICES;
/** A Mali GPU may lose the device past about 1.8 million vertices in a pass. This leaves room for the other draws. */
const MOST_TERRAIN_VERTICES = 1_200_000;

export interface PassContext {
  readonly target: Target;
  groupFor(pipeline: PipelineName): GPUBindGroup;
  readonly map: MapResources;
  readonly pipelines: Pipelines;
}

/** Encodes the draws of one pass, between `begin` and `end`. Crowded terrain is split over several GPU passes. */
export class DrawEncoder {
  readonly #uploader: Uploader;
  readonly #bindings: Bindings;
  readonly #quadIndices: Indices;
  #commands!: GPUCommandEncoder;
  #context!: PassContext;
  #pass!: GPURenderPassEncoder;

  constructor(uploader: Uploader, bindings: Bindings) {
    this.#uploader = uploader;
    this.#bindings = bindings;
    const indices = new Uint32Array(QUAD_INDICES * QUAD_BATCH).map(
      (_, at) => 4 * Math.floor(at / QUAD_INDICES) + QUAD_CORNERS[at % QUAD_INDICES],
    );
    this.#quadIndices = uploader.indices(indices, 4 * QUAD_BATCH);
  }

  /** With `goesOn`, a later pass will load what this one leaves. */
  begin(
    commands: GPUCommandEncoder,
    context: PassContext,
    loadOp: GPULoadOp = 'clear',
    goesOn = false,
  ): void {
    this.#commands = commands;
    this.#context = context;
    const isSplit = goesOn || context.map.visibleVertices > MOST_TERRAIN_VERTICES;
    this.#pass = commands.beginRenderPass(context.target.passFor(loadOp, isSplit));
  }

  end(): void {
    this.#pass.end();
  }

  /** For a shader that makes its own vertices. */
  unbuffered(pipeline: PipelineName, vertexCount: number): void {
    this.#use(pipeline).draw(vertexCount);
  }

  terrain(pipeline: PipelineName): void {
    const { map } = this.#context;
    for (let at = 0, inPass = 0; at < map.visibleCount; at++) {
      const nearestFirst = map.heights.isSouthNearer ? map.visibleCount - 1 - at : at;
      const { vertices, vertexCount, indices, number } = map.visible[nearestFirst];
      if (inPass > MOST_TERRAIN_VERTICES) {
        this.end();
        this.begin(this.#commands, this.#context, 'load');
        inPass = 0;
      }
      if (inPass === 0) this.#use(pipeline);
      inPass += vertexCount;
      this.#bind(vertices, indices).drawIndexed(indices.count, 1, 0, 0, number);
    }
  }

  halos(): void {
    const { map } = this.#context;
    for (let at = 0; at < map.visibleCount; at++) {
      const { halos } = map.visible[at];
      if (halos) this.#drawQuads('sprite', halos, halos.size / (QUAD_WORDS * Uint32Array.BYTES_PER_ELEMENT));
    }
  }

  cubes(pipeline: PipelineName, cubes: Cubes, count = cubes.count): void {
    if (count === 0) return;
    this.#use(pipeline);
    this.#bind(this.#uploader.vertices(cubes)).drawIndexed(CUBE_INDICES, count);
  }

  quads(pipeline: PipelineName, quads: Quads): void {
    if (quads.count > 0) this.#drawQuads(pipeline, this.#uploader.vertices(quads), quads.count);
  }

  #drawQuads(pipeline: PipelineName, vertices: GPUBuffer, count: number): void {
    if (pipeline === 'sprite') this.#bindings.ensureSprites();
    this.#use(pipeline);
    const pass = this.#bind(vertices);
    for (let first = 0; first < count; first += QUAD_BATCH)
      pass.drawIndexed(QUAD_INDICES * Math.min(QUAD_BATCH, count - first), 1, 0, 4 * first);
  }

  #use(pipeline: PipelineName): GPURenderPassEncoder {
    this.#pass.setPipeline(this.#context.pipelines.get(pipeline));
    this.#pass.setBindGroup(0, this.#context.groupFor(pipeline));
    return this.#pass;
  }

  #bind(vertices: GPUBuffer, { buffer, format } = this.#quadIndices): GPURenderPassEncoder {
    this.#pass.setVertexBuffer(0, vertices);
    this.#pass.setIndexBuffer(buffer, format);
    return this.#pass;
  }
}
