import { type CellBounds, widened } from '../cell-bounds';
import type { Quads } from '../overlay/quads';
import type { RenderScene } from '../scene';
import { chunkMesh } from '../terrain/chunk-mesh';
import { boundsOfChunk, chunksIn } from '../terrain/chunks';
import { type HeightField, NO_CHANGES } from '../terrain/height-field';
import { heightTexels, INFLUENCE } from '../terrain/height-texels';
import { halosWithin } from '../terrain/lamps';
import type { TemplateTable } from '../terrain/template-table';
import type { Indices, Uploader } from './uploader';

interface Chunk {
  readonly number: number;
  readonly vertices: GPUBuffer;
  readonly vertexCount: number;
  readonly indices: Indices;
  readonly halos: Quads;
}

/** A frame builds chunks for this long, and leaves the rest to the next. */
const BUILDING_MILLISECONDS = 20;
/** Past this many, the chunks off screen are dropped. */
const MOST_CHUNKS = 1024;

/** One map on the GPU: a texel a cell in each texture, and chunks that are built as they come into view. */
export class MapResources {
  readonly heights: HeightField;
  readonly textures: Readonly<Record<'cellWords' | 'cellHeights' | 'searchStates', GPUTexture>>;
  /** Nearest first, so that the depth test spares the shading of what they hide. */
  visible: readonly Chunk[] = [];
  /** All of it in view has once been built. After that it may fall behind for a few frames. */
  isReady = false;

  readonly #uploader: Uploader;
  readonly #templates: TemplateTable;
  readonly #chunks = new Map<number, Chunk>();
  /** The chunks that are up to date, empty ones included. A stale one is drawn as it was until it is rebuilt. */
  readonly #current = new Set<number>();

  constructor(uploader: Uploader, templates: TemplateTable, { heights, search }: RenderScene) {
    const { columns, rows, words } = heights.cells;
    this.#uploader = uploader;
    this.#templates = templates;
    this.heights = heights;
    this.textures = {
      cellWords: uploader.texture('r32uint', columns, rows),
      cellHeights: uploader.texture('rgba8uint', columns, rows),
      searchStates: uploader.texture('r8uint', columns, rows),
    };
    uploader.writeRows(this.textures.cellWords, words);
    if (search) uploader.writeRows(this.textures.searchStates, search);
  }

  /** Takes up a frame's changes, and builds what is in view as far as one frame's time allows. */
  update({ changes, search, onScreen }: RenderScene): { hasChanged: boolean; isComplete: boolean } {
    const { altered, shifted, searched, isReshaped } = changes;
    const { cells, flat, isSouthNearer } = this.heights;
    if (isReshaped) this.#current.clear();
    if (altered) {
      this.#uploader.writeRows(this.textures.cellWords, cells.words, altered.top, altered.bottom);
      for (const number of chunksIn(widened(altered, INFLUENCE, cells))) this.#current.delete(number);
    }
    if (shifted) this.#writeHeights(shifted);
    if (searched && search)
      this.#uploader.writeRows(this.textures.searchStates, search, searched.top, searched.bottom);

    const inView = flat ? [] : chunksIn(onScreen);
    if (this.#chunks.size > MOST_CHUNKS) this.#dropAllBut(new Set(inView));
    const stale = inView.filter((number) => !this.#current.has(number));
    const deadline = performance.now() + BUILDING_MILLISECONDS;
    for (const number of stale) if (performance.now() < deadline) this.#build(number);
    const isComplete = stale.every((number) => this.#current.has(number));
    const hasChanged = changes !== NO_CHANGES || stale.length > 0 || !this.isReady;
    this.isReady ||= isComplete;
    this.visible = (isSouthNearer ? inView.toReversed() : inView).flatMap(
      (number) => this.#chunks.get(number) ?? [],
    );
    return { hasChanged, isComplete };
  }

  destroy(): void {
    this.#dropAllBut(new Set());
    for (const texture of Object.values(this.textures)) texture.destroy();
  }

  #build(number: number): void {
    const bounds = boundsOfChunk(this.heights.cells, number);
    const { vertices, indices } = chunkMesh(this.heights, bounds, this.#templates);
    this.#drop(number);
    this.#current.add(number);
    if (vertices.length === 0) return;
    this.#chunks.set(number, {
      number,
      vertices: this.#uploader.buffer(GPUBufferUsage.VERTEX, vertices),
      vertexCount: vertices.length,
      indices: this.#uploader.indices(indices, vertices.length),
      halos: halosWithin(this.heights, bounds),
    });
    this.#writeHeights(bounds);
  }

  #writeHeights(bounds: CellBounds): void {
    // Bridges and corners reach one cell further.
    const reached = widened(bounds, 1, this.heights.cells);
    this.#uploader.writePatch(this.textures.cellHeights, heightTexels(this.heights, reached), reached);
  }

  #drop(number: number): void {
    const chunk = this.#chunks.get(number);
    if (!chunk) return;
    chunk.vertices.destroy();
    chunk.indices.buffer.destroy();
    this.#uploader.release(chunk.halos);
    this.#chunks.delete(number);
    this.#current.delete(number);
  }

  #dropAllBut(kept: ReadonlySet<number>): void {
    for (const number of this.#chunks.keys()) if (!kept.has(number)) this.#drop(number);
  }
}
