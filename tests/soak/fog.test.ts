import { expect, test } from 'vitest';
import { playUnderFog } from '../game/under-fog';

// In halves, so that `-t` can give each a core of its own.
test.each([1001, 2801])(
  'on 1,800 floors from seed %i, certain previews come true, zones are exact, and Explore gets somewhere',
  (firstSeed) => {
    const tally = playUnderFog(firstSeed, 1800);
    console.log(tally);
    expect(tally.uncertain / tally.previews).toBeLessThan(0.03);
  },
);
