import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HERO_NAMES } from '../../src/shared/content/heroes';
import { attempt } from '../../src/shared/refusal';
import { GENERATOR_VERSION, normaliseSeed } from '../../src/shared/seed';
import { hrefWith, parametersIn } from '../../src/ui/page/query';
import { addressOf, destinationOf, linkTo } from '../../src/ui/page/routes';
import { workshopEntry } from '../../src/ui/shell/workshop-entry';

const PAGE = 'https://example.com/game/';
const ANY = 'any seed';
const generator = `${GENERATOR_VERSION}`;

const read = (typed) => destinationOf(parametersIn(PAGE + typed), ANY);
const write = (destination, before = {}) => hrefWith(PAGE, addressOf(destination, before)).slice(PAGE.length);

test('a query reads the same in any letter case, and without its empty values', () => {
  expect(
    parametersIn(`${PAGE}?Seed=Mossy+Cairn&MODE=Workshop&view=+TEXT&depth=&size=%20#map=aB&x=1`),
  ).toEqual({
    seed: 'Mossy Cairn',
    mode: 'workshop',
    view: 'text',
    map: 'aB',
  });
});

test.each([
  ['', { mode: 'start', seed: ANY }],
  ['?seed=s', { mode: 'play', seed: 's' }],
  ['?seed=s&hero=corsair&difficulty=0', { mode: 'play', seed: 's', hero: 'corsair', difficulty: 0 }],
  ['?seed=s&run=Id', { mode: 'play', seed: 's', run: 'Id' }],
  ['?seed=s&mode=watch&run=Id', { mode: 'watch', seed: 's', run: 'Id' }],
  ['?mode=puzzle', { mode: 'puzzles', seed: ANY }],
  ['?seed=s&mode=puzzle', { mode: 'puzzle', seed: 's', parameters: {} }],
  [
    '?seed=s&mode=puzzle&grade=hard#map=aB',
    { mode: 'puzzle', seed: 's', parameters: { grade: 'hard', map: 'aB' } },
  ],
  ['?mode=puzzle&lesson=ledge', { mode: 'puzzle', seed: ANY, parameters: { lesson: 'ledge' } }],
  ['?mode=puzzle#map=aB', { mode: 'puzzle', seed: ANY, parameters: { map: 'aB' } }],
  ['?mode=puzzle#fight=aB', { mode: 'puzzle', seed: ANY, parameters: { fight: 'aB' } }],
  ['?seed=s&mode=puzzle&run=Id&room=2', { mode: 'puzzle', seed: 's', parameters: { run: 'Id', room: '2' } }],
  [
    '?seed=s&mode=workshop&depth=4&from=1,2',
    { mode: 'workshop', seed: 's', parameters: { depth: '4', from: '1,2' } },
  ],
])('the address “%s” names its destination, which is written as that address', (typed, destination) => {
  expect(read(typed)).toEqual({ destination, warnings: {} });
  expect(write(destination, parametersIn(PAGE + typed))).toBe(typed);
});

