import { type Cells, hasRoad, LAYERS, layerOf, readLayer } from '../../src/shared/grid/cells';
import { coordinatesOf } from '../../src/shared/grid/grid';
import { type Direction, degreesOf, neighbour } from '../../src/shared/grid/hex';
import type { Level } from '../../src/shared/grid/level';
import { type Document, stamped } from './file';
import { MAP_FORMAT, TEXT_LAYERS, type TextLayer } from './map-schema';

/** East, south-east and south-west: each road is written once, from its earlier cell. */
export const ONWARD: readonly Direction[] = [1, 2, 3];

/** A map file on one line. */
export function writeMap(level: Level): string {
  return JSON.stringify(mapDocument(level));
}

/** The same file with each row, road and unit on a line of its own, for people to read and edit. */
export function writeMapInRows(level: Level): string {
  const fields = Object.entries(mapDocument(level)).map(([name, value]) => {
    if (name === 'size' || !Array.isArray(value) || value.length === 0)
      return `"${name}": ${JSON.stringify(value)}`;
    return `"${name}": [\n    ${value.map((item) => JSON.stringify(item)).join(',\n    ')}\n  ]`;
  });
  return `{\n  ${fields.join(',\n  ')}\n}\n`;
}

export function mapDocument({ cells, units, places, region, hero, goal }: Level): Document {
  const usedBits = cells.words.reduce((bits, word) => bits | word, 0);
  const layers = TEXT_LAYERS.filter(
    ({ name, layer }) => name === 'terrain' || layerOf(usedBits, layer) !== 0,
  );
  return stamped(MAP_FORMAT, {
    grid: cells.shape,
    size: [cells.columns, cells.rows],
    ...(region && { region }),
    ...(hero && { hero }),
    ...(goal && { goal }),
    ...Object.fromEntries(layers.map((layer) => [layer.name, rowsOf(cells, layer)])),
    roads: roadsOf(cells),
    units: units.map(({ cell, facing, kind, state, health, shards }) => ({
      at: coordinatesOf(cells, cell),
      facing: degreesOf(facing),
      kind,
      state,
      health,
      shards,
    })),
    ...(places && {
      places: places.map(({ cell, radius, name }) => ({ at: coordinatesOf(cells, cell), radius, name })),
    }),
  });
}

function rowsOf(cells: Cells, { layer, glyphOf }: TextLayer): string[] {
  const codes = Uint8Array.from({ length: layer.mask + 1 }, (_, value) => glyphOf(value).charCodeAt(0));
  const { words } = cells;
  const bytes = new Uint8Array(words.length);
  for (let cell = 0; cell < bytes.length; cell++) bytes[cell] = codes[layerOf(words[cell], layer)];
  const text = new TextDecoder().decode(bytes);
  return Array.from({ length: cells.rows }, (_, row) =>
    text.slice(row * cells.columns, (row + 1) * cells.columns),
  );
}

function roadsOf(cells: Cells): number[][] {
  const roads: number[][] = [];
  for (let cell = 0; cell < cells.words.length; cell++) {
    if (readLayer(cells, cell, LAYERS.roads) === 0) continue;
    for (const direction of ONWARD) {
      if (!hasRoad(cells, cell, direction)) continue;
      const [column, row] = coordinatesOf(cells, cell);
      const [nextColumn, nextRow] = coordinatesOf(cells, neighbour(cells, cell, direction));
      roads.push([column, row, nextColumn, nextRow]);
    }
  }
  return roads;
}
