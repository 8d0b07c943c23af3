import { expect, test } from 'vitest';
import { NO_MERITS, scoreOf } from '../../src/shared/score';
import { resultText } from '../../src/ui/score/wording';
import { Run } from '../../workers/run';
import { keyOf, positionOf } from '../../workers/solver/position';
import { releasedRun } from '../fixtures/release';
import { afterHit, scenario, windingUp } from '../fixtures/scenario';

const [WON, DIED] = ['won', 'died'].map((result) => ({ result, cause: '', killer: null }));
// It died in turn 211, and the count then moved on.
const FALLEN = {
  difficulty: 0,
  depth: 4,
  turn: 212,
  ending: DIED,
  merits: { edition: 1, shards: 45, hurtOn: [2, 4] },
};

test('a score is the sum of its parts', () => {
  expect(scoreOf({ ...FALLEN, difficulty: 3 })).toEqual({
    shards: { count: 45, points: 225 },
    unhurtFloors: { count: 2, points: 400 },
    spareTurns: { count: 389, points: 389 },
    difficulty: { count: 3, points: 608 },
    total: 1622,
  });
});

test('today’s shorter floors allow fewer turns than the first edition’s', () => {
  const merits = { ...FALLEN.merits, edition: NO_MERITS.edition };
  expect(scoreOf({ ...FALLEN, merits }).spareTurns.count).toBe(3 * 80 - 211);
});

test('only a win passes the floor on which a run ends, and slowness takes nothing away', () => {
  const last = { difficulty: 0, depth: 9, turn: 5000, merits: NO_MERITS };
  expect([DIED, null, WON].map((ending) => scoreOf({ ...last, ending }).total)).toEqual([1600, 1600, 1800]);
});

test('the hero’s wounds are counted by floor, even once healed, and a monster’s are not', () => {
  const game = scenario('@ g', { depth: 3, items: ['mend'] }).act('strike', 'g');
  expect(game.run.state.merits.hurtOn).toEqual([]);
  game.wait();
  expect(game.hero.health).toBe(afterHit('guard'));
  expect(game.use('mend').run.state.merits.hurtOn).toEqual([3]);
});

test('shards count as they are earned, and not in a preview or from the purse that the hero had', () => {
  const game = scenario('@2 h2 .', { h: windingUp('hound'), shards: 30 });
  for (const command of [{ type: 'wait' }, { type: 'act', action: 'shove', target: game.at.h }])
    expect(game.run.preview(command).ok).toBe(true);
  expect(game.run.state.merits).toEqual(NO_MERITS);
  game.act('shove', 'h');
  expect(Run.restore(game.run.snapshot()).state.merits).toEqual({ ...NO_MERITS, shards: 2 });
});

test('the counts do not tell two of the solver’s positions apart', () => {
  const { run, world } = scenario('@ . g');
  const before = keyOf(positionOf(run.world));
  world.run.merits = { ...NO_MERITS, shards: 9, hurtOn: [1] };
  expect(keyOf(positionOf(run.world))).toBe(before);
});

test('a run from 0.1 scores its turns, and not the purse that it is given or the floors behind it', async () => {
  const { state } = await releasedRun('fight-5');
  expect(state.shards).toBeGreaterThan(0);
  const run = { ...state, difficulty: 0 };
  expect(scoreOf(run)).toMatchObject({ spareTurns: { count: 290 }, total: 290 });
  expect([6, 7].map((depth) => scoreOf({ ...run, depth }).unhurtFloors.count)).toEqual([0, 1]);
});

test('a daily’s result in words', () => {
  const seed = 'daily 2027-01-03';
  const text = (changes, peeks = []) => {
    const attempt = { ...FALLEN, id: 'a', seed, hero: 'corsair', twist: 'redSky', ...changes };
    return resultText({ seed, attempt, peeks }, attempt, 'https://example.org/').split('\n');
  };
  expect(text({}, ['workshop'])).toEqual([
    'Hexdelve daily 2027-01-03: Corsair, Red Sky',
    '◆◇◆✕····· Died on floor 4, turn 211',
    'Score 1014: 45 shards, 2 floors unhurt',
    'Its floors were seen in the workshop.',
    'https://example.org/?seed=daily+2027-01-03',
  ]);
  expect(text({ depth: 9, ending: WON })[1]).toBe('◆◇◆◇◆◆◆◆◆ Won on turn 211');
  expect(text({ id: null, ending: null })[1]).toBe('◆◇◆✕····· Gave up on floor 4, turn 212');
});