test('any seed, with any run, hero and difficulty, comes back from its address', () => {
  const seed = fc
    .string({ unit: 'grapheme', minLength: 1 })
    .map((text) => attempt(() => normaliseSeed(text)).value)
    .filter(Boolean);
  const run = fc.stringMatching(/^[\w&#%+-]+$/);
  const parameters = fc.record({ run, grade: fc.constant('easy'), map: run }, { requiredKeys: [] });
  const play = {
    mode: fc.constant('play'),
    seed,
    run,
    hero: fc.constantFrom(...HERO_NAMES),
    difficulty: fc.nat(10),
  };
  const destinations = fc.oneof(
    fc.record(play, { requiredKeys: ['mode', 'seed'] }),
    fc.record({ mode: fc.constant('watch'), seed, run }),
    fc.record({ mode: fc.constant('workshop'), seed, parameters }),
  );
  fc.assert(
    fc.property(destinations, (destination) => {
      const typed = write(destination, { hero: 'delver', difficulty: '0' });
      expect(read(typed)).toEqual({ destination, warnings: {} });
    }),
  );
});

test('a hero and difficulty are written only where the address had them', () => {
  const destination = { mode: 'play', seed: 's', hero: 'corsair', difficulty: 2 };
  expect(write(destination)).toBe('?seed=s');
  expect(write(destination, { difficulty: '5' })).toBe('?seed=s&difficulty=2');
});

test('the workshop keeps the address’s parameters unless it is given others', () => {
  const before = { seed: 'old', mode: 'workshop', depth: '3' };
  expect(write({ mode: 'workshop', seed: 's' }, before)).toBe('?seed=s&mode=workshop&depth=3');
  expect(write({ mode: 'workshop', seed: 's', parameters: {} }, before)).toBe('?seed=s&mode=workshop');
});

test.each([
  ['?seed=s&mode=nothing', 'play', /^In the link, mode must be/],
  ['?seed=s&hero=nobody', 'play', /^In the link, hero must be/],
  ['?seed=s&difficulty=11', 'play', /^In the link, difficulty must be/],
  ['?seed=s&generator=x', 'play', /^In the link, generator must be/],
  ['?seed=s&generator=9999', 'play', /its sender saw another floor/],
  [`?seed=${'s'.repeat(201)}`, 'start', /^The seed is longer/],
])('a bad value is named and left out (%#)', (typed, mode, warning) => {
  const { destination, warnings } = read(typed);
  expect(destination).toEqual({ mode, seed: mode === 'start' ? ANY : 's' });
  expect(Object.values(warnings)).toEqual([expect.stringMatching(warning)]);
});

test('a link that holds its own map does not depend on the generator', () => {
  expect(read('?seed=s&mode=workshop&generator=9999#map=aB').warnings).toEqual({});
});

test.each([
  [{ mode: 'start' }, { seed: 's', generator }],
  [
    { mode: 'watch', run: 'Id' },
    { seed: 's', generator },
  ],
  [
    { mode: 'play', run: 'Id', hero: 'corsair', difficulty: 0 },
    { seed: 's', hero: 'corsair', difficulty: '0', generator },
  ],
  [{ mode: 'puzzles' }, { mode: 'puzzle' }],
  [
    { mode: 'workshop', parameters: { run: 'Id', tab: 'edit' } },
    { seed: 's', mode: 'workshop', tab: 'edit', generator },
  ],
])('a link to %j names nothing that only this browser has', (destination, value) => {
  expect(linkTo({ ...destination, seed: 's' })).toEqual({ ok: true, value });
});

test('Workshop opens as it was left, unless play has moved to another seed, floor or puzzle', () => {
  const tab = { runDepth: 2, workshop: { seed: 's', parameters: { tab: 'edit' } } };
  const opened = (seed, source) => workshopEntry(seed, source, tab).parameters;
  for (const source of [{ depth: 2 }, { run: 'Id' }, {}])
    expect(opened('s', source)).toEqual({ tab: 'edit' });
  expect(opened('s', { depth: 3 })).toEqual({ depth: '3' });
  expect(opened('other', { depth: 2 })).toEqual({ depth: '2' });
  expect(opened('other', { run: 'Id' })).toEqual({ run: 'Id' });
  expect(opened('s', { map: 'aB' })).toEqual({ tab: 'solve', map: 'aB' });
});

test('a kit is kept in the address and in a link', () => {
  const { destination, warnings } = read('?seed=s&kit=Titan');
  expect([write(destination), warnings]).toEqual(['?seed=s&kit=titan', {}]);
  expect(linkTo(destination).value).toEqual({ seed: 's', kit: 'titan', generator });
});

test.each([
  ['?seed=s&kit=wizard', /kit must be one of/],
  ['?seed=s&kit=titan&hero=delver', /kit titan is for the Wrestler/],
  ['?seed=daily+2027-01-03&kit=titan', /kit titan cannot go with a daily/],
])('the kit of “%s” is left out, with the reason', (typed, reason) => {
  const { destination, warnings } = read(typed);
  expect([destination.kit, warnings.kit]).toEqual([undefined, expect.stringMatching(reason)]);
});
