import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { attempt } from '../../src/shared/refusal';
import { textOf } from '../../workers/formats/bytes';
import { readMap } from '../../workers/formats/map-reader';
import { writeMap } from '../../workers/formats/map-writer';
import { readScenario } from '../../workers/formats/moving-ai';
import { Random } from '../../workers/random';

const MUTANTS = 1500;
const VALUES = [
  'null',
  'true',
  '-1',
  '0.5',
  '1e999',
  '4294967296',
  '""',
  '[]',
  '{}',
  '[[]]',
  '"__proto__"',
  '\0',
];

function mutate(text, random) {
  const at = random.between(0, text.length);
  const end = at + random.between(1, 12);
  const token = random.pick([...text.matchAll(/\d+|"[^"]*"|\[[^[\]]*\]|$/g)]);
  return random.pick([
    () => text.slice(0, at),
    () => text.slice(0, at) + text.slice(end),
    () => text.slice(0, end) + text.slice(at),
    () => text.slice(0, at) + String.fromCharCode(random.between(0, 255)) + text.slice(at + 1),
    () => text.slice(0, at) + random.between(0, 9) + text.slice(at + 1),
    () => text.slice(0, token.index) + random.pick(VALUES) + text.slice(token.index + token[0].length),
  ])();
}

/** Reads seeded mutants of a sample. Any error but a refusal escapes `attempt`, and fails the test. */
function fuzz(sample, read) {
  const text = readFileSync(`tests/fixtures/samples/${sample}`, 'utf8');
  const random = Random.named('fuzz', sample);
  const results = Array.from({ length: MUTANTS }, (_, index) => {
    const once = mutate(text, random);
    return attempt(() => read(Buffer.from(index % 2 ? once : mutate(once, random))));
  });
  for (const { reason } of results.filter(({ ok }) => !ok)) expect(reason).toMatch(/^[^\n]{10,500}\.$/);
  const accepted = results.filter(({ ok }) => ok).map(({ value }) => value);
  expect(accepted.length).toBeGreaterThan(10);
  expect(accepted.length).toBeLessThan(MUTANTS / 2);
  return accepted;
}

test.each(['map-v1.json', 'yard.map'])(
  'a damaged %s is refused in a line, or is a map that reopens',
  (sample) => {
    for (const level of fuzz(sample, readMap))
      expect(writeMap(readMap(Buffer.from(writeMap(level))))).toBe(writeMap(level));
  },
);

test('a damaged scenario is refused in a line, or has its ends on the map', () => {
  const grid = { shape: 'square', columns: 7, rows: 5 };
  const queries = fuzz('yard.map.scen', (bytes) => readScenario(textOf(bytes), grid)).flat();
  const ends = queries.flatMap(({ start, goal }) => [start, goal]);
  expect(ends.filter((cell) => !(Number.isInteger(cell) && cell >= 0 && cell < 35))).toEqual([]);
});
