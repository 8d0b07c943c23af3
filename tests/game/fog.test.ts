import { expect, test } from 'vitest';
import { playUnderFog } from './under-fog';

test('under fog, certain previews come true, zones are exact, and Explore gets somewhere', () => {
  const { previews, uncertain, kills, zoneCells } = playUnderFog(1, 36);
  expect(uncertain / previews).toBeLessThan(0.03);
  expect(Math.min(previews / 10, kills, zoneCells)).toBeGreaterThan(100);
});

// An unseen keeper's death ended the run, which hid the healing that an unseen Warden's death gave.
test('a stranger is supposed both as the keeper and as any other', () => {
  expect(playUnderFog(3572, 1).explored).toBe(1);
});
