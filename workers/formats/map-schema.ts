import * as v from 'valibot';
import { LAYERS } from '../../src/shared/cells';
import { MAX_SIDE } from '../../src/shared/grid';
import { MAX_ROADS, MAX_UNITS } from '../../src/shared/level';
import { TERRAIN_KINDS, Terrain } from '../../src/shared/terrain';
import { type Document, type Format, isObject } from './file';

export const MAP_FORMAT: Format = { name: 'hexdelve-map', migrations: [] };

const DIGITS = '0123456789';

/** The layers that are rows of characters. A character's place in `glyphs` is its value in the cell. */
export const TEXT_LAYERS = [
  {
    name: 'terrain',
    layer: LAYERS.terrain,
    glyphs: Object.values(Terrain)
      .map((terrain) => TERRAIN_KINDS[terrain].glyph)
      .join(''),
  },
  { name: 'elevation', layer: LAYERS.elevation, glyphs: DIGITS },
  { name: 'clutter', layer: LAYERS.clutter, glyphs: DIGITS },
  { name: 'walled', layer: LAYERS.walled, glyphs: '01' },
  { name: 'colour', layer: LAYERS.colour, glyphs: DIGITS },
] as const;
export type TextLayer = (typeof TEXT_LAYERS)[number];

/** Counts before it looks inside, so that a list past its limit is refused at once. */
function listOf<Item extends v.GenericSchema>(
  item: Item,
  limit: number,
  things: string,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> {
  return v.pipe(
    v.custom<unknown[]>(Array.isArray, `must be a list of ${things}`),
    v.maxLength(limit, `has more than the limit of ${limit} ${things}`),
    v.array(item),
  );
}

/** One check for the whole tuple, because a map may hold a million. */
function wholeNumbers<Tuple extends number[]>(count: Tuple['length'], form: string): v.GenericSchema<Tuple> {
  const fits = (input: unknown): boolean =>
    Array.isArray(input) && input.length === count && input.every(Number.isInteger);
  return v.custom<Tuple>(fits, `must be ${count} whole numbers, ${form}`);
}

/** An object with the names of its fields trimmed and in lower case. */
export function withPlainNames(fields: Document): Document {
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [name.trim().toLowerCase(), value]),
  );
}

const rows = listOf(v.string('must be a string'), MAX_SIDE, 'rows');

const unit = v.pipe(
  v.custom<Document>(isObject, 'must be an object such as {"at": [1, 2]}'),
  v.transform(withPlainNames),
  v.object({
    at: wholeNumbers<[number, number]>(2, '[column, row]'),
    facing: v.nullish(v.pipe(v.number('must be a number of degrees'), v.finite('must be finite')), 0),
    kind: v.nullish(v.string('must be the name of a monster')),
  }),
);

const SHAPES = 'must be "hex" or "square"';

export const MAP_SCHEMA = v.object({
  grid: v.nullish(
    v.pipe(v.string(SHAPES), v.trim(), v.toLowerCase(), v.picklist(['hex', 'square'], SHAPES)),
    'hex',
  ),
  size: v.nullish(wholeNumbers<[number, number]>(2, '[columns, rows]')),
  terrain: rows,
  elevation: v.nullish(rows, []),
  clutter: v.nullish(rows, []),
  walled: v.nullish(rows, []),
  colour: v.nullish(rows, []),
  roads: v.nullish(
    listOf(
      wholeNumbers<[number, number, number, number]>(4, '[column, row, column, row]'),
      MAX_ROADS,
      'roads',
    ),
    [],
  ),
  units: v.nullish(listOf(unit, MAX_UNITS, 'units'), []),
});
export type MapDocument = v.InferOutput<typeof MAP_SCHEMA>;
