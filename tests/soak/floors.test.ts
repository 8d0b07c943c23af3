import { expect, test } from 'vitest';
import { LAST_DEPTH } from '../../src/shared/content/regions';
import { generateFloor } from '../../workers/dungeon/generate';
import { readMap } from '../../workers/formats/map-reader';
import { writeMap } from '../../workers/formats/map-writer';
import { expectSoundFloor, SIZES } from '../dungeon/promises';

test.each(SIZES)('1,000 seeds at %ix%i are sound', (columns, rows) => {
  for (let seed = 0; seed < 1000; seed++) expectSoundFloor(seed, 1 + (seed % LAST_DEPTH), [columns, rows]);
});

test.each([
  [2048, 12],
  [12, 2048],
  [2048, 2048],
])('a floor of %ix%i is sound', (columns, rows) => {
  expectSoundFloor('vast', 7, [columns, rows]);
});

test('the most crowded floor keeps within the limits of a map file', () => {
  const rooms = { maxRoomWidth: 3, maxRoomHeight: 3, loopChance: 100, features: 1_000_000 };
  const floor = generateFloor({
    seed: 'vast',
    depth: 7,
    parameters: { columns: 2048, rows: 2048, ...rooms },
  });
  expect(readMap(new TextEncoder().encode(writeMap(floor))).units).toHaveLength(floor.units.length);
});
