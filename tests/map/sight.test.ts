import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LAYERS, writeLayer } from '../../src/shared/grid/cells';
import { cellsWithin } from '../../src/shared/grid/hex';
import { canSee, SIGHT_RADIUS } from '../../workers/map/sight';
import { drawnMap } from '../fixtures/drawn-map';
import { anyCells } from '../fixtures/random-map';

const fieldOfView = (cells, eye) => [...cells.words.keys()].filter((cell) => canSee(cells, eye, cell));

test.each([
  ['open ground', 'a . . b', true],
  ['a wall', 'a # . b', false],
  ['a pillar', 'a . O b', false],
  ['a door', 'a + . b', false],
  ['tall growth', 'a . * b', false],
  ['tall growth, at close range', 'a * b', false],
  ['a door, at close range', 'a + b', false],
  ['a chasm and water', 'a : ~ b', true],
  ['a single terrace', 'a 1 1 b', true],
  ['a ridge', 'a 2 . b', false],
  ['a ridge, from as high', 'a2 2 . b2', true],
  ['the lip of a cliff, from its edge', 'a3 . . b', true],
  ['the lip of a low cliff, from one cell back', 'a2 2 b', true],
  ['the lip of a cliff, from further back', 'a3 3 3 b', false],
  ['one side of an edge', 'a #\n. b', true],
  ['both sides of an edge', 'a #\n# b', false],
])('sight across %s', (_name, picture, isClear) => {
  const { cells, at } = drawnMap(picture);
  expect(canSee(cells, at.a[0], at.b[0])).toBe(isClear);
});

test('a door hides what is behind it, but can be seen into and out of', () => {
  const { cells } = drawnMap('. . + . .');
  expect(fieldOfView(cells, 0)).toEqual([0, 1, 2]);
  expect(fieldOfView(cells, 2)).toEqual([0, 1, 2, 3, 4]);
});

test('a parapet hides nothing', () => {
  const { cells } = drawnMap('. . . .');
  writeLayer(cells, 1, LAYERS.walled, 1);
  expect(canSee(cells, 0, 3)).toBe(true);
});

test('on open ground the view is every cell within the radius', () => {
  const { cells } = drawnMap(`${'. '.repeat(27)}\n`.repeat(27));
  expect(fieldOfView(cells, 364)).toEqual(cellsWithin(cells, 364, SIGHT_RADIUS));
});

test('sight is symmetric', () => {
  const property = fc.property(anyCells(), fc.nat(), (cells, pick) => {
    const eye = pick % cells.words.length;
    expect([...cells.words.keys()].filter((cell) => canSee(cells, cell, eye))).toEqual(
      fieldOfView(cells, eye),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});
