import { cellCount, columnOf, rowOf } from '../../shared/grid';
import { type CellBounds, emptyBounds, include, wholeGrid, widen } from '../cell-bounds';
import { Quads } from '../overlay/quads';
import type { Scene } from '../scene';
import { CHUNK_SIDE, type ChunkMesh } from '../terrain/chunk-mesh';
import { layHalos } from '../terrain/lamps';
import type { Detail, Relief } from '../terrain/relief';
import { INFLUENCE, reliefTexels } from '../terrain/relief-texels';
import type { VertexList } from '../vertex-list';
import type { Uploader } from './uploader';

export interface Chunk {
  readonly indices: GPUBuffer;
  /** Quads of the light round its flames, if it has any. */
  readonly halos: GPUBuffer | null;
  /** Its column and row of chunks, as the draw's first instance. */
  readonly place: number;
}

/** A frame builds chunks for this long, and leaves the rest to the next. */
const BUILDING_MILLISECONDS = 25;
/** Past this many, the chunks off screen are dropped. */
const MOST_CHUNKS = 1024;
export const CHUNK_ROW_SHIFT = 8;

/** One map on the GPU: a texel a cell in each texture, and chunks that are built as they come into view. */
export class MapResources {
  readonly relief: Relief;
  readonly words: GPUTexture;
  readonly reliefs: GPUTexture;
  readonly search: GPUTexture;
  /** The first `visibleCount` are to be drawn. */
  readonly visible: Chunk[] = [];
  visibleCount = 0;
  /** Some chunk in view is still to be built. */
  incomplete = false;
  readonly #uploader: Uploader;
  readonly #mesh: ChunkMesh;
  readonly #halos = new Quads();
  /** Null for a chunk that draws nothing. */
  readonly #chunks = new Map<number, Chunk | null>();
  #turns = 0;
  #detail: Detail = 'fine';
  #searchIsWhole = false;

  constructor(uploader: Uploader, mesh: ChunkMesh, relief: Relief) {
    const { columns, rows, words } = relief.cells;
    this.#uploader = uploader;
    this.#mesh = mesh;
    this.relief = relief;
    this.words = uploader.texture('r32uint', columns, rows);
    this.reliefs = uploader.texture('rgba8uint', columns, rows);
    this.search = uploader.texture('r8uint', columns, rows);
    uploader.writePart(this.words, wholeGrid(relief.cells), words);
  }

  update(scene: Scene): void {
    if (scene.changedCells.size > 0) this.#rewrite(scene.changedCells);
    this.#updateSearch(scene.search);
    const { turns, detail } = this.relief;
    if (this.#turns !== turns || this.#detail !== detail) this.#dropChunks();
    this.#turns = turns;
    this.#detail = detail;
    if (this.#chunks.size > MOST_CHUNKS) this.#dropChunks(this.visible.slice(0, this.visibleCount));
    this.visibleCount = 0;
    this.incomplete = false;
    if (!this.relief.flat) this.#gather(scene.onScreen);
  }

  destroy(): void {
    this.#dropChunks();
    for (const texture of [this.words, this.reliefs, this.search]) texture.destroy();
  }

  #gather({ left, top, right, bottom }: CellBounds): void {
    const deadline = performance.now() + BUILDING_MILLISECONDS;
    for (let row = Math.floor(top / CHUNK_SIDE); row * CHUNK_SIDE <= bottom; row++) {
      for (let column = Math.floor(left / CHUNK_SIDE); column * CHUNK_SIDE <= right; column++) {
        let chunk = this.#chunks.get(placeOf(column, row));
        if (chunk === undefined && performance.now() < deadline) chunk = this.#build(column, row);
        if (chunk === undefined) this.incomplete = true;
        else if (chunk) this.visible[this.visibleCount++] = chunk;
      }
    }
  }

  #build(column: number, row: number): Chunk | null {
    const [left, top] = [column * CHUNK_SIDE, row * CHUNK_SIDE];
    const square = { left, top, right: left + CHUNK_SIDE - 1, bottom: top + CHUNK_SIDE - 1 };
    const bounds = widen(square, 0, this.relief.cells);
    this.#mesh.build(this.relief, bounds);
    const chunk = this.#mesh.length > 0 ? this.#upload(bounds, placeOf(column, row)) : null;
    this.#chunks.set(placeOf(column, row), chunk);
    return chunk;
  }

  #upload(bounds: CellBounds, place: number): Chunk {
    const { relief } = this;
    const bufferOf = (usage: GPUBufferUsageFlags, { words, length }: VertexList): GPUBuffer =>
      this.#uploader.buffer(usage, words, length);
    layHalos(this.#halos, relief, bounds);
    const halos = this.#halos.count > 0 ? bufferOf(GPUBufferUsage.VERTEX, this.#halos) : null;
    // Its bridges and corners reach one cell into the chunks beside it.
    const reached = widen({ ...bounds }, 1, relief.cells);
    this.#uploader.writePatch(this.reliefs, reached, reliefTexels(relief, reached));
    return { indices: bufferOf(GPUBufferUsage.INDEX, this.#mesh), halos, place };
  }

  /** Uploads the changed words of each chunk as one rectangle, and drops the chunks that they bear on. */
  #rewrite(changed: Set<number>): void {
    const { cells } = this.relief;
    const touched = new Map<number, CellBounds>();
    for (const cell of changed) {
      const [column, row] = [columnOf(cells, cell), rowOf(cells, cell)];
      const place = placeOf(Math.floor(column / CHUNK_SIDE), Math.floor(row / CHUNK_SIDE));
      const bounds = touched.get(place) ?? emptyBounds();
      include(bounds, column, row);
      touched.set(place, bounds);
    }
    changed.clear();
    for (const bounds of touched.values()) {
      this.#uploader.writePart(this.words, bounds, cells.words);
      const { left, top, right, bottom } = widen(bounds, INFLUENCE, cells);
      for (let row = Math.floor(top / CHUNK_SIDE); row * CHUNK_SIDE <= bottom; row++) {
        for (let column = Math.floor(left / CHUNK_SIDE); column * CHUNK_SIDE <= right; column++)
          this.#drop(placeOf(column, row));
      }
    }
  }

  #updateSearch(search: Scene['search']): void {
    const { cells } = this.relief;
    const first = this.#searchIsWhole ? search.firstChanged : 0;
    const last = Math.min(this.#searchIsWhole ? search.lastChanged : Infinity, cellCount(cells) - 1);
    if (!search.states || first > last) return;
    const rows = { ...wholeGrid(cells), top: rowOf(cells, first), bottom: rowOf(cells, last) };
    this.#uploader.writePart(this.search, rows, search.states);
    this.#searchIsWhole = true;
    search.firstChanged = Infinity;
    search.lastChanged = -1;
  }

  #drop(place: number): void {
    this.#chunks.get(place)?.indices.destroy();
    this.#chunks.get(place)?.halos?.destroy();
    this.#chunks.delete(place);
  }

  #dropChunks(kept: readonly Chunk[] = []): void {
    const places = new Set(kept.map(({ place }) => place));
    for (const place of this.#chunks.keys()) if (!places.has(place)) this.#drop(place);
  }
}

function placeOf(column: number, row: number): number {
  return (row << CHUNK_ROW_SHIFT) | column;
}
