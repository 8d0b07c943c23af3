import { cellAt } from '../../shared/grid/grid';
import type { CellBounds } from '../cell-bounds';
import { VertexList } from '../vertex-list';
import { CHUNK_SIDE } from './chunks';
import { addGround } from './ground-pieces';
import type { HeightField } from './height-field';
import { addProps } from './prop-pieces';
import { TEMPLATE_BITS, TemplateTable } from './template-table';
import type { Template } from './templates';

/**
 * The pieces of one chunk, as one draw. Each vertex is one word, which names a cell and a template's vertex.
 * The indices are dense, since a Mali GPU keeps memory for every number between a draw's least and greatest.
 */
export class ChunkMesh {
  readonly templates = new TemplateTable();
  readonly vertices = new VertexList();
  readonly indices = new VertexList();
  #cellBits = 0;

  build(heights: HeightField, { left, top, right, bottom }: CellBounds): void {
    this.vertices.clear();
    this.indices.clear();
    // The nearer rows come first, so that the depth test spares the shading of what they hide.
    for (let step = 0; step <= bottom - top; step++) {
      const row = heights.isSouthNearer ? bottom - step : top + step;
      for (let column = left; column <= right; column++) {
        const cell = cellAt(heights.cells, column, row);
        if (heights.isVoid(cell)) continue;
        this.#cellBits = ((row - top) * CHUNK_SIDE + column - left) << TEMPLATE_BITS;
        addProps(heights, cell, this.#add);
        addGround(heights, cell, this.#add);
      }
    }
  }

  readonly #add = (template: Template): void => {
    const { vertices, indices } = this;
    const count = template.vertices.length;
    const inTable = this.templates.placeOf(template);
    const first = vertices.extend(count);
    for (let at = 0; at < count; at++) vertices.words[first + at] = this.#cellBits | (inTable + at);
    const { triangles } = template;
    const start = indices.extend(triangles.length);
    for (let at = 0; at < triangles.length; at++) indices.words[start + at] = first + triangles[at];
  };
}
