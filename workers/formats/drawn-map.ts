import { type Cells, createCells, LAYERS, writeLayer } from '../../src/shared/grid/cells';
import { Terrain, terrainOfGlyph } from '../../src/shared/grid/terrain-table';

/**
 * Cells from a picture, with spaces between cells and odd rows indented. A cell is a terrain glyph, a digit
 * (floor at that elevation), or any other character, which names a floor cell: `at.a` lists the cells drawn
 * as "a". A digit straight after a glyph or a name is its elevation.
 */
export function drawnMap(picture: string): { cells: Cells; at: Record<string, number[]> } {
  const lines = picture.split('\n').filter((line) => line.trim());
  const rows = lines.map((line) => line.match(/\d|[^\s\d]\d?/g) ?? []);
  const columns = Math.max(...rows.map((row) => row.length));
  const cells = createCells({ shape: 'hex', columns, rows: rows.length });
  const at: Record<string, number[]> = {};
  for (const [row, tokens] of rows.entries()) {
    for (const [column, token] of tokens.entries()) {
      const cell = row * columns + column;
      const terrain = terrainOfGlyph(token[0]);
      writeLayer(cells, cell, LAYERS.terrain, terrain ?? Terrain.floor);
      writeLayer(cells, cell, LAYERS.elevation, Number(token.at(-1)) || 0);
      if (terrain === undefined && !/\d/.test(token[0])) at[token[0]] = [...(at[token[0]] ?? []), cell];
    }
  }
  return { cells, at };
}
