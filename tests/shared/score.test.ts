import { expect, test } from 'vitest';
import { NO_MERITS, scoreOf } from '../../src/shared/score';
import { roomText } from '../../src/ui/parts/score/marks';
import { resultText } from '../../src/ui/parts/score/wording';
import { withEdition } from '../../workers/formats/migrations/first-edition';
import { keyOf, positionOf } from '../../workers/solver/position';
import { CARD } from '../fixtures/card';
import { releasedRun } from '../fixtures/release';
import { scenario } from '../fixtures/scenario';

const [WON, DIED] = ['won', 'died'].map((result) => ({ result, cause: '', killer: null }));
// It died in turn 211, and the count then moved on.
const FALLEN = { difficulty: 0, depth: 4, turn: 212, ending: DIED, merits: { ...NO_MERITS, rooms: CARD } };

function textOf(changes, peeks = []) {
  const seed = 'daily 2027-01-03';
  const attempt = { ...FALLEN, id: 'a', seed, hero: 'corsair', twist: 'redSky', ...changes };
  return resultText({ seed, attempt, peeks }, attempt, 'https://example.org/').split('\n');
}

test('a score is a sum of the card alone, and a percentage for difficulty', () => {
  expect(scoreOf({ ...FALLEN, difficulty: 3 })).toEqual({
    counts: { room: 6, par: 4, medal: 2, unhurt: 3 },
    bonus: 555,
    total: 925 + 555,
  });
  expect(scoreOf({ ...FALLEN, depth: 9, turn: 5, ending: WON }).total).toBe(925);
});

test('the card does not tell two of the solver’s positions apart', () => {
  const { run, world } = scenario('@ . g');
  const before = keyOf(positionOf(run.world));
  world.run.merits = FALLEN.merits;
  expect(keyOf(positionOf(run.world))).toBe(before);
});

test('a run from 0.1 keeps the points for its turns as it goes on, and adds its card', async () => {
  const { state } = await releasedRun('fight-5');
  const run = { ...state, difficulty: 0 };
  const later = { ...run, depth: 9, turn: 2000, merits: { ...run.merits, rooms: CARD } };
  expect([scoreOf(run).total, scoreOf(later).total]).toEqual([290, 290 + 925]);
});

test('each mark can be told in words', () => {
  expect(CARD.slice(2).map(roomText)).toEqual([
    'Floor 2: 6 turns, over par (4), hurt',
    'Floor 2: 2 turns, under par (4), hurt',
    'Floor 3: 7 turns, no par, unhurt',
    'Floor 3: 12 turns, a guardian, hurt',
  ]);
});

test('a daily’s result is its card', () => {
  expect(textOf({}, ['workshop'])).toEqual([
    'Hexdelve daily 2027-01-03: Corsair, Red Sky',
    'Died on floor 4, turn 211. Score 925.',
    '★● ▽☆ ●◇',
    expect.stringMatching(/^★.under par, ●.at par, ▼.over par, ◆.guardian; hollow if hurt$/),
    'Its floors were seen in the workshop.',
    'https://example.org/?seed=daily+2027-01-03',
  ]);
  expect(textOf({ id: null, ending: null, merits: NO_MERITS }).slice(1, -1)).toEqual([
    'Gave up on floor 4, turn 212. Score 0.',
  ]);
});

test('a result from the first edition keeps its total, and says what it was for', () => {
  const migrated = (run, more) =>
    withEdition({ ...FALLEN, ...run, merits: { shards: 45, hurtOn: [2, 4], ...more } });
  expect(scoreOf(migrated({ difficulty: 3 })).total).toBe(1622);
  expect(textOf(migrated()).slice(1, -1)).toEqual([
    'Died on floor 4, turn 211. Score 1014.',
    '◆◇◆✕····· 45 shards, 2 floors unhurt',
  ]);
  expect(textOf(migrated({ depth: 9, ending: WON }))[2]).toMatch(/^◆◇◆◇◆◆◆◆◆ /);
  expect(textOf(migrated({}, { countedFrom: 1 }))[2]).toMatch(/^◇◇◆✕/);
});
