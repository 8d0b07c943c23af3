import { expect, test } from 'vitest';
import { TWIST_NAMES, TWISTS } from '../../src/shared/content/twists';
import { dailyOf, dailyOn } from '../../src/shared/daily';
import { CONTENT } from '../../workers/content/content';
import { beginRun } from '../../workers/game/rules/dungeon/floors';
import { Run } from '../../workers/run';
import { dailies } from '../fixtures/dailies';
import { drawnMap } from '../fixtures/drawn-map';

test('the daily turns over at midnight UTC, and each hero meets each twist', () => {
  const on = (time) => dailyOn(new Date(time));
  expect(on('2027-01-03T00:00Z')).toEqual({
    seed: 'daily 2027-01-03',
    hero: 'wrestler',
    difficulty: 0,
    twist: 'spearRain',
  });
  expect(on('2027-01-03T23:59:59Z')).toEqual(dailyOf('daily 2027-01-03'));
  expect(new Set(dailies().map(({ hero, twist }) => hero + twist)).size).toBe(dailies().length);
  expect(TWIST_NAMES).toContain(dailyOf('daily 1969-12-30').twist);
});

test.each(['daily', 'daily 2027-02-30', 'daily 2027-13-01', 'daily 2027-1-3', 'my daily 2027-01-03'])(
  '"%s" is an ordinary seed',
  (seed) => expect(dailyOf(seed)).toBeUndefined(),
);

test('a daily’s seed, however it is spelt, brings its hero unless another is named, and its twist except to a map', () => {
  const seed = ' Daily  2027-01-03';
  const level = { cells: drawnMap('< . >').cells, units: [] };
  const runs = [{ seed }, { seed, hero: 'corsair' }, { seed, level }].map(Run.start);
  expect(runs.map((run) => [run.hero, run.wholeView().floor.twist])).toEqual([
    ['wrestler', 'spearRain'],
    ['corsair', 'spearRain'],
    ['delver', undefined],
  ]);
});

test.each(TWIST_NAMES)('the twist %s is in force, through a save', (twist) => {
  const { seed, hero } = dailies().find((daily) => daily.twist === twist);
  const { omen, relic, modifier } = TWISTS[twist];
  const run = Run.restore(Run.start({ seed }).snapshot());
  const plain = beginRun(CONTENT, seed, { hero });
  expect(run.world.hero.behaviour).not.toEqual(plain.hero.behaviour);
  expect(run.state.relics).toEqual(relic ? [relic] : []);
  expect(run.state.ruleset.modifiers).toEqual(plain.run.ruleset.modifiers.concat(modifier ?? []));
  expect(run.state.ruleset.omen).toBe(omen);
});

test('an omen that holds on every floor is never offered on the stairs', () => {
  for (const { seed, twist } of dailies().filter(({ twist }) => TWISTS[twist].omen)) {
    const { omens } = Run.start({ seed }).world.floor;
    expect([omens.length, omens.includes(TWISTS[twist].omen)], seed).toEqual([2, false]);
  }
});
