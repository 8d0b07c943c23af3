import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/shared/protocol/settings';
import { NO_MERITS } from '../../src/shared/score';
import { type Format, versionOf } from '../../workers/formats/file';
import { RECORDING_FORMAT, readRecording, recordingDocument } from '../../workers/formats/recording';
import { RUN_FORMAT, readRun, recordingIn, runDocument } from '../../workers/formats/run-file';
import { readScores, SCORES_FORMAT, scoresDocument } from '../../workers/formats/scores';
import { readSettings, SETTINGS_FORMAT, settingsDocument } from '../../workers/formats/settings';
import { CARD as ROOMS } from '../fixtures/card';
import { runFileOf, runIntoFight, throughJson } from '../fixtures/recorded-run';

const FOLDER = 'tests/fixtures/samples';

const midFight = () => runFileOf(runIntoFight('sample'));

const CARD = {
  id: 'sample',
  seed: 'sample',
  hero: 'delver',
  difficulty: 0,
  depth: 4,
  turn: 212,
  ending: { result: 'died', cause: 'struck by a Guard', killer: 'guard' },
  merits: { edition: 1, rooms: [], carried: { points: 1014, text: '◆◇◆✕····· 45 shards, 2 floors unhurt' } },
};
const DAILY = 'daily 2027-01-02';

/** For each format, a new sample, and what is written back after reading one. */
const KINDS = [
  {
    format: RUN_FORMAT,
    make: midFight,
    reopen: (document) => runDocument(readRun(document).snapshot(), recordingDocument(recordingIn(document))),
  },
  {
    format: RECORDING_FORMAT,
    make: () => midFight().recording,
    reopen: (document) => recordingDocument(readRecording(document)),
  },
  {
    format: SCORES_FORMAT,
    make: () =>
      scoresDocument({
        bests: [CARD, { ...CARD, merits: { ...NO_MERITS, rooms: ROOMS } }],
        days: [{ seed: DAILY, attempt: { ...CARD, seed: DAILY, twist: 'fullHouse' }, peeks: ['workshop'] }],
        feats: [{ name: 'onPace', run: 'sample' }],
      }),
    reopen: (document) => scoresDocument(readScores(document)),
  },
  {
    format: SETTINGS_FORMAT,
    make: () =>
      settingsDocument({
        ...DEFAULT_SETTINGS,
        pace: 6,
        minimap: true,
        keys: { wait: ['KeyS'] },
        hintsSeen: ['move'],
      }),
    reopen: (document) => settingsDocument(readSettings(document)),
  },
];

const stemOf = (format: Format) => `${format.name.replace('hexdelve-', '')}-v`;

// If a sample no longer opens and its version is unreleased, run `npm run samples`.
// That rewrites those of the current versions. A released version's sample is never touched again.
beforeAll(() => {
  if (process.env.npm_lifecycle_event !== 'samples') return;
  for (const { format, make } of KINDS) {
    writeFileSync(`${FOLDER}/${stemOf(format)}${versionOf(format)}.json`, `${JSON.stringify(make())}\n`);
  }
});

test.each(KINDS)(
  'a sample of every version of $format.name opens, and is then written back the same',
  ({ format, reopen }) => {
    const names = readdirSync(FOLDER).filter((name) => name.startsWith(stemOf(format)));
    expect(names).toHaveLength(versionOf(format));
    for (const name of names) {
      const document = JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8'));
      // What an older version turns into is checked field by field in release.test.ts.
      const current = document.version === versionOf(format) ? document : throughJson(reopen(document));
      expect(throughJson(reopen(current)), name).toMatchObject(current);
    }
  },
);
