import { expect, test } from 'vitest';
import { sampleOr } from '../fixtures/sample';
import { playAtRandom } from './random-play';

test('in random play every preview, forecast and warning is true, undo leaves no trace, and no way closes', () => {
  const { commands, ...events } = playAtRandom(1, sampleOr(6, 12));
  expect(Object.entries(events).filter(([, count]) => count === 0)).toEqual([]);
  expect(commands).toBeGreaterThan(sampleOr(250, 500));
});
