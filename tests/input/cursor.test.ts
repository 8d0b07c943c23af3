import { expect, test } from 'vitest';
import { moveCursor } from '../../src/input/cursor';
import { cellAt } from '../../src/shared/grid/grid';
import { centreX, centreZ } from '../../src/shared/grid/position';

const grid = { shape: 'hex', columns: 21, rows: 21 };

test.each([0, 1, 2, 3, 4, 5, -1])(
  'turned %i sixths, two presses of an arrow go straight that way on screen',
  (turns) => {
    const angle = (turns * Math.PI) / 3;
    for (const start of [cellAt(grid, 10, 10), cellAt(grid, 10, 11), cellAt(grid, 11, 11)]) {
      for (const [arrow, expected] of Object.entries({
        up: [0, -1],
        down: [0, 1],
        left: [-1, 0],
        right: [1, 0],
      })) {
        const end = moveCursor(grid, moveCursor(grid, start, arrow, turns), arrow, turns);
        const [x, z] = [centreX(grid, end) - centreX(grid, start), centreZ(grid, end) - centreZ(grid, start)];
        const onScreen = [
          x * Math.cos(angle) + z * Math.sin(angle),
          z * Math.cos(angle) - x * Math.sin(angle),
        ];
        expect(onScreen.map((value) => Math.sign(Math.round(value)) + 0)).toEqual(expected);
      }
    }
  },
);

test('the cursor stops at the rim', () => {
  expect(moveCursor(grid, 0, 'left', 0)).toBe(0);
  expect(moveCursor({ ...grid, shape: 'square' }, 0, 'up', 0)).toBe(0);
  expect(moveCursor({ ...grid, shape: 'square' }, 0, 'down', 0)).toBe(21);
});
