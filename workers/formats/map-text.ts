import { TERRAIN_KINDS, Terrain } from '../../src/shared/content/terrain';
import { type Cells, elevationAt, terrainAt } from '../../src/shared/grid/cells';

/** A map as text, with a space between cells. On hexes, odd rows are indented by half a cell. */
export function staggeredText(cells: Cells, showsHeights = false): string {
  const glyphAt = (cell: number): string => {
    const terrain = terrainAt(cells, cell);
    return showsHeights && terrain === Terrain.floor
      ? `${elevationAt(cells, cell)}`
      : TERRAIN_KINDS[terrain].glyph;
  };
  return Array.from({ length: cells.rows }, (_, row) => {
    const glyphs = Array.from({ length: cells.columns }, (_, column) =>
      glyphAt(row * cells.columns + column),
    );
    return `${cells.shape === 'hex' && row & 1 ? ' ' : ''}${glyphs.join(' ')}`.trimEnd();
  }).join('\n');
}
