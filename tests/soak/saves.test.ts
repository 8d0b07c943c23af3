import { expect, test } from 'vitest';
import { HERO_NAMES } from '../../src/shared/content/heroes';
import { pack } from '../../workers/formats/packed';
import { recordingDocument } from '../../workers/formats/recording';
import { recordedRun } from '../fixtures/recorded-run';
import { expectBreaksToChangeNothing } from '../storage/breaks';

test('whole runs, saved and loaded at random points, are identical to those never interrupted', () =>
  expectBreaksToChangeNothing({ runs: 20, commands: Infinity }));

test.each(HERO_NAMES)('the recording of a full run as the %s is under 1 MB', async (hero) => {
  let seed = 0;
  const next = () => recordedRun(`${++seed}`, { hero, commands: Infinity });
  let recording = next();
  while (recording.steps.at(-1).patch.status.ending?.result !== 'won') recording = next();
  expect((await pack(recordingDocument(recording))).length).toBeLessThan(1e6);
});
