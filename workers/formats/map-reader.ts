import { type Cells, createCells, isWalkable, setRoad, terrainAt } from '../../src/shared/grid/cells';
import type { Grid } from '../../src/shared/grid/grid';
import { directionToward, distance, nearestDirection } from '../../src/shared/grid/hex';
import { cellOnMap, checkMapSize, type Level, type Placement } from '../../src/shared/grid/level';
import { validated } from '../../src/shared/protocol/schemas';
import { quote } from '../../src/shared/quote';
import { Refusal } from '../../src/shared/refusal';
import { textOf } from './bytes';
import { type Document, upgraded } from './file';
import { glyphTable, UNKNOWN_GLYPH } from './glyphs';
import { parseJson } from './json';
import {
  MAP_FORMAT,
  MAP_SCHEMA,
  type MapDocument,
  TEXT_LAYERS,
  type TextLayer,
  withPlainNames,
} from './map-schema';
import { isMovingAiMap, isScenario, readMovingAiMap } from './moving-ai';

/** Reads a map file or a Moving AI map, going by what it holds and not by its name. */
export function readMap(bytes: Uint8Array): Level {
  const text = textOf(bytes);
  if (/^\s*\{/.test(text)) return readMapDocument(parseJson(text) as Document);
  if (isMovingAiMap(text)) return readMovingAiMap(text);
  if (isScenario(text)) throw new Refusal('This is a scenario file, not a map: line 1 gives a "version".');
  throw new Refusal(
    `This is not a map: it starts with ${quote(text.trimStart().split(/[\r\n]/, 1)[0])}, where a map file has "{" and a Moving AI map "type octile".`,
  );
}

export function readMapDocument(source: Document): Level {
  const fields = withPlainNames(source);
  const map = validated(MAP_SCHEMA, upgraded(MAP_FORMAT, fields));
  refuseMisspellings(fields);
  const cells = createCells(gridOf(map));
  for (const layer of TEXT_LAYERS) readRows(cells, layer, map[layer.name]);
  readRoads(cells, map.roads);
  const { region, hero, goal } = map;
  const units = readUnits(cells, map.units);
  const places = map.places?.map(({ at, radius, name }, index) => ({
    cell: cellOnMap(cells, at[0], at[1], `places[${index}]`),
    radius,
    name,
  }));
  return {
    cells,
    units,
    ...(places && { places }),
    ...(region && { region }),
    ...(hero && { hero }),
    ...(goal && { goal }),
  };
}

/** Other fields, such as a title, are ignored. A misspelt layer or list is refused, or it would read as empty. */
function refuseMisspellings(fields: Document): void {
  for (const [name, value] of Object.entries(fields)) {
    if (!Array.isArray(value) || Object.hasOwn(MAP_SCHEMA.entries, name)) continue;
    if (Object.hasOwn(MAP_SCHEMA.entries, `${name}s`))
      throw new Refusal(`Unknown field ${quote(name)}. It should be "${name}s".`);
    const isDigitRow = (row: unknown): boolean => typeof row === 'string' && /^\d*$/.test(row.trimEnd());
    if (!value.every(isDigitRow) || value.join('').trim() === '') continue;
    const known = TEXT_LAYERS.map((layer) => layer.name).join(', ');
    throw new Refusal(`Unknown layer ${quote(name)}. The layers are ${known}.`);
  }
}

function gridOf({ grid, size, terrain }: MapDocument): Grid {
  const [columns, rows] = size ?? [Math.max(0, ...terrain.map((row) => row.length)), terrain.length];
  checkMapSize(columns, rows);
  return { shape: grid, columns, rows };
}

function readRows(cells: Cells, { name, layer, values, glyphOf }: TextLayer, rows: readonly string[]): void {
  const table = glyphTable(values.map((value) => [glyphOf(value), value]));
  for (const [row, padded] of rows.entries()) {
    const text = padded.trimEnd();
    if (text === '') continue;
    if (row >= cells.rows)
      throw new Refusal(`${name} has ${rows.length} rows, but the map has ${cells.rows}.`);
    for (let column = 0; column < text.length; column++) {
      const value = table[text.charCodeAt(column)] ?? UNKNOWN_GLYPH;
      if (value === UNKNOWN_GLYPH) {
        const glyph = quote(String.fromCodePoint(text.codePointAt(column) ?? 0));
        throw new Refusal(
          `${name} has the unknown glyph ${glyph} at column ${column}, row ${row}. It takes ${quote(values.map(glyphOf).join(''))}.`,
        );
      }
      if (column === cells.columns) {
        throw new Refusal(`${name} row ${row} has ${text.length} columns, but the map has ${cells.columns}.`);
      }
      cells.words[row * cells.columns + column] |= value << layer.shift;
    }
  }
}

function readRoads(cells: Cells, roads: MapDocument['roads']): void {
  if (cells.shape === 'square' && roads.length > 0)
    throw new Refusal('roads[0] is on a square grid, which has no roads.');
  roads.forEach(([column, row, nextColumn, nextRow], index) => {
    const from = cellOnMap(cells, column, row, `roads[${index}]`);
    const to = cellOnMap(cells, nextColumn, nextRow, `roads[${index}]`);
    if (distance(cells, from, to) !== 1) {
      throw new Refusal(
        `roads[${index}] joins ${column},${row} and ${nextColumn},${nextRow}, which are not neighbours.`,
      );
    }
    setRoad(cells, from, directionToward(cells, from, to), true);
  });
}

function readUnits(cells: Cells, units: MapDocument['units']): Placement[] {
  const indexAt = new Map<number, number>();
  return units.map(({ at, facing, ...monster }, index) => {
    const place = `units[${index}]`;
    const cell = cellOnMap(cells, at[0], at[1], place);
    if (!isWalkable(cells, cell)) {
      throw new Refusal(`${place} at ${at} is on a blocked cell (${terrainAt(cells, cell).name}).`);
    }
    if (indexAt.has(cell))
      throw new Refusal(`${place} at ${at} shares its cell with units[${indexAt.get(cell)}].`);
    indexAt.set(cell, index);
    const { kind, state, health, shards } = monster;
    if (kind === undefined && (state ?? health ?? shards) !== undefined)
      throw new Refusal(`${place}.kind is missing: only a monster has a state, health or shards.`);
    return { cell, facing: nearestDirection(facing), ...monster };
  });
}
