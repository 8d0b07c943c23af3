import { expect, test } from 'vitest';
import { playUnderFog } from './under-fog';

test('under fog, certain previews come true, zones are exact, and Explore gets somewhere', () => {
  const { previews, uncertain, kills, zoneCells } = playUnderFog(1, 36);
  expect(uncertain / previews).toBeLessThan(0.03);
  expect(Math.min(previews / 10, kills, zoneCells)).toBeGreaterThan(100);
});

test.each([390, 1177, 1343])('Explore is not kept circling by the patrols of floor %i', (seed) => {
  expect(playUnderFog(seed, 1).explored).toBe(1);
});
