import { expect, test } from 'vitest';
import { checkedRuns } from '../bots/checked-run';

test('500 random runs all end, soundly', () => {
  expect(checkedRuns('random', 500)).toHaveLength(500);
});

test('100 careful runs all end, soundly, and between 30 and 70 are won', () => {
  const wins = checkedRuns('careful', 100).filter(({ result }) => result === 'won').length;
  expect(wins).toBeGreaterThanOrEqual(30);
  expect(wins).toBeLessThanOrEqual(70);
});
