import { expect, test } from 'vitest';
import { playUnderFog } from './under-fog';

test('under fog, certain previews come true, zones are exact, and Explore gets somewhere', () => {
  const { previews, uncertain, kills, zoneCells } = playUnderFog(1, 36);
  expect(uncertain / previews).toBeLessThan(0.03);
  expect(Math.min(previews / 10, kills, zoneCells)).toBeGreaterThan(100);
});
