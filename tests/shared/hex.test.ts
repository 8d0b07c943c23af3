import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellAt, NO_CELL } from '../../src/shared/grid/grid';
import {
  cellsWithin,
  DIRECTIONS,
  degreesOf,
  directionToward,
  distance,
  nearestDirection,
  neighbour,
  opposite,
} from '../../src/shared/grid/hex';
import { cellAtPosition, centreX, centreZ, INNER_RADIUS } from '../../src/shared/grid/position';

const grid = { shape: 'hex', columns: 23, rows: 17 };
const anyCell = fc.nat(23 * 17 - 1);

test('directions run clockwise from north-east, with odd rows half a cell east', () => {
  const around = (column, row) =>
    DIRECTIONS.map((direction) => neighbour(grid, cellAt(grid, column, row), direction));
  const cells = (...pairs) => pairs.map(([column, row]) => cellAt(grid, column, row));
  expect(around(2, 2)).toEqual(cells([2, 1], [3, 2], [2, 3], [1, 3], [1, 2], [1, 1]));
  expect(around(2, 1)).toEqual(cells([3, 0], [3, 1], [3, 2], [2, 2], [1, 1], [2, 0]));
  expect(around(0, 0)).toEqual([NO_CELL, 1, 23, NO_CELL, NO_CELL, NO_CELL]);
});

test('steps along an axis can be measured, aimed and retraced', () => {
  fc.assert(
    fc.property(anyCell, fc.nat(5), fc.integer({ min: 1, max: 6 }), (cell, direction, steps) => {
      const other = neighbour(grid, cell, direction, steps);
      fc.pre(other !== NO_CELL);
      expect(distance(grid, cell, other)).toBe(steps);
      expect(directionToward(grid, cell, other)).toBe(direction);
      expect(neighbour(grid, other, opposite(direction), steps)).toBe(cell);
    }),
    { seed: 1 },
  );
});

test('a disc holds exactly the cells within its radius', () => {
  const all = Array.from({ length: 23 * 17 }, (_, cell) => cell);
  fc.assert(
    fc.property(anyCell, fc.nat(8), (centre, radius) => {
      expect(cellsWithin(grid, centre, radius)).toEqual(
        all.filter((cell) => distance(grid, centre, cell) <= radius),
      );
    }),
    { seed: 2 },
  );
});

test.each(['hex', 'square'])('position to cell to position round-trips on a %s grid', (shape) => {
  const shaped = { ...grid, shape };
  fc.assert(
    fc.property(anyCell, fc.nat(359), fc.nat(99), (cell, degrees, percent) => {
      const reach = (INNER_RADIUS * percent) / 100;
      const x = centreX(shaped, cell) + reach * Math.cos((degrees * Math.PI) / 180);
      const z = centreZ(shaped, cell) + reach * Math.sin((degrees * Math.PI) / 180);
      expect(cellAtPosition(shaped, x, z)).toBe(cell);
    }),
    { seed: 3, numRuns: 2000 },
  );
});

test('a point near a corner goes to the nearest centre', () => {
  const gap = (cell, x, z) => Math.hypot(centreX(grid, cell) - x, centreZ(grid, cell) - z);
  fc.assert(
    fc.property(
      fc.integer({ min: 200, max: 3000 }),
      fc.integer({ min: 200, max: 2000 }),
      (tenthsX, tenthsZ) => {
        const [x, z] = [tenthsX / 10, tenthsZ / 10];
        const cell = cellAtPosition(grid, x, z);
        const nearest = Math.min(...cellsWithin(grid, cell, 1).map((other) => gap(other, x, z)));
        expect(gap(cell, x, z)).toBeCloseTo(nearest);
      },
    ),
    { seed: 4, numRuns: 2000 },
  );
});

test('degrees round to the nearest direction', () => {
  expect(DIRECTIONS.map((direction) => nearestDirection(degreesOf(direction)))).toEqual(DIRECTIONS);
  expect([90, 119, 121, -30, 450].map(nearestDirection)).toEqual([1, 1, 2, 5, 1]);
});
