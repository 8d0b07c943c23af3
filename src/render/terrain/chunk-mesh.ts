import { cellAt } from '../../shared/grid/grid';
import type { CellBounds } from '../cell-bounds';
import { VertexList } from '../vertex-list';
import { CHUNK_SIDE } from './chunks';
import { addGround } from './ground-pieces';
import type { HeightField } from './height-field';
import { addProps } from './prop-pieces';
import { TEMPLATE_BITS, type TemplateTable } from './template-table';
import type { Template } from './templates';

/**
 * The pieces of one chunk, as one draw. Each vertex is one word, which names a cell and a template's vertex.
 * The indices are dense, since a Mali GPU keeps memory for every number between a draw's least and greatest.
 */
export function chunkMesh(
  heights: HeightField,
  { left, top, right, bottom }: CellBounds,
  table: TemplateTable,
): Record<'vertices' | 'indices', Uint32Array<ArrayBuffer>> {
  const [vertices, indices] = [new VertexList(), new VertexList()];
  // The nearer rows come first, so that the depth test spares the shading of what they hide.
  for (let step = 0; step <= bottom - top; step++) {
    const row = heights.isSouthNearer ? bottom - step : top + step;
    for (let column = left; column <= right; column++) {
      const cell = cellAt(heights.cells, column, row);
      if (heights.isVoid(cell)) continue;
      const cellBits = ((row - top) * CHUNK_SIDE + column - left) << TEMPLATE_BITS;
      const add = (template: Template): void => {
        const { triangles } = template;
        const count = template.vertices.length;
        const inTable = table.placeOf(template);
        const first = vertices.extend(count);
        const start = indices.extend(triangles.length);
        for (let at = 0; at < count; at++) vertices.words[first + at] = cellBits | (inTable + at);
        for (let at = 0; at < triangles.length; at++) indices.words[start + at] = first + triangles[at];
      };
      addProps(heights, cell, add);
      addGround(heights, cell, add);
    }
  }
  return { vertices: vertices.filled, indices: indices.filled };
}
