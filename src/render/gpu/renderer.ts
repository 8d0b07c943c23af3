import { QUAD_WORDS, type Quads } from '../overlay/quads';
import { PALETTES } from '../palette';
import type { Quality } from '../quality';
import type { Scene } from '../scene';
import { ChunkMesh } from '../terrain/chunk-mesh';
import { Attachments, ShadowMap, type Target } from './attachments';
import { Bindings } from './bindings';
import { MapResources, type Readiness } from './map-resources';
import { type PipelineName, Pipelines } from './pipelines';
import { type Indices, Uploader } from './uploader';

/** The shared index buffer covers this many quads, and a longer list is drawn in batches. */
const QUAD_BATCH = 4096;
const QUAD_CORNERS = [0, 1, 2, 2, 1, 3];
const QUAD_INDICES = QUAD_CORNERS.length;
const CUBE_INDICES = 6 * QUAD_INDICES;
/** A Mali GPU may lose the device past about 1.8 million vertices in a pass. This leaves room for all but terrain. */
const MOST_TERRAIN_VERTICES = 1_200_000;

/** All that depends on the map or the quality. */
interface Setting {
  readonly map: MapResources;
  readonly pipelines: Pipelines;
  readonly shadowMap: ShadowMap | null;
  readonly group: GPUBindGroup;
  /** A pass cannot read the shadow map that it draws, so this group holds a blank one. */
  readonly shadowlessGroup: GPUBindGroup;
}

/** Draws a scene into a texture. It holds nothing that cannot be made again from the scene. */
export class Renderer {
  readonly #device: GPUDevice;
  readonly #format: GPUTextureFormat;
  readonly #uploader: Uploader;
  readonly #bindings: Bindings;
  readonly #mesh = new ChunkMesh();
  readonly #quadIndices: Indices;
  readonly #blankShadowMap: ShadowMap;
  readonly #commands: GPUCommandBuffer[] = [];
  #setting: Setting | undefined;
  #attachments: Attachments | undefined;

  constructor(device: GPUDevice, format: GPUTextureFormat) {
    this.#device = device;
    this.#format = format;
    this.#uploader = new Uploader(device);
    this.#bindings = new Bindings(this.#uploader);
    this.#blankShadowMap = new ShadowMap(device, 1);
    const indices = new Uint32Array(QUAD_INDICES * QUAD_BATCH).map(
      (_, at) => 4 * Math.floor(at / QUAD_INDICES) + QUAD_CORNERS[at % QUAD_INDICES],
    );
    this.#quadIndices = this.#uploader.indices(indices, 4 * QUAD_BATCH);
  }

  /** Brings the GPU's copy of the map up to date, as far as one frame's time allows. */
  prepare(scene: Scene, quality: Quality): Readiness {
    const { map } = this.#settingFor(scene, quality);
    map.update(scene);
    return map.readiness;
  }

