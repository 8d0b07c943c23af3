import { cellAt } from '../../shared/grid';
import type { CellBounds } from '../cell-bounds';
import { VertexList } from '../vertex-list';
import { CHUNK_SIDE } from './chunks';
import { addGround } from './ground-pieces';
import { addProps } from './prop-pieces';
import type { Relief } from './relief';
import { TEMPLATE_BITS, TemplateTable } from './template-table';
import type { Template } from './templates';

/**
 * The templates of one chunk, instanced through an index buffer: each index names a cell and a template's
 * vertex. So a chunk is one draw of one instance, however many kinds of piece it holds.
 */
export class ChunkMesh extends VertexList {
  readonly templates = new TemplateTable();
  #cellBits = 0;

  build(relief: Relief, { left, top, right, bottom }: CellBounds): void {
    this.clear();
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const cell = cellAt(relief.cells, column, row);
        if (relief.isVoid(cell)) continue;
        this.#cellBits = ((row - top) * CHUNK_SIDE + column - left) << TEMPLATE_BITS;
        addProps(relief, cell, this.#add);
        addGround(relief, cell, this.#add);
      }
    }
  }

  readonly #add = (template: Template): void => {
    const indices = this.templates.indicesOf(template);
    const start = this.extend(indices.length);
    for (let at = 0; at < indices.length; at++) this.words[start + at] = this.#cellBits | indices[at];
  };
}
