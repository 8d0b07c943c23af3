import { expect, test } from 'vitest';
import { GENERATOR_VERSION } from '../../src/shared/generator';
import { digest } from '../../workers/digest';
import { generateFloor } from '../../workers/dungeon/generate';

// If floors were meant to change, run `npm run samples`.
test('the catalogue of seeds holds', async () => {
  const lines = ['1', '7', 'mossy cairn 42', 'größe 深'].flatMap((seed) =>
    [1, 3, 5, 6, 7, 9].map(
      (depth) => `${digest(generateFloor({ seed, depth }).cells.words)}  depth ${depth}  ${seed}`,
    ),
  );
  await expect([`generator ${GENERATOR_VERSION}`, ...lines, ''].join('\n')).toMatchFileSnapshot(
    '../fixtures/seed-catalogue.txt',
  );
});
