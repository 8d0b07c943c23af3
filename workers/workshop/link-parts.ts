import * as v from 'valibot';
import { hasRoad } from '../../src/shared/grid/cells';
import { coordinatesOf, type Grid } from '../../src/shared/grid/grid';
import { neighbour } from '../../src/shared/grid/hex';
import { type Level, MAX_UNITS } from '../../src/shared/grid/level';
import { listOf, validated } from '../../src/shared/protocol/schemas';
import type { Document } from '../formats/file';
import { MAP_FORMAT, TEXT_LAYERS } from '../formats/map-schema';
import { mapDocument, ONWARD } from '../formats/map-writer';

// A map file, rearranged into two parts that compress to about three quarters of its size. The first has its fields,
// with a list for each field of the units. The second has a digit for each cell's roads, and then each layer in turn.

const UNITS = v.object({ units: v.record(v.string(), listOf(v.unknown(), MAX_UNITS)) });
const CELLS = v.object({ cells: v.string() });

export function linkPartsOf(level: Level): [fields: Document, cells: Document] {
  const { cells } = level;
  const { format: _format, roads: _roads, ...fields } = mapDocument(level);
  const roads = Array.from(cells.words.keys(), (cell) =>
    ONWARD.reduce(
      (bits: number, direction, bit) => bits | (Number(hasRoad(cells, cell, direction)) << bit),
      0,
    ),
  );
  let text = roads.join('');
  for (const { name } of TEXT_LAYERS) {
    text += (fields[name] as string[] | undefined)?.join('') ?? '0'.repeat(roads.length);
    delete fields[name];
  }
  const units = fields.units as Document[];
  const names = new Set(
    units.flatMap((unit) => Object.keys(unit).filter((name) => unit[name] !== undefined)),
  );
  const lists = [...names].map((name) => [name, units.map((unit) => unit[name])]);
  return [{ ...fields, units: Object.fromEntries(lists) }, { cells: text }];
}

/** The map file again. It is not checked. */
export function documentOfParts(fields: Document, cells: Document, grid: Grid): Document {
  const { columns, rows } = grid;
  const text = validated(CELLS, cells).cells;
  const rowAt = (row: number): string => text.slice(row * columns, (row + 1) * columns);
  const layers = TEXT_LAYERS.map(({ name }, layer) => [
    name,
    Array.from({ length: rows }, (_, row) => rowAt((layer + 1) * rows + row)),
  ]);
  const roads = [...text.slice(0, columns * rows)].flatMap((digit, cell) =>
    ONWARD.filter((_direction, bit) => (Number(digit) >> bit) & 1).map((direction) =>
      [cell, neighbour(grid, cell, direction)].flatMap((end) => coordinatesOf(grid, end)),
    ),
  );
  const units: Document[] = [];
  for (const [name, values] of Object.entries(validated(UNITS, fields).units))
    for (const [index, value] of values.entries()) {
      units[index] ??= {};
      units[index][name] = value;
    }
  return { ...fields, format: MAP_FORMAT.name, ...Object.fromEntries(layers), roads, units };
}
