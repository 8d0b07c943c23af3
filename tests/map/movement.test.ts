import { expect, test } from 'vitest';
import { LAYERS, setRoad, writeLayer } from '../../src/shared/grid/cells';
import { stepCost } from '../../workers/map/movement';
import { CLOSED } from '../../workers/search/edge-table';
import { drawnMap } from '../fixtures/drawn-map';

const [EAST, WEST] = [1, 4];

test.each([
  ['flat ground', '0 0', {}, 5],
  ['a slope up', '0 1', {}, 10],
  ['a slope down', '1 0', {}, 10],
  ['clutter on a slope', '0 1', { clutter: 3 }, 13],
  ['a cliff', '0 2', {}, CLOSED],
  ['a cliff with a road', '0 2', { road: true }, CLOSED],
  ['water with a road', '0 ~', { road: true }, CLOSED],
  ['a road up a cluttered slope', '0 1', { road: true, clutter: 9 }, 1],
  ['a parapet', '0 0', { walled: 1 }, CLOSED],
  ['a gate', '0 0', { walled: 1, road: true }, 1],
])('the step across %s', (_name, picture, { clutter = 0, walled = 0, road = false }, cost) => {
  const { cells } = drawnMap(picture);
  writeLayer(cells, 1, LAYERS.clutter, clutter);
  writeLayer(cells, 1, LAYERS.walled, walled);
  setRoad(cells, 1, WEST, road);
  expect(stepCost(cells, 0, EAST)).toBe(cost);
});

test('the rim is closed', () => {
  expect(stepCost(drawnMap('0 0').cells, 0, WEST)).toBe(CLOSED);
});
