import * as v from 'valibot';
import { HERO_NAMES } from '../../src/shared/content/heroes';
import { ITEM_NAMES } from '../../src/shared/content/items';
import { MONSTER_NAMES } from '../../src/shared/content/monsters';
import { REGION_NAMES } from '../../src/shared/content/regions';
import { RELIC_NAMES } from '../../src/shared/content/relics';
import { LAYERS } from '../../src/shared/grid/cells';
import { MAX_SIDE } from '../../src/shared/grid/grid';
import {
  MAX_CARRIED_SHARDS,
  MAX_GOAL_TURNS,
  MAX_PLACE_NAME,
  MAX_PLACE_RADIUS,
  MAX_PLACES,
  MAX_ROADS,
  MAX_STARTING_HEALTH,
  MAX_STARTING_ITEMS,
  MAX_UNITS,
  STARTING_STATES,
} from '../../src/shared/grid/level';
import { TERRAIN_TABLE, Terrain } from '../../src/shared/grid/terrain-table';
import { listOf, whole } from '../../src/shared/protocol/schemas';
import { quote } from '../../src/shared/quote';
import { type Document, type Format, isObject } from './file';

export const MAP_FORMAT: Format = { name: 'hexdelve-map', migrations: [] };

const DIGITS = { values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], glyphOf: String };

/** The layers that are rows of characters, each with the values that a file can give it. */
export const TEXT_LAYERS = [
  {
    name: 'terrain',
    layer: LAYERS.terrain,
    values: Object.values(Terrain),
    glyphOf: (bits: number): string => TERRAIN_TABLE[bits]?.glyph ?? '',
  },
  { name: 'elevation', layer: LAYERS.elevation, ...DIGITS },
  { name: 'clutter', layer: LAYERS.clutter, ...DIGITS },
  { name: 'walled', layer: LAYERS.walled, ...DIGITS, values: [0, 1] },
  { name: 'colour', layer: LAYERS.colour, ...DIGITS },
] as const;
export type TextLayer = (typeof TEXT_LAYERS)[number];

/** One custom check in place of a schema for each number, which would be slow on a million roads. */
function wholeNumbers<Tuple extends number[]>(count: Tuple['length'], form: string): v.GenericSchema<Tuple> {
  const fits = (input: unknown): boolean =>
    Array.isArray(input) && input.length === count && input.every(Number.isInteger);
  return v.custom<Tuple>(fits, `must be ${count} whole numbers, ${form}`);
}

/** One of these names, in any letter case. */
function nameIn<const Name extends string>(names: readonly Name[]): v.GenericSchema<unknown, Name> {
  const byLowerCase = new Map(names.map((name) => [name.toLowerCase(), name]));
  const expected = `must be one of ${names.join(', ')}`;
  return v.pipe(
    v.string(expected),
    v.transform((text) => byLowerCase.get(text.trim().toLowerCase()) ?? text),
    v.picklist(names, ({ input }) => `${expected}, not ${quote(`${input}`)}`),
  );
}

/** An object with the names of its fields trimmed and in lower case. A field that is null counts as left out. */
export function withPlainNames(fields: Document): Document {
  const plain: Document = Object.create(null);
  for (const [name, value] of Object.entries(fields))
    if (value !== null) plain[name.trim().toLowerCase()] = value;
  return plain;
}

function objectLike(example: string): v.GenericSchema<unknown, Document> {
  return v.pipe(
    v.custom<Document>(isObject, `must be an object such as ${example}`),
    v.transform(withPlainNames),
  );
}

function firstRepeated(names: readonly string[]): string | undefined {
  return names.find((name, index) => names.indexOf(name) < index);
}

const rows = listOf(v.string('must be a string'), MAX_SIDE, 'rows');

const at = wholeNumbers<[number, number]>(2, '[column, row]');

const road = wholeNumbers<[number, number, number, number]>(4, '[column, row, column, row]');

const unit = v.pipe(
  objectLike('{"at": [1, 2]}'),
  v.object({
    at,
    facing: v.optional(v.pipe(v.number('must be a number of degrees'), v.finite('must be finite')), 0),
    kind: v.optional(nameIn(MONSTER_NAMES)),
    state: v.optional(nameIn([...STARTING_STATES, 'ambush'])),
    health: v.optional(whole(1, MAX_STARTING_HEALTH)),
    shards: v.optional(whole(1, MAX_CARRIED_SHARDS)),
  }),
);

const place = v.pipe(
  objectLike('{"at": [1, 2], "radius": 3, "name": "the well"}'),
  v.object({
    at,
    radius: whole(0, MAX_PLACE_RADIUS),
    name: v.pipe(
      v.string('must be text'),
      v.trim(),
      v.nonEmpty('is empty'),
      v.maxLength(MAX_PLACE_NAME, `is longer than ${MAX_PLACE_NAME} characters`),
    ),
  }),
);

const relics = v.pipe(
  listOf(nameIn(RELIC_NAMES), RELIC_NAMES.length, 'relics'),
  v.check(
    (names) => firstRepeated(names) === undefined,
    ({ input }) => `has "${firstRepeated(input)}" twice`,
  ),
);

// Strict, since every field is optional and so a misspelt one would be lost in silence.
const hero = v.pipe(
  objectLike('{"kind": "corsair"}'),
  v.strictObject(
    {
      kind: v.optional(nameIn(HERO_NAMES)),
      health: v.optional(whole(1, MAX_STARTING_HEALTH)),
      relics: v.optional(relics),
      items: v.optional(listOf(nameIn(ITEM_NAMES), MAX_STARTING_ITEMS, 'items')),
    },
    'is unknown. A hero has kind, health, relics and items',
  ),
);

const goal = v.pipe(
  objectLike('{"turns": 3}'),
  v.strictObject({ turns: whole(1, MAX_GOAL_TURNS) }, 'is unknown. A goal has only turns'),
);

export const MAP_SCHEMA = v.object({
  grid: v.optional(nameIn(['hex', 'square']), 'hex'),
  region: v.optional(nameIn(REGION_NAMES)),
  hero: v.optional(hero),
  goal: v.optional(goal),
  size: v.optional(wholeNumbers<[number, number]>(2, '[columns, rows]')),
  terrain: rows,
  elevation: v.optional(rows, []),
  clutter: v.optional(rows, []),
  walled: v.optional(rows, []),
  colour: v.optional(rows, []),
  roads: v.optional(listOf(road, MAX_ROADS, 'roads'), []),
  units: v.optional(listOf(unit, MAX_UNITS, 'units'), []),
  places: v.optional(listOf(place, MAX_PLACES, 'places')),
});
export type MapDocument = v.InferOutput<typeof MAP_SCHEMA>;
