import { expect, test } from 'vitest';
import { scratchFolder } from '../fixtures/scratch-folder';
import { expectAgreement, expectSoundPuzzles } from '../solver/promises';

const { scratchFile } = scratchFolder();
const SEEDS = 300;

test.each([
  [400, 2],
  [60, 3],
])('the solver agrees with a plain search on %i random rooms of %i turns', (rooms, turns) => {
  expect(expectAgreement(rooms, turns)).toEqual(expect.arrayContaining([null, 1, turns]));
});

test('for 300 seeds the line wins through `hexdelve play`, and the hasty bot wins under a tenth', async () => {
  const hastyWins = await expectSoundPuzzles(SEEDS, scratchFile);
  console.log(`The hasty bot won ${hastyWins} of ${SEEDS} puzzles.`);
  expect(hastyWins).toBeLessThan(SEEDS / 10);
});
