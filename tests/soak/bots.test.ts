import { expect, test } from 'vitest';
import { HERO_NAMES } from '../../src/shared/content/heroes';
import { checkedRuns } from '../bots/checked-run';

const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;

test.each([
  [500, 'random', 0],

  [30, 'careful', 10],
])('%i %s runs at difficulty %i all end, soundly', (count, policy, difficulty) => {
  expect(checkedRuns(policy, count, difficulty)).toHaveLength(count);
});

test('each hero wins most careful runs, in under 300 commands and 35 stops', () => {
  const outcomes = checkedRuns('careful', 90);
  for (const kind of HERO_NAMES) {
    const wins = outcomes.filter(({ hero, result }) => hero === kind && result === 'won');
    expect(wins.length, kind).toBeGreaterThanOrEqual(23);
    expect(mean(wins.map(({ commands }) => commands)), kind).toBeLessThan(300);
    expect(mean(wins.map(({ stops }) => stops)), kind).toBeLessThan(35);
  }
});

// These bounds allow for the luck of so few runs. The targets themselves are measured in docs/balance.md.
test.each([
  ['hasty', 0, 90, [0.5, 0.85]],
  ['hasty', 10, 60, [0, 0.1]],
  ['brawler', 0, 90, [0, 0.3]],
])('%s at difficulty %i wins its share of %i runs', (policy, difficulty, count, [least, most]) => {
  const share = mean(checkedRuns(policy, count, difficulty).map(({ result }) => Number(result === 'won')));
  expect(share).toBeGreaterThanOrEqual(least);
  expect(share).toBeLessThanOrEqual(most);
});
