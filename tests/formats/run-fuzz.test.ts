import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { wholeViewAt } from '../../src/shared/protocol/recording';
import { applyPatch } from '../../src/shared/protocol/view';
import { attempt } from '../../src/shared/refusal';
import { MAX_FILE_BYTES } from '../../workers/formats/bytes';
import { readRun } from '../../workers/formats/run-file';
import { Random } from '../../workers/random';
import { recordedRun, runFileOf } from '../fixtures/recorded-run';
import { releasedBytes } from '../fixtures/release';
import { sampleOr } from '../fixtures/sample';
import { accepted, newProfile } from '../storage/browser-profile';

const ODD_VALUES = [
  null,
  true,
  -1,
  0,
  1,
  2,
  7,
  0.5,
  1919,
  1e9,
  1e300,
  '',
  'guard',
  '__proto__',
  '<b>',
  [],
  [0],
  {},
];

const runFile = () => runFileOf(recordedRun('kept'), 6);
const fileOf = (contents) => new File([contents], 'f');

/** Changes one value, found by a random walk down from the top, so that small fields are hit as often as long lists. */
function mutateValue(document, random) {
  const copy = JSON.parse(JSON.stringify(document));
  let [holder, key] = [copy, random.pick(Object.keys(copy))];
  // Most of what can go wrong lies under these.
  if (random.chance(90))
    key = 'state' in copy && random.chance(80) ? 'state' : 'state' in copy ? 'recording' : 'steps';
  while (
    holder[key] &&
    typeof holder[key] === 'object' &&
    Object.keys(holder[key]).length > 0 &&
    random.chance(93)
  ) {
    holder = holder[key];
    key = random.pick(Object.keys(holder));
  }
  if (random.chance(15)) delete holder[key];
  else if (typeof holder[key] === 'number' && random.chance(50)) holder[key] += random.between(-2, 2);
  else holder[key] = random.pick(ODD_VALUES);
  return JSON.stringify(copy);
}

function mutateBytes(source, random) {
  const bytes = Buffer.from(source);
  const place = random.between(0, bytes.length - 1);
  if (random.chance(30)) return bytes.subarray(0, place);
  bytes[place] ^= 1 << random.between(0, 7);
  return bytes;
}

test('mutations of runs and recordings each load validly or are refused by name, and nothing is lost', async () => {
  const documents = [runFile(), runFile().recording];
  const texts = documents.map((document) => JSON.stringify(document));
  const encodings = [...texts, ...texts.map((text) => gzipSync(text))];
  const tab = newProfile()();
  accepted(await tab.library.importRun(fileOf(texts[0])));
  const before = await tab.dump();

  let loaded = 0;
  for (let seed = 0; seed < sampleOr(200, 1000); seed++) {
    const random = Random.named('mutation', seed);
    const mutant = random.chance(75)
      ? mutateValue(documents[Number(random.chance(35))], random)
      : mutateBytes(random.pick(encodings), random);
    const result = await tab.library.importRun(fileOf(mutant));
    if (!result.ok) {
      expect(result.reason, `seed ${seed}`).toMatch(/^f: \S.{8,400}$/);
      expect(result.reason, `seed ${seed}`).not.toMatch(/Invalid |\[object|must be (null|undefined)/);
      continue;
    }
    loaded++;
    const { id, seed: runSeed, canResume, kin } = result.value;
    if (kin?.kinship === 'same') continue;
    if (canResume) {
      expect(await tab.open({ seed: runSeed, run: id })).toMatchObject({ resumed: true, warning: null });
      await tab.send([{ type: 'wait' }]);
      expect(tab.library.inPlay.run.brokenInvariant(), `seed ${seed}`).toBeNull();
      await tab.play.close();
    }
    const steps = accepted(await tab.library.steps(id));
    const view = applyPatch(null, wholeViewAt(steps, steps.length - 1));
    expect(view.hero.cell).toBeLessThan(view.cells.words.length);
    accepted(await tab.library.deleteRun(id));
  }
  expect(loaded).toBeGreaterThan(sampleOr(10, 50));
  expect(loaded).toBeLessThan(sampleOr(100, 500));
  expect(await tab.dump()).toEqual(before);
});

test.each(['fight-1', '6855e84/carrier'])(
  'mutations of the older run %s each load validly or are refused by name',
  (name) => {
    const document = {
      ...JSON.parse(gunzipSync(releasedBytes(`${name}.run.json.gz`)).toString()),
      recording: {},
    };
    let loaded = 0;
    for (let seed = 0; seed < sampleOr(100, 500); seed++) {
      const run = attempt(() => readRun(JSON.parse(mutateValue(document, Random.named('older', seed)))));
      if (!run.ok) {
        expect(run.reason, `seed ${seed}`).not.toMatch(/Invalid |\[object|must be (null|undefined)/);
        continue;
      }
      loaded++;
      run.value.send({ type: 'wait' });
      expect(run.value.brokenInvariant(), `seed ${seed}`).toBeNull();
    }
    expect(loaded).toBeGreaterThan(sampleOr(5, 25));
  },
);

test.each([
  ['an empty file', () => '', /is empty/],
  ['a picture', () => 'GIF89a', /starts with "GIF89a"/],
  ['a map', () => '{"format": "hexdelve-map", "version": 1}', /"format" is "hexdelve-map"/],
  ['a newer run', () => JSON.stringify({ ...runFile(), version: 99 }), /newer version/],
  ['a download cut short', () => gzipSync(JSON.stringify(runFile())).subarray(0, -9), /damaged or cut short/],
  ['an oversized file', () => new Uint8Array(MAX_FILE_BYTES + 1), /limit of 256 MiB/],
  [
    'an over-compressed file',
    () => gzipSync(Buffer.alloc(MAX_FILE_BYTES + 1, ' '), { level: 1 }),
    /limit of 256 MiB.*unzipped/,
  ],
  [
    'a floor that unfolds past the largest map',
    () =>
      JSON.stringify({
        ...runFile(),
        state: { ...runFile().state, ground: { words: [0, 1], lengths: [4e6, 4e6] } },
      }),
    /state\.ground has more than the limit/,
  ],
  [
    'a step off the map',
    () => JSON.stringify(runFile()).replace(/"reach":\[/, '"reach":[99999,'),
    /steps\[0\]\.patch\.reach must be/,
  ],
  [
    'endless whole views',
    () => JSON.stringify({ ...runFile().recording, steps: Array(1001).fill({ patch: { floor: {} } }) }),
    /limit of 1000 whole views/,
  ],
])('%s is refused', async (_name, contents, message) => {
  expect(await newProfile()().library.importRun(fileOf(contents()))).toEqual({
    ok: false,
    reason: expect.stringMatching(message),
  });
});

test('a recording that names content which is gone still plays', async () => {
  const { library } = newProfile()();
  const { recording } = runFile();
  const text = JSON.stringify({ ...recording, rules: 99 }).replaceAll(`"${recording.hero}"`, '"bard"');
  const { id } = accepted(await library.importRun(fileOf(text)));
  expect(accepted(await library.steps(id))[0].patch.hero.kind).toBe('bard');
});
