import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dailySeed, inventSeed, normaliseSeed } from '../../src/shared/seed';

test.each([
  ['  Mossy \t CAIRN\u00a042 ', 'mossy cairn 42'],
  ['Cafe\u0301', 'caf\u00e9'],
  ['STRASSE', 'Straße'],
  ['ＡＢＣ', 'abc'],
])('%j is the same seed as %j', (one, other) => {
  expect(normaliseSeed(one)).toBe(normaliseSeed(other));
});

test('a normalised seed stays as it is', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 40 }), (text) => {
      const seed = normaliseSeed(`x${text}`);
      expect(normaliseSeed(seed)).toBe(seed);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('the limit counts characters, and an empty seed is refused', () => {
  expect(normaliseSeed('🎲'.repeat(200))).toBe('🎲'.repeat(200));
  expect(() => normaliseSeed('x'.repeat(201))).toThrow('200 characters');
  expect(() => normaliseSeed(' ')).toThrow('empty');
});

test('invented and daily seeds are easy to read out', () => {
  expect(inventSeed()).toMatch(/^[a-z]+ [a-z]+ \d{3}$/);
  expect(dailySeed(new Date('2030-05-06T23:59:00Z'))).toBe('daily 2030-05-06');
});
