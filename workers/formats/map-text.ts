import { type Cells, elevationAt, terrainAt } from '../../src/shared/grid/cells';

/** A map as text, with a space between cells. On hexes, odd rows are indented by half a cell. */
export function staggeredText(cells: Cells, showsHeights = false): string {
  const glyphAt = (cell: number): string => {
    const { glyph, isBareFloor } = terrainAt(cells, cell);
    return showsHeights && isBareFloor ? `${elevationAt(cells, cell)}` : glyph;
  };
  return Array.from({ length: cells.rows }, (_, row) => {
    const glyphs = Array.from({ length: cells.columns }, (_, column) =>
      glyphAt(row * cells.columns + column),
    );
    return `${cells.shape === 'hex' && row & 1 ? ' ' : ''}${glyphs.join(' ')}`.trimEnd();
  }).join('\n');
}
