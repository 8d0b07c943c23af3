import { colourChannels } from '../colour';
import type { Quads } from '../overlay/quads';
import { PALETTES } from '../palette';
import type { Scene } from '../scene';
import { ChunkMesh } from '../terrain/chunk-mesh';
import { Bindings } from './bindings';
import { MapResources } from './map-resources';
import { DEPTH_FORMAT, Pipelines } from './pipelines';
import { Uploader } from './uploader';

const SAMPLES = 4;
/** The shared index buffer covers this many quads, and a longer list is drawn in batches. */
const QUAD_BATCH = 4096;
const CUBE_FACES = 6;

/** Draws a scene into a texture. It holds nothing that cannot be made again from the scene. */
export class Renderer {
  readonly #device: GPUDevice;
  readonly #uploader: Uploader;
  readonly #bindings: Bindings;
  readonly #pipelines: Pipelines;
  readonly #mesh = new ChunkMesh();
  readonly #quadIndices: GPUBuffer;
  #map: { resources: MapResources; group: GPUBindGroup } | undefined;
  #attachments: { depth: GPUTexture; colour: GPUTexture } | undefined;

  constructor(device: GPUDevice, format: GPUTextureFormat) {
    this.#device = device;
    this.#uploader = new Uploader(device);
    this.#bindings = new Bindings(this.#uploader);
    this.#pipelines = new Pipelines(device, this.#bindings.layout, format, SAMPLES);
    const corners = [0, 1, 2, 2, 1, 3];
    const indices = Uint32Array.from(
      { length: 6 * QUAD_BATCH },
      (_, at) => 4 * Math.floor(at / 6) + corners[at % 6],
    );
    this.#quadIndices = this.#uploader.buffer(GPUBufferUsage.INDEX, indices);
  }

  /** Returns false if some of the terrain in view is left for another frame to build. */
  draw(scene: Scene, target: GPUTexture): boolean {
    if (this.#map?.resources.relief !== scene.relief) {
      this.#map?.resources.destroy();
      const resources = new MapResources(this.#uploader, this.#mesh, scene.relief);
      this.#map = { resources, group: this.#bindings.groupFor(resources) };
    }
    const { resources, group } = this.#map;
    resources.update(scene);
    this.#bindings.updateTemplates(this.#mesh.templates);
    this.#bindings.uniforms.write(scene, target.height);

    const encoder = this.#device.createCommandEncoder();
    const pass = encoder.beginRenderPass(this.#passOnto(target, PALETTES[scene.scenery.region].backdrop));
    pass.setBindGroup(0, group);
    this.#drawTerrain(pass, resources);
    pass.setIndexBuffer(this.#quadIndices, 'uint32');
    for (const layer of scene.overlays) this.#drawQuads(pass, 'cell', layer.cells);
    for (const layer of scene.overlays) this.#drawQuads(pass, 'sprite', layer.strokes);
    this.#drawFigures(pass, scene);
    for (const layer of scene.overlays) this.#drawQuads(pass, 'sprite', layer.labels);
    this.#drawQuads(pass, 'sprite', scene.figures.badges);
    pass.end();
    this.#device.queue.submit([encoder.finish()]);
    return !resources.incomplete;
  }

  #passOnto(target: GPUTexture, backdrop: string): GPURenderPassDescriptor {
    const { width, height } = target;
    if (this.#attachments?.depth.width !== width || this.#attachments.depth.height !== height) {
      this.#attachments?.depth.destroy();
      this.#attachments?.colour.destroy();
      const create = (format: GPUTextureFormat): GPUTexture =>
        this.#device.createTexture({
          format,
          size: [width, height],
          sampleCount: SAMPLES,
          usage: GPUTextureUsage.RENDER_ATTACHMENT,
        });
      this.#attachments = { depth: create(DEPTH_FORMAT), colour: create(target.format) };
    }
    const { depth, colour } = this.#attachments;
    return {
      colorAttachments: [
        {
          view: colour.createView(),
          resolveTarget: target.createView(),
          clearValue: colourChannels(backdrop),
          loadOp: 'clear',
          storeOp: 'discard',
        },
      ],
      depthStencilAttachment: {
        view: depth.createView(),
        depthClearValue: 1,
        depthLoadOp: 'clear',
        depthStoreOp: 'discard',
      },
    };
  }

  #drawTerrain(pass: GPURenderPassEncoder, map: MapResources): void {
    if (map.relief.flat || map.incomplete) {
      pass.setPipeline(this.#pipelines.get('plan'));
      pass.draw(6);
    }
    if (map.visibleCount > 0) pass.setPipeline(this.#pipelines.get('terrain'));
    for (let at = 0; at < map.visibleCount; at++) {
      const { indices, place } = map.visible[at];
      if (!indices) continue;
      pass.setIndexBuffer(indices, 'uint32');
      pass.drawIndexed(indices.size / 4, 1, 0, 0, place);
    }
  }

  #drawFigures(pass: GPURenderPassEncoder, { figures, relief }: Scene): void {
    this.#drawQuads(pass, 'sprite', figures.bases);
    if (figures.cubes.count === 0) return;
    pass.setVertexBuffer(0, this.#uploader.vertices(figures.cubes));
    // Silhouettes come first, while the depth buffer holds only terrain, so no figure shows through another.
    if (!relief.flat) {
      pass.setPipeline(this.#pipelines.get('silhouette'));
      pass.drawIndexed(6 * CUBE_FACES, figures.bodyCubes);
    }
    pass.setPipeline(this.#pipelines.get('cube'));
    pass.drawIndexed(6 * CUBE_FACES, figures.cubes.count);
  }

  #drawQuads(pass: GPURenderPassEncoder, pipeline: 'cell' | 'sprite', quads: Quads): void {
    if (quads.count === 0) return;
    pass.setPipeline(this.#pipelines.get(pipeline));
    pass.setVertexBuffer(0, this.#uploader.vertices(quads));
    for (let first = 0; first < quads.count; first += QUAD_BATCH) {
      pass.drawIndexed(6 * Math.min(QUAD_BATCH, quads.count - first), 1, 0, 4 * first);
    }
  }
}
