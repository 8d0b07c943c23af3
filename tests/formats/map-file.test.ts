import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  clutterAt,
  elevationAt,
  hasRoad,
  isWalled,
  LAYERS,
  readLayer,
  terrainAt,
} from '../../src/shared/grid/cells';
import { Terrain, terrainOfGlyph } from '../../src/shared/grid/terrain-table';
import { MAX_FILE_BYTES } from '../../workers/formats/bytes';
import { readMap } from '../../workers/formats/map-reader';
import { writeMap, writeMapInRows } from '../../workers/formats/map-writer';
import { anyLevel } from '../fixtures/random-map';

const SAMPLE = readFileSync('tests/fixtures/samples/map-v1.json', 'utf8');
const read = (text) => readMap(Buffer.from(text));
const fileWith = (fields) =>
  JSON.stringify({ format: 'hexdelve-map', version: 1, terrain: ['...', '..#'], ...fields });

test('the version 1 sample opens whole', () => {
  const { cells, units } = read(SAMPLE);
  expect([cells.shape, cells.columns, cells.rows]).toEqual(['hex', 9, 5]);
  expect(new Set(cells.words.map((_, cell) => readLayer(cells, cell, LAYERS.terrain)))).toEqual(
    new Set([...' #O~:=.+*<>_!'].map(terrainOfGlyph)),
  );
  expect([elevationAt(cells, 12), clutterAt(cells, 31), readLayer(cells, 34, LAYERS.colour)]).toEqual([
    2, 9, 9,
  ]);
  expect([isWalled(cells, 33), hasRoad(cells, 32, 1), hasRoad(cells, 33, 4)]).toEqual([true, true, true]);
  expect(units).toEqual([
    { cell: 10, facing: 1 },
    { cell: 24, facing: 4, kind: 'guard' },
  ]);
  expect(writeMapInRows({ cells, units })).toBe(SAMPLE);
});

