import { cellCount, rowOf } from '../../shared/grid/grid';
import { type CellBounds, wholeGrid, widen } from '../cell-bounds';
import { Quads } from '../overlay/quads';
import type { RenderScene } from '../scene';
import type { ChunkMesh } from '../terrain/chunk-mesh';
import { boundsOfChunk, forEachChunkIn } from '../terrain/chunks';
import type { HeightField } from '../terrain/height-field';
import { heightTexels, INFLUENCE } from '../terrain/height-texels';
import { layHalos } from '../terrain/lamps';
import type { Indices, Uploader } from './uploader';

export interface Chunk {
  readonly number: number;
  readonly vertices: GPUBuffer;
  readonly vertexCount: number;
  readonly indices: Indices;
  /** Quads of the light round its flames, if it has any. */
  readonly halos: GPUBuffer | null;
}

/** A map is `unready` until all of it in view has first been built. After that it may fall `behind` for a few frames. */
export type Readiness = 'unready' | 'behind' | 'complete';

/** A frame builds chunks for this long, and leaves the rest to the next. */
const BUILDING_MILLISECONDS = 20;
/** Past this many, the chunks off screen are dropped. */
const MOST_CHUNKS = 1024;

/** One map on the GPU: a texel a cell in each texture, and chunks that are built as they come into view. */
export class MapResources {
  readonly heights: HeightField;
  readonly words: GPUTexture;
  readonly heightTexture: GPUTexture;
  readonly search: GPUTexture;
  /** The first `visibleCount` are to be drawn. */
  readonly visible: Chunk[] = [];
  visibleCount = 0;
  visibleVertices = 0;
  readiness: Readiness = 'unready';
  /** Something has been written or built. The renderer clears it. */
  hasChanged = false;

  readonly #uploader: Uploader;
  readonly #mesh: ChunkMesh;
  readonly #halos = new Quads();
  readonly #chunks = new Map<number, Chunk>();
  /** The chunks that are up to date, empty ones included. A stale one is drawn as it was until it is rebuilt. */
  readonly #current = new Set<number>();
  #edition = 0;

  #deadline = 0;
  #outOfTime = false;
  #searchIsWhole = false;

  constructor(uploader: Uploader, mesh: ChunkMesh, heights: HeightField) {
    const { columns, rows, words } = heights.cells;
    this.#uploader = uploader;
    this.#mesh = mesh;
    this.heights = heights;
    this.words = uploader.texture('r32uint', columns, rows);
    this.heightTexture = uploader.texture('rgba8uint', columns, rows);
    this.search = uploader.texture('r8uint', columns, rows);
    uploader.writePart(this.words, wholeGrid(heights.cells), words);
  }

  update(scene: RenderScene): void {
    const { changes, shifted, search, onScreen } = scene;
    const { edition, flat } = this.heights;
    this.hasChanged ||= changes.size > 0 || shifted !== null;
    if (changes.size > 0) this.#rewrite(changes);
    if (shifted) this.#writeHeights(shifted);
    scene.shifted = null;
    if (search.states) this.#updateSearch(search, search.states);
    if (this.#edition !== edition) this.#current.clear();
    this.#edition = edition;
    if (this.#chunks.size > MOST_CHUNKS) this.#dropAllBut(new Set(this.visible.slice(0, this.visibleCount)));

    this.visibleCount = this.visibleVertices = 0;
    this.#outOfTime = false;
    this.#deadline = performance.now() + BUILDING_MILLISECONDS;
    if (!flat) forEachChunkIn(onScreen, this.#gather);
    if (!this.#outOfTime) this.readiness = 'complete';
    else if (this.readiness === 'complete') this.readiness = 'behind';
  }

  destroy(): void {
    this.#dropAllBut(new Set());
    for (const texture of [this.words, this.heightTexture, this.search]) texture.destroy();
  }

  readonly #gather = (number: number): void => {
    if (!this.#current.has(number)) {
      if (performance.now() < this.#deadline) this.#build(number);
      else this.#outOfTime = true;
    }
    const chunk = this.#chunks.get(number);
    if (!chunk) return;
    this.visible[this.visibleCount++] = chunk;
    this.visibleVertices += chunk.vertexCount;
  };

  #build(number: number): void {
    const { heights } = this;
    const bounds = boundsOfChunk(heights.cells, number);
    this.#drop(number);
    this.#current.add(number);
    this.hasChanged = true;
    this.#mesh.build(heights, bounds);
    const { vertices, indices } = this.#mesh;
    if (vertices.length === 0) return;

    const uploader = this.#uploader;
    layHalos(this.#halos, heights, bounds);
    this.#chunks.set(number, {
      number,
      vertices: uploader.fixedVertices(vertices),
      vertexCount: vertices.length,
      indices: uploader.indices(indices.words.subarray(0, indices.length), vertices.length),
      halos: this.#halos.count > 0 ? uploader.fixedVertices(this.#halos) : null,
    });
    this.#writeHeights(bounds);
  }

  #writeHeights(bounds: CellBounds): void {
    // Bridges and corners reach one cell further.
    const reached = widen(bounds, 1, this.heights.cells);
    this.#uploader.writePatch(this.heightTexture, reached, heightTexels(this.heights, reached));
  }

  #rewrite(changes: Map<number, CellBounds>): void {
    const { cells } = this.heights;
    for (const bounds of changes.values()) {
      this.#uploader.writePart(this.words, bounds, cells.words);
      forEachChunkIn(widen(bounds, INFLUENCE, cells), (number) => this.#current.delete(number));
    }
    changes.clear();
  }

  #updateSearch(search: RenderScene['search'], states: Uint8Array<ArrayBuffer>): void {
    const { cells } = this.heights;
    const first = this.#searchIsWhole ? search.firstChanged : 0;
    const last = Math.min(this.#searchIsWhole ? search.lastChanged : Infinity, cellCount(cells) - 1);
    if (first > last) return;
    const rows = { ...wholeGrid(cells), top: rowOf(cells, first), bottom: rowOf(cells, last) };
    this.#uploader.writePart(this.search, rows, states);
    this.#searchIsWhole = this.hasChanged = true;
    search.firstChanged = Infinity;
    search.lastChanged = -1;
  }

  #drop(number: number): void {
    const chunk = this.#chunks.get(number);
    chunk?.vertices.destroy();
    chunk?.indices.buffer.destroy();
    chunk?.halos?.destroy();
    this.#chunks.delete(number);
    this.#current.delete(number);
  }

  #dropAllBut(kept: ReadonlySet<Chunk>): void {
    for (const chunk of this.#chunks.values()) if (!kept.has(chunk)) this.#drop(chunk.number);
  }
}
