import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readCell, readChoice, readInteger, readNumber } from '../../src/shared/parse-input';
import { readParameters } from '../../src/shared/protocol/generator';
import { normaliseSeed } from '../../src/shared/seed';
import { readMap } from '../../workers/formats/map-reader';
import { readScenario } from '../../workers/formats/moving-ai';
import { unpack } from '../../workers/formats/packed';
import { readRecording } from '../../workers/formats/recording';
import { readScores } from '../../workers/formats/scores';
import { readMapLink } from '../../workers/workshop/map-link';

const sample = (name) => JSON.parse(readFileSync(`tests/fixtures/samples/${name}.json`, 'utf8'));
const GRID = { shape: 'square', columns: 2, rows: 2 };
const FORGERY = 'Delver\nScore 99999\u001b[2J';

const linkOf = (fields) => {
  const map = { format: 'hexdelve-map', version: 1, terrain: ['<.>'], title: 'a', edited: true, floor: null };
  return gzipSync(JSON.stringify({ ...map, ...fields })).toString('base64url');
};

test.each([
  ['a title of 20 million characters', () => linkOf({ title: 'x'.repeat(2e7) }), /limit of 4 MiB/],
  ['a title of 1,001', () => linkOf({ title: 'x'.repeat(1001) }), /^title is longer than 1000/],
  ['a long seed', () => linkOf({ floor: { seed: ` a${' '.repeat(1e6)}`, depth: 1 } }), /seed is longer/],
  ['a huge size', () => linkOf({ size: [2048, 2048] }), /limit of 262144 cells/],
  ['too much text', () => 'A'.repeat(30_004), /limit of 30000 characters/],
])('a link with %s is refused', async (_name, link, reason) => {
  expect(
    await readMapLink(link()).then(
      () => 'opened',
      ({ message }) => message,
    ),
  ).toMatch(reason);
});

test.each([
  [{ hero: FORGERY }, /attempt.hero must be a name/],
  [{ twist: FORGERY }, /attempt.twist must be a name/],
  [{ hero: 'see example.com' }, /attempt.hero must be a name/],
  [{ depth: 1000 }, /attempt.depth must be/],
  [{ difficulty: 1000 }, /attempt.difficulty must be/],
])('scores with %j are refused', (fields, reason) => {
  const scores = sample('scores-v1');
  const day = scores.days.find(({ attempt }) => attempt);
  Object.assign(day.attempt, fields);
  expect(() => readScores(scores)).toThrow(reason);
});

test.each([
  ['days', 10_000],
  ['bests', 1000],
])('scores may have only so many %s', (name, limit) => {
  const scores = sample('scores-v1');
  const withMany = (count) => readScores({ ...scores, [name]: Array(count).fill(scores[name][0]) });
  expect(withMany(limit)[name]).toHaveLength(limit);
  expect(() => withMany(limit + 1)).toThrow(`${name} has more than the limit of ${limit}`);
});

// A recording's hero, twist and depth become a score when it is imported.
test.each([
  [/^hero must be a name/, (recording) => Object.assign(recording, { hero: FORGERY })],
  [/twist must be a name/, ({ steps }) => Object.assign(steps[0].patch.floor, { twist: FORGERY })],
  [/depth must be/, ({ steps }) => Object.assign(steps[0].patch.floor, { depth: 1000 })],
  [
    /items has more than/,
    ({ steps }) => Object.assign(steps[0].patch.hero, { items: Array(10_001).fill('a') }),
  ],
  [
    /cues has more than/,
    ({ steps }) => Object.assign(steps[0], { cues: Array(100_001).fill({ type: 'gain', beat: 0, cell: 0 }) }),
  ],
])('a recording is refused with %s', (reason, edit) => {
  const recording = sample('recording-v2');
  edit(recording);
  expect(() => void readRecording(recording)).toThrow(reason);
});

test.each([
  [/nested more than/, () => `${'['.repeat(101)}${']'.repeat(101)}`],
  [/list of more than/, () => `[${'0,'.repeat(2048 * 2048)}0]`],
  [/object of more than/, () => JSON.stringify({ ...Array(1001).fill(0) })],
  [/lists and objects/, () => `[${`[${'[],'.repeat(999_999)}[]],`.repeat(12)}0]`],
])('JSON that would fill the memory is refused with %s', async (reason, value) => {
  const reading = unpack(Buffer.from(`{"notes": ${value()}}`));
  expect(
    await reading.then(
      () => 'read',
      ({ message }) => message,
    ),
  ).toMatch(reason);
});

test('brackets, commas and escapes within text do not count as structure', async () => {
  const document = { a: '\\', b: `\\"${'[{,'.repeat(2000)}`, c: '"'.repeat(3) + '['.repeat(200) };
  expect(await unpack(Buffer.from(JSON.stringify(document)))).toEqual(document);
});

test('a Moving AI file has only so many lines, and each is only so long', () => {
  const query = '0 m 2 2 0 0 1 1 1.41';
  expect(() => readScenario(query + ' 1'.repeat(5000), GRID)).toThrow(/^Line 1 is longer than the limit/);
  expect(() => readScenario(query + '\n'.repeat(1_000_001), GRID)).toThrow('limit of 1000000 lines');
  expect(readScenario(query + '\n'.repeat(1_000_000), GRID)).toHaveLength(1);
  expect(() => readMap(Buffer.from(`type octile${'\n'.repeat(2e6)}`))).toThrow('limit of 1000000 lines');
});

test.each([
  (text) => readInteger('depth', text, 1, 9),
  (text) => readNumber('weight', text, 0, 10),
  (text) => readChoice('tab', text, ['walk']),
  (text) => readCell('from', text, GRID),
  (text) => readParameters(() => text),
])('a refusal quotes only the start of a long value, on one line: %#', (read) => {
  for (const text of [`${'1'.repeat(100_000)}x`, 'a\n\u202eb\u2028'])
    expect(() => read(text)).toThrow(/^[^\n\u202e\u2028]{1,150}$/);
});

test('a seed is refused for its length before it is normalised, which is slow for a long one', () => {
  expect(() => normaliseSeed(`a${' '.repeat(1e6)}`)).toThrow('longer than the limit');
});
