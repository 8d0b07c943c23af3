import type { CellBounds } from '../cell-bounds';
import type { VertexList } from '../vertex-list';

type Texels = Uint8Array<ArrayBuffer> | Uint8ClampedArray<ArrayBuffer> | Uint32Array<ArrayBuffer>;

export interface Indices {
  readonly buffer: GPUBuffer;
  readonly format: GPUIndexFormat;
  readonly count: number;
}

/** The shared index buffer covers this many quads, and a longer list is drawn in batches. */
export const QUAD_BATCH = 4096;
const QUAD_CORNERS = [0, 1, 2, 2, 1, 3];
export const QUAD_INDICES = QUAD_CORNERS.length;

/** Makes and fills the renderer's buffers and textures. */
export class Uploader {
  readonly device: GPUDevice;
  readonly quadIndices: Indices;
  readonly #copies = new Map<VertexList, { buffer: GPUBuffer; version: number }>();

  constructor(device: GPUDevice) {
    const corners = new Uint32Array(QUAD_INDICES * QUAD_BATCH).map(
      (_, at) => 4 * Math.floor(at / QUAD_INDICES) + QUAD_CORNERS[at % QUAD_INDICES],
    );
    this.device = device;
    this.quadIndices = this.indices(corners, 4 * QUAD_BATCH);
  }

  buffer(usage: GPUBufferUsageFlags, words: Uint32Array<ArrayBuffer>): GPUBuffer {
    const buffer = this.device.createBuffer({
      size: words.byteLength,
      usage: usage | GPUBufferUsage.COPY_DST,
    });
    this.device.queue.writeBuffer(buffer, 0, words);
    return buffer;
  }

  /** An index buffer, of 16 bits an index where that is enough. */
  indices(values: Uint32Array<ArrayBuffer>, vertexCount: number): Indices {
    const count = values.length;
    if (vertexCount > 0xffff)
      return { buffer: this.buffer(GPUBufferUsage.INDEX, values), format: 'uint32', count };
    const words = new Uint32Array(Math.ceil(count / 2));
    new Uint16Array(words.buffer).set(values);
    return { buffer: this.buffer(GPUBufferUsage.INDEX, words), format: 'uint16', count };
  }

  /** The list's vertex buffer, which is written only when the list has changed and replaced only to grow. */
  vertices(list: VertexList): GPUBuffer {
    let copy = this.#copies.get(list);
    if (!copy || copy.buffer.size < 4 * list.length) {
      copy?.buffer.destroy();
      copy = { buffer: this.buffer(GPUBufferUsage.VERTEX, list.words), version: list.version };
      this.#copies.set(list, copy);
    }
    if (copy.version !== list.version) this.device.queue.writeBuffer(copy.buffer, 0, list.filled);
    copy.version = list.version;
    return copy.buffer;
  }

  release(list: VertexList): void {
    this.#copies.get(list)?.buffer.destroy();
    this.#copies.delete(list);
  }

  texture(format: GPUTextureFormat, width: number, height: number, mipLevelCount = 1): GPUTexture {
    const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
    return this.device.createTexture({ format, size: [width, height], mipLevelCount, usage });
  }

  /** Writes a rectangle from texels that hold just that rectangle. */
  writePatch(texture: GPUTexture, texels: Texels, bounds: CellBounds, mipLevel = 0): void {
    const { left, top, right, bottom } = bounds;
    const size = [right - left + 1, bottom - top + 1];
    const bytesPerRow = texels.byteLength / size[1];
    this.device.queue.writeTexture({ texture, origin: [left, top], mipLevel }, texels, { bytesPerRow }, size);
  }

  /** Writes whole rows from texels that mirror the texture. */
  writeRows(texture: GPUTexture, texels: Texels, top = 0, bottom = texture.height - 1): void {
    const perRow = texels.length / texture.height;
    // Only the rows in question are handed over, since a browser may copy all that it is given.
    const rows = texels.subarray(top * perRow, (bottom + 1) * perRow);
    this.writePatch(texture, rows, { left: 0, top, right: texture.width - 1, bottom });
  }
}
