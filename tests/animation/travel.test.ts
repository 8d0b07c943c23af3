import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AT_REST, yawBetween } from '../../src/animation/pose';
import { Timeline } from '../../src/animation/timeline';
import { CELLS_A_SECOND, RADIANS_A_SECOND, travel, turn } from '../../src/animation/travel';
import { PLAIN_LOOK } from '../../src/shared/content/look';
import { directionToward, neighbour, rotate } from '../../src/shared/grid/hex';
import { COLUMN_SPACING, centreX, centreZ } from '../../src/shared/grid/position';

const grid = { shape: 'hex', columns: 41, rows: 41 };
const MIDDLE = 20 * 41 + 20;
const ground = { grid, heightAt: (x, z) => x / 7 - z / 5 };
const direction = fc.integer({ min: 0, max: 5 });

/** A walk that never doubles straight back. */
const paths = fc
  .tuple(direction, fc.array(fc.integer({ min: -2, max: 2 }), { minLength: 1, maxLength: 12 }))
  .map(([first, bends]) => {
    let way = first;
    const path = [MIDDLE];
    for (const bend of bends) {
      way = rotate(way, bend);
      path.push(neighbour(grid, path.at(-1), way));
    }
    return path;
  });

function framesOf(path, facing, framesASecond) {
  const figure = { id: 1, cell: path[0], facing, look: PLAIN_LOOK, role: 'plain' };
  const timeline = new Timeline(ground, () => {});
  timeline.show([figure], []);
  const arrived = { ...figure, cell: path.at(-1), facing: directionToward(grid, path.at(-2), path.at(-1)) };
  timeline.show([arrived], [{ type: 'move', id: 1, path, gait: 'walk', beat: 0 }]);
  const frames = [{ ...timeline.actorOf(1).pose }];
  while (timeline.busy) {
    timeline.advance(1 / framesASecond);
    frames.push({ ...timeline.actorOf(1).pose });
  }
  return frames;
}

const angleBetween = (a, b) => Math.abs(Math.atan2(Math.sin(a - b), Math.cos(a - b)));

describe.each([5, 240])('at %i frames a second', (rate) => {
  test('travel is continuous, follows the ground and ends exactly on its cell', () => {
    const check = (path, facing) => {
      const frames = framesOf(path, facing, rate);
      const steps = frames.slice(1).map((pose, index) => [pose, frames[index]]);
      const longest = Math.max(...steps.map(([a, b]) => Math.hypot(a.x - b.x, a.z - b.z)));
      expect(longest).toBeLessThanOrEqual((CELLS_A_SECOND * COLUMN_SPACING) / rate + 1e-9);
      // The sharpest bend turns fastest at its middle, by 2√3 radians a cell.
      const sharpest = Math.max(...steps.map(([a, b]) => angleBetween(a.yaw, b.yaw)));
      expect(sharpest).toBeLessThanOrEqual((3.5 * CELLS_A_SECOND) / rate);
      expect(frames.every(({ x, y, z, lean }) => y === ground.heightAt(x, z) && lean === 0)).toBe(true);
      expect(frames[0]).toMatchObject({ x: centreX(grid, MIDDLE), z: centreZ(grid, MIDDLE) });
      expect(frames.at(-1)).toMatchObject({ x: centreX(grid, path.at(-1)), z: centreZ(grid, path.at(-1)) });
    };
    fc.assert(fc.property(paths, direction, check), { seed: 1, numRuns: 60 });
  });
});

test('a figure is in the same place at the same time, whatever the frame rate', () => {
  const path = [MIDDLE, MIDDLE + 1, MIDDLE + 42, MIDDLE + 41, MIDDLE + 82];
  const [slow, fast] = [framesOf(path, 4, 5), framesOf(path, 4, 240)];
  for (const [frame, pose] of slow.slice(0, -1).entries()) {
    expect(fast[frame * 48].x).toBeCloseTo(pose.x);
    expect(fast[frame * 48].z).toBeCloseTo(pose.z);
  }
});

test('a figure turns to face its second cell before it sets off', () => {
  const frames = framesOf([MIDDLE, MIDDLE + 1], 3, 240);
  const firstMoving = frames.find(({ x }) => x !== frames[0].x);
  expect(frames.indexOf(firstMoving)).toBeGreaterThanOrEqual(160);
  expect(firstMoving.yaw).toBeCloseTo(yawBetween(grid, MIDDLE, MIDDLE + 1));
});

test('a turn goes the short way', () => {
  expect(turn(0.1, 2 * Math.PI - 0.1).seconds).toBeCloseTo(0.2 / RADIANS_A_SECOND);
});

test('the curve passes through the middle of each edge', () => {
  const pose = { ...AT_REST };
  travel(ground, [MIDDLE, MIDDLE + 1, MIDDLE + 42]).apply(pose, 1 / 3);
  expect(pose.x).toBeCloseTo(centreX(grid, MIDDLE) + COLUMN_SPACING / 2);
  expect(pose.z).toBeCloseTo(centreZ(grid, MIDDLE));
});
