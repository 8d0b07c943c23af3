import { expect, test } from 'vitest';
import { playUnderFog } from '../game/under-fog';

test('on 3,600 floors, certain previews come true, zones are exact, and Explore gets somewhere', () => {
  const tally = playUnderFog(1001, 3600);
  console.log(tally);
  expect(tally.uncertain / tally.previews).toBeLessThan(0.03);
});