  /** Draws what has been prepared. */
  draw(scene: Scene, target: GPUTexture, quality: Quality): void {
    const setting = this.#settingFor(scene, quality);
    this.#bindings.updateTemplates(this.#mesh.templates);
    this.#bindings.uniforms.write(scene, target.height);
    if (!this.#attachments?.suits(target, quality.samples)) {
      this.#attachments?.destroy();
      this.#attachments = new Attachments(this.#device, target, quality.samples);
    }

    const encoder = this.#device.createCommandEncoder();
    if (setting.shadowMap && !scene.relief.flat) {
      const pass = this.#drawTerrain(encoder, setting.shadowMap, 'terrainShadow', setting.shadowlessGroup);
      this.#drawCubes(pass, 'cubeShadow', scene, scene.figures.cubes.count);
      pass.end();
    }
    this.#attachments.aimAt(target, PALETTES[scene.scenery.region].backdrop);
    this.#drawPicture(
      this.#drawTerrain(encoder, this.#attachments, 'terrain', setting.group),
      setting,
      scene,
    );
    this.#commands[0] = encoder.finish();
    this.#device.queue.submit(this.#commands);
  }

  #settingFor({ relief }: Scene, quality: Quality): Setting {
    const old = this.#setting;
    const sameMap = old?.map.relief === relief;
    const sameQuality = old?.pipelines.quality === quality;
    if (sameMap && sameQuality) return old;
    if (!sameMap) old?.map.destroy();
    if (!sameQuality) old?.shadowMap?.texture.destroy();

    const device = this.#device;
    const bindings = this.#bindings;
    const map = sameMap ? old.map : new MapResources(this.#uploader, this.#mesh, relief);
    const { pipelines, shadowMap } = sameQuality
      ? old
      : {
          pipelines: new Pipelines(device, bindings.layout, this.#format, quality),
          shadowMap: quality.shadowMapSide > 0 ? new ShadowMap(device, quality.shadowMapSide) : null,
        };
    const shadowlessGroup = bindings.groupFor(map, this.#blankShadowMap.view);
    const group = shadowMap ? bindings.groupFor(map, shadowMap.view) : shadowlessGroup;
    this.#setting = { map, pipelines, shadowMap, group, shadowlessGroup };
    return this.#setting;
  }

  #drawPicture(pass: GPURenderPassEncoder, { map }: Setting, scene: Scene): void {
    const { figures, overlays, relief } = scene;
    if (relief.flat) this.#use(pass, 'plan').draw(QUAD_INDICES);
    if (scene.scenery.lighting === 'torches') this.#drawHalos(pass, map);
    this.#drawQuads(pass, 'sprite', figures.bases);
    for (const layer of overlays) this.#drawQuads(pass, 'cell', layer.cells);
    for (const layer of overlays) this.#drawQuads(pass, 'sprite', layer.strokes);
    this.#drawQuads(pass, 'sprite', figures.pointers);
    // Silhouettes come while the depth buffer holds only terrain, so no figure shows through another.
    if (!relief.flat) this.#drawCubes(pass, 'silhouette', scene, figures.bodyCubes);
    this.#drawCubes(pass, 'cube', scene, figures.cubes.count);
    for (const layer of overlays) this.#drawQuads(pass, 'sprite', layer.labels);
    this.#drawQuads(pass, 'sprite', figures.badges);
    pass.end();
  }

  #use(pass: GPURenderPassEncoder, name: PipelineName): GPURenderPassEncoder {
    if (name === 'sprite') this.#bindings.ensureSprites();
    pass.setPipeline((this.#setting as Setting).pipelines.get(name));
    return pass;
  }

  /** Draws the chunks in view, in as many passes as they need. The last is returned open, ready for quads and cubes. */
  #drawTerrain(
    encoder: GPUCommandEncoder,
    target: Target,
    pipeline: PipelineName,
    group: GPUBindGroup,
  ): GPURenderPassEncoder {
    const { visible, visibleCount } = (this.#setting as Setting).map;
    for (let first = 0, end = 0; ; first = end) {
      for (let total = 0; end < visibleCount && total < MOST_TERRAIN_VERTICES; end++)
        total += visible[end].vertexCount;
      const pass = encoder.beginRenderPass(target.passFor(first === 0, end === visibleCount));
      pass.setBindGroup(0, group);
      if (end > first) this.#use(pass, pipeline);
      for (let at = first; at < end; at++) {
        const { vertices, indices, number } = visible[at];
        pass.setVertexBuffer(0, vertices);
        pass.setIndexBuffer(indices.buffer, indices.format);
        pass.drawIndexed(indices.count, 1, 0, 0, number);
      }
      if (end === visibleCount) {
        pass.setIndexBuffer(this.#quadIndices.buffer, this.#quadIndices.format);
        return pass;
      }
      pass.end();
    }
  }

  #drawHalos(pass: GPURenderPassEncoder, map: MapResources): void {
    for (let at = 0; at < map.visibleCount; at++) {
      const { halos } = map.visible[at];
      if (!halos) continue;
      this.#use(pass, 'sprite').setVertexBuffer(0, halos);
      pass.drawIndexed((QUAD_INDICES * halos.size) / (QUAD_WORDS * Uint32Array.BYTES_PER_ELEMENT));
    }
  }

  #drawCubes(pass: GPURenderPassEncoder, pipeline: PipelineName, { figures }: Scene, count: number): void {
    if (count === 0) return;
    this.#use(pass, pipeline).setVertexBuffer(0, this.#uploader.vertices(figures.cubes));
    // The second six faces are the dark outline.
    pass.drawIndexed(pipeline === 'cube' ? 2 * CUBE_INDICES : CUBE_INDICES, count);
  }

  #drawQuads(pass: GPURenderPassEncoder, pipeline: PipelineName, quads: Quads): void {
    if (quads.count === 0) return;
    this.#use(pass, pipeline).setVertexBuffer(0, this.#uploader.vertices(quads));
    for (let first = 0; first < quads.count; first += QUAD_BATCH) {
      pass.drawIndexed(QUAD_INDICES * Math.min(QUAD_BATCH, quads.count - first), 1, 0, 4 * first);
    }
  }
}
