import { expect, test } from 'vitest';
import { dungeon } from '../../cli/dungeon';
import { Refusal } from '../../src/shared/refusal';
import { generateFloor } from '../../workers/dungeon/generate';
import { readMap } from '../../workers/formats/map-reader';
import { printedBy } from '../fixtures/printed';

test('the JSON form is a map file of the very floor that play uses', async () => {
  const [line] = await printedBy(dungeon, '--seed 7 --depth 8 --format json');
  const { cells, units, places } = generateFloor({ seed: '7', depth: 8 });
  expect(line).not.toContain('\n');
  expect(readMap(new TextEncoder().encode(line))).toEqual({ cells, units, places });
});

test('the text form is the same terrain, with odd rows indented', async () => {
  const [text] = await printedBy(dungeon, '--seed 7 --size 20x14');
  const [line] = await printedBy(dungeon, '--seed 7 --size 20x14 --format json');
  const rows = JSON.parse(line).terrain.map((row, r) => (' '.repeat(r % 2) + [...row].join(' ')).trimEnd());
  expect(text.split('\n')).toEqual(rows);

  const [heights] = await printedBy(dungeon, '--seed 7 --size 20x14 --format heights');
  expect(heights).not.toContain('.');
  expect(heights.replace(/\d/g, '.')).toBe(text);
});

test('a range includes both ends, and the number 7 is the seed "7"', async () => {
  const lines = await printedBy(dungeon, '--seeds 5..7 --format json');
  expect(new Set(lines).size).toBe(3);
  expect(lines.slice(2)).toEqual(await printedBy(dungeon, '--seed 7 --format json'));
});

test('a seed may start with a dash', async () => {
  const [line] = await printedBy(dungeon, '--seed -5 --format json');
  expect(readMap(new TextEncoder().encode(line)).cells).toEqual(
    generateFloor({ seed: '-5', depth: 1 }).cells,
  );
});

test.each([
  ['', /--seed is missing/],
  ['--seed a --seeds 1..2', /not both/],
  ['--seed a --depth 10', /^depth must be/],
  ['--seed a --size 4000x10', /^size must be .*2048/],
  ['--seed a --format png', /^--format must be/],
  ['--seed a --min-corridor 6 --max-corridor 2', /^min-corridor \(6\)/],
  ['--seed a --rooms 3', /--rooms/],
])('"%s" is refused', async (line, message) => {
  const error = await printedBy(dungeon, line).catch((refusal) => refusal);
  expect(error).toBeInstanceOf(Refusal);
  expect(error.message).toMatch(message);
});
