import { expect, test } from 'vitest';
import { readParameters, resolveParameters, writeParameters } from '../../src/shared/protocol/generator';

const read = (query) => readParameters((flag) => new URLSearchParams(query).get(flag));

test.each([
  ['size=5x5', /^size must be WxH.* from 12 to 2048/],
  ['size=80x2049', /^size must be/],
  ['size=big', /^size must be/],
  ['features=0', /^features must be a whole number from 1/],
  ['room-chance=101', /^room-chance must be/],
  ['max-corridor=2.5', /^max-corridor must be a whole number/],
  ['loop-chance=', /^loop-chance must be/],
  ['min-room-width=9&max-room-width=5', /^min-room-width \(9\) must not be more than max-room-width \(5\)/],
  ['size=20x20&min-room-height=19', /^min-room-height is 19, but .* only 18/],
  ['size=20x20&min-corridor=30', /^min-corridor is 30/],
])('%s is refused by name', (query, message) => {
  expect(() => resolveParameters(1, read(query))).toThrow(message);
});

test.each([0, 10, 1.5])('depth %s is refused', (depth) => {
  expect(() => resolveParameters(depth)).toThrow(/^depth must be a whole number from 1 to 9/);
});

test('where one end of a range is given, the other gives way', () => {
  expect(resolveParameters(1, { minRoomWidth: 20, maxRoomHeight: 3 })).toMatchObject({
    maxRoomWidth: 20,
    minRoomHeight: 3,
  });
});

test('parameters survive being written and read, however the size is typed', () => {
  const given = { columns: 80, rows: 60, roomChance: 0 };
  expect(writeParameters(given)).toEqual([
    ['size', '80x60'],
    ['room-chance', '0'],
  ]);
  expect(read(writeParameters(given))).toEqual(given);
  expect(read({ size: ' 80 × 60 ' })).toEqual(read({ size: '80X60' }));
});

test('a side that contradicts the size is refused', () => {
  expect(() => read('size=40x40&columns=30')).toThrow('columns is 30, but size is 40x40.');
  expect(read('size=40x30&rows=30')).toEqual({ columns: 40, rows: 30 });
});
