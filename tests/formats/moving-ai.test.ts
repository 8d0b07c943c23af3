import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isWalkable } from '../../src/shared/grid/cells';
import { textOf } from '../../workers/formats/bytes';
import { readMap } from '../../workers/formats/map-reader';
import { readScenario } from '../../workers/formats/moving-ai';

const MAP = readFileSync('tests/fixtures/samples/yard.map', 'utf8');
const SCENARIO = readFileSync('tests/fixtures/samples/yard.map.scen', 'utf8');
const mapOf = (text) => readMap(Buffer.from(text));
const queriesOf = (text) => readScenario(textOf(Buffer.from(text)), mapOf(MAP).cells);

test('".", "G" and "S" are open ground, and the rest is not', () => {
  const { cells } = mapOf(MAP);
  const picture = Array.from(cells.words, (_, cell) => (isWalkable(cells, cell) ? '.' : '#')).join('');
  expect([cells.shape, cells.columns, cells.rows]).toEqual(['square', 7, 5]);
  expect(picture).toBe(['#######', '#..#..#', '#..#.##', '#.....#', '#######'].join(''));
});

test('the "E" of warehouse maps is open ground', () => {
  expect(mapOf(MAP.replace('G', 'E'))).toEqual(mapOf(MAP));
});

// Read in quadratic time, these take longer than a test may.
test('half a million bare carriage returns are blank lines', () => {
  expect(mapOf(MAP + '\r'.repeat(500_000))).toEqual(mapOf(MAP));
});

test('a scenario gives its ends as cells', () => {
  expect(queriesOf(SCENARIO)).toEqual([
    { start: 8, goal: 16, length: Number('1.41421'), map: 'yard.map' },
    { start: 8, goal: 12, length: 7.41421, map: 'yard.map' },
  ]);
});

test.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['bare CR', (text) => text.replaceAll('\n', '\r')],
  ['a byte-order mark', (text) => `\uFEFF${text}`],
  ['blank lines', (text) => `\n${text.replaceAll('\n', '\n\n')}`],
  ['trailing spaces', (text) => text.replaceAll('\n', ' \t\n')],
  ['no last newline', (text) => text.trimEnd()],
  ['capitals in the header', (text) => text.replace(/^[a-z].*/gm, (line) => line.toUpperCase())],
  ['spaces for tabs', (text) => text.replaceAll('\t', '  ')],
  ['spaces in the name', (text) => text.replaceAll('\t', ' ').replaceAll('yard', 'my yard 2 ')],
  ['a name that ends in a number', (text) => text.replaceAll('\t', ' ').replaceAll('yard.map', 'yard 2')],
  ['an extra column', (text) => text.replace(/^\d.*/gm, '$&\t3')],
  ['spaces and an extra column', (text) => text.replace(/^\d.*/gm, '$& 3').replaceAll('\t', ' ')],
  ['spaces and a remark', (text) => text.replace(/^\d.*/gm, '$& the hard one').replaceAll('\t', ' ')],
  ['doubled carriage returns', (text) => text.replaceAll('\n', '\r\r\n')],
  ['width before height', (text) => text.replace(/(height.*\n)(width.*\n)/, '$2$1')],
])('files with %s read as clean ones', (_name, change) => {
  expect(mapOf(change(MAP))).toEqual(mapOf(MAP));
  expect(queriesOf(change(SCENARIO))).toMatchObject(
    queriesOf(SCENARIO).map(({ map: _map, ...rest }) => rest),
  );
});

test.each([
  [MAP.slice(0, 20), 'cut short: it ends before the line "map"'],
  [MAP.slice(0, -8), 'cut short: it ends after 4 of its 5 rows'],
  [MAP.slice(0, -3), "Line 9 (row 4) has 5 cells, but the map's width is 7"],
  [`${MAP}@@@@@@@`, "Line 10 is past the map's height of 5 rows"],
  [MAP.replace('W', '?'), 'Line 7 has the unknown glyph "?" at column 5, row 2'],
  [MAP.replace('width 7\n', ''), 'Line 3 starts the map, but no width was given'],
  [MAP.replace('height 5', 'height five'), 'Line 2 should be'],
  [MAP.replace('height 5', 'height 99999999'), 'from 1 to 2048 cells a side'],
  [SCENARIO, 'This is a scenario file, not a map'],
])('bad map %#: refused with its cause and place', (text, message) => {
  expect(() => mapOf(text)).toThrow(message);
});

test.each([
  ['', 'The file is empty'],
  [MAP, 'Line 1 is not a query'],
  [SCENARIO.slice(0, -9), 'Line 3 is not a query'],
  [SCENARIO.replace('\t2\t2', '\t2\t5'), 'Line 2: the goal at 2,5 is off the 7x5 map'],
  [SCENARIO.replaceAll('\t7\t5', '\t5\t7'), 'Line 2 is for a map of 5x7, but this map is 7x5'],
  [SCENARIO.replaceAll('\t7\t5', ' 49 49'), 'Line 2 is for a map of 49x49, but this map is 7x5'],
  [SCENARIO.replace('version 1', 'version 2'), 'newer than version 1'],
])('bad scenario %#: refused with its cause and place', (text, message) => {
  expect(() => queriesOf(text)).toThrow(message);
});