test('any map survives being written and read', () => {
  const property = fc.property(anyLevel(), (level) => {
    expect(writeMap(level)).not.toContain('\n');
    expect(read(writeMap(level))).toEqual(level);
    expect(read(writeMapInRows(level))).toEqual(level);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a map may set its region, its hero and how each monster starts', () => {
  const level = read(
    fileWith({
      region: 'Foundry',
      hero: { Kind: 'corsair', health: 99, relics: ['feltsoles'], items: ['smoke', 'smoke'] },
      units: [
        { at: [1, 0], kind: 'guard', state: 'HUNT', health: 1 },
        { at: [2, 0], kind: null, state: null },
      ],
    }),
  );
  expect(level).toStrictEqual({
    cells: level.cells,
    region: 'foundry',
    hero: { kind: 'corsair', health: 99, relics: ['feltSoles'], items: ['smoke', 'smoke'] },
    units: [
      { cell: 1, facing: 0, kind: 'guard', state: 'hunt', health: 1 },
      { cell: 2, facing: 0 },
    ],
  });
  expect(read(writeMap(level))).toStrictEqual(level);
  expect(read(writeMapInRows(level))).toStrictEqual(level);
});

test('a map may have a vault, an ambush, carriers and named places', () => {
  const level = read(
    fileWith({
      terrain: ['%$.'],
      units: [
        { at: [0, 0], kind: 'guard', state: 'Ambush' },
        { at: [2, 0], kind: 'archer', shards: 99 },
      ],
      places: [{ At: [1, 0], radius: 0, name: ' the "well" ' }],
    }),
  );
  expect([0, 1, 2].map((cell) => terrainAt(level.cells, cell).offLimits)).toEqual([true, true, false]);
  expect(level).toMatchObject({
    units: [{ state: 'ambush' }, { shards: 99 }],
    places: [{ cell: 1, radius: 0, name: 'the "well"' }],
  });
  expect(read(writeMap(level))).toStrictEqual(level);
  expect(read(writeMapInRows(level))).toStrictEqual(level);
});

test('only the terrain is needed, and short rows are padded', () => {
  const { cells, units } = read(fileWith({ terrain: ['.', '..'], elevation: ['1'] }));
  expect([[...cells.words], units]).toEqual([
    [Terrain.floor + (1 << LAYERS.elevation.shift), 0, Terrain.floor, Terrain.floor],
    [],
  ]);
  expect(read(fileWith({ size: [5, 4] })).cells.words).toHaveLength(20);
});

test.each([
  [0, 0],
  [59, 0],
  [90, 1],
  [359, 5],
  [-30, 5],
  [450, 1],
])('a facing of %d degrees is direction %d', (facing, direction) => {
  expect(read(fileWith({ units: [{ at: [0, 0], facing }] })).units[0].facing).toBe(direction);
});

test.each([
  ['CRLF', SAMPLE.replaceAll('\n', '\r\n')],
  ['a byte-order mark', `\uFEFF${SAMPLE}`],
  ['blank lines and tabs', `\n\n${SAMPLE.replaceAll('\n  ', ' \n\n\t')}\n`],
  ['trimmed rows', SAMPLE.replaceAll('# "', '#"')],
  ['spaces after rows', SAMPLE.replace(/([#0])"/g, '$1   "')],
  [
    'other letter cases',
    SAMPLE.replace(/"(format|terrain|hexdelve-map|hex|guard)"/g, (word) => word.toUpperCase()),
  ],
  ['capitals in a unit’s fields', SAMPLE.replace(/"(at|facing|kind)"/g, (word) => word.toUpperCase())],
  ['tags that start with a number', SAMPLE.replace('{', '{"tags": ["2024", "x"], "notes": [""],')],
  ['fields of its own', SAMPLE.replace('{', '{"title": "<b>", "tags": ["small"],')],
])('a file with %s reads as a clean one', (_name, text) => {
  expect(read(text)).toEqual(read(SAMPLE));
});

test.each([
  ['', 'The file is empty'],
  ['hello\nworld', 'This is not a map: it starts with "hello"'],
  [SAMPLE.slice(0, 120), 'cut short: its JSON breaks off at line 8'],
  [SAMPLE.replace('"version": 1,', '"version": 1'), /not valid JSON: .* at line 4, column 3/],
  [SAMPLE.replace('[5,3,6,3]', '[5,3,6,3],'), "Unexpected token ']' at line 44, column 3"],
  ['{"name": "x"}', 'not a hexdelve-map file: its "format" is missing'],
  [fileWith({ version: 2, terrain: 7 }), 'from a newer version of Hexdelve'],
  [fileWith({ version: undefined }), 'version is missing'],
  [fileWith({ terrain: undefined }), 'terrain is missing'],
  [fileWith({ terrain: [] }), 'size is 0x0'],
  [fileWith({ terrain: ['..', 5] }), 'terrain[1] must be a string'],
  [fileWith({ terrain: ['..', '.😀'] }), 'terrain has the unknown glyph "😀" at column 1, row 1'],
  [fileWith({ walled: ['02'] }), 'walled has the unknown glyph "2" at column 1, row 0'],
  [fileWith({ color: ['012'] }), 'Unknown layer "color"'],
  [fileWith({ color: ['012 '] }), 'Unknown layer "color"'],
  [fileWith({ heights: ['', '090'] }), 'Unknown layer "heights"'],
  [fileWith({ road: [[0, 0, 1, 0]] }), 'Unknown field "road". It should be "roads"'],
  [fileWith({ unit: [{ at: [0, 0] }] }), 'Unknown field "unit". It should be "units"'],
  [fileWith({ units: [[0, 0]] }), 'units[0] must be an object such as'],
  [fileWith({ grid: 'triangle' }), 'grid must be one of hex, square, not "triangle"'],
  [fileWith({ elevation: ['0', '0000'] }), 'elevation row 1 has 4 columns, but the map has 3'],
  [fileWith({ size: [3, 1] }), 'terrain has 2 rows, but the map has 1'],
  [fileWith({ size: [2049, 2] }), 'from 1 to 2048 cells a side'],
  [fileWith({ terrain: Array(2049).fill('.') }), 'terrain has more than the limit of 2048 rows'],
  [fileWith({ roads: [[0, 0, 2, 0]] }), 'roads[0] joins 0,0 and 2,0, which are not neighbours'],
  [
    fileWith({
      roads: [
        [0, 0, 1, 0],
        [2, 0, 3, 0],
      ],
    }),
    'roads[1] at 3,0 is off the 3x2 map',
  ],
  [fileWith({ roads: [[0, 0, 1]] }), 'roads[0] must be 4 whole numbers'],
  [fileWith({ grid: 'square', roads: [[0, 0, 1, 0]] }), 'square grid, which has no roads'],
  [fileWith({ units: [{ facing: 0 }] }), 'units[0].at is missing'],
  [fileWith({ units: [{ at: [2, 1] }] }), 'units[0] at 2,1 is on a blocked cell (wall)'],
  [fileWith({ units: [{ at: [0, 0] }, { at: [0, 0] }] }), 'units[1] at 0,0 shares its cell with units[0]'],
  [
    fileWith({ units: [{ at: [0, 0], kind: 'constructor' }] }),
    /units\[0\].kind must be one of .*guard.*, not "constructor"/,
  ],
  [fileWith({ region: 'moon' }), 'region must be one of crypt, caves, foundry, not "moon"'],
  [fileWith({ hero: 'corsair' }), 'hero must be an object such as'],
  [fileWith({ hero: { kind: 'guard' } }), 'hero.kind must be one of delver'],
  [fileWith({ hero: { health: 0 } }), 'hero.health must be a whole number from 1 to 99'],
  [fileWith({ hero: { health: 100 } }), 'hero.health must be a whole number from 1 to 99'],
  [fileWith({ hero: { relics: ['domino', 'crest', 'Domino'] } }), 'hero.relics has "domino" twice'],
  [fileWith({ hero: { relics: ['smoke'] } }), 'hero.relics[0] must be one of'],
  [fileWith({ hero: { relic: ['domino'] } }), 'hero.relic is unknown'],
  [
    fileWith({ hero: { items: Array(101).fill('smoke') } }),
    'hero.items has more than the limit of 100 items',
  ],
  [fileWith({ units: [{ at: [0, 0], state: 'hunt' }] }), 'units[0].kind is missing'],
  [
    fileWith({ units: [{ at: [0, 0], kind: 'guard', state: 'dying' }] }),
    'units[0].state must be one of asleep',
  ],
  [fileWith({ units: [{ at: [0, 0], shards: 3 }] }), 'units[0].kind is missing'],
  ...[0, 2.5, 100].map((shards) => [
    fileWith({ units: [{ at: [0, 0], kind: 'guard', shards }] }),
    'units[0].shards must be a whole number from 1 to 99',
  ]),
  ...[
    [{ at: [3, 0] }, 'places[0] at 3,0 is off the 3x2 map'],
    [{ radius: 65 }, 'places[0].radius must be a whole number from 0 to 64'],
    [{ name: null }, 'places[0].name is missing'],
    [{ name: ' ' }, 'places[0].name is empty'],
    [{ name: 'x'.repeat(61) }, 'places[0].name is longer than 60 characters'],
  ].map(([fault, message]) => [
    fileWith({ places: [{ at: [0, 0], radius: 1, name: 'the well', ...fault }] }),
    message,
  ]),
  [fileWith({ places: Array(50_001).fill(0) }), 'limit of 50000 places'],
  ...[0, 1.5, 100].map((health) => [
    fileWith({ units: [{ at: [0, 0], kind: 'guard', health }] }),
    'units[0].health must be a whole number from 1 to 99',
  ]),
])('bad file %#: refused with its cause and place', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('a file past a limit is refused by name', () => {
  expect(() => readMap(new Uint8Array(MAX_FILE_BYTES + 1))).toThrow('limit of 256 MiB');
  expect(() => read(fileWith({ roads: Array(1_000_001).fill(0) }))).toThrow('limit of 1000000 roads');
});
