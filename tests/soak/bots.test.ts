import { expect, test } from 'vitest';
import { checkedRuns } from '../bots/checked-run';

test('500 random runs all end, soundly', () => {
  expect(checkedRuns('random', 500)).toHaveLength(500);
});

test.each(['brawler', 'runner', 'camper'])('30 %s runs all end, soundly', (policy) => {
  expect(checkedRuns(policy, 30)).toHaveLength(30);
});

test.each([
  ['careful', 75, 95],
  ['hasty', 20, 45],
])('100 %s runs all end, soundly, and between %i and %i are won', (policy, least, most) => {
  const wins = checkedRuns(policy, 100).filter(({ result }) => result === 'won').length;
  expect(wins).toBeGreaterThanOrEqual(least);
  expect(wins).toBeLessThanOrEqual(most);
});

test.each([5, 10])('30 careful runs at difficulty %i all end, soundly', (difficulty) => {
  expect(checkedRuns('careful', 30, difficulty)).toHaveLength(30);
});
