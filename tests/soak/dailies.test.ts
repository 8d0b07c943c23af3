import { expect, test } from 'vitest';
import { play } from '../../workers/bots/play';
import { Run } from '../../workers/run';
import { dailies } from '../fixtures/dailies';

const TRIES = 8;

test.each(dailies())('the careful $hero wins a daily with the twist $twist', ({ hero, twist }) => {
  const days = dailies(TRIES).filter((daily) => daily.hero === hero && daily.twist === twist);
  expect(days.some(({ seed }) => play(Run.start({ seed }), 'careful').result === 'won')).toBe(true);
});
