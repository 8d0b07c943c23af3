import { expect, test } from 'vitest';
import { cornerWarning } from '../../src/ui/play-screen/corner-warning';
import { scenario, windingUp } from '../fixtures/scenario';

/** The warning after a command, if the corner that follows costs this much. */
function warning({ run, view }, command, leastHarm) {
  return cornerWarning({ ...run.forecast(command).value, leastHarm }, view, command.type !== 'wait');
}

test('a corner is deadly if it would take what a wait on a mark leaves', () => {
  const game = scenario('. @ g', { g: windingUp() });
  expect(warning(game, { type: 'wait' }, 7)).toBe('A wait would cost 2, and corner you for 7 more.');
  expect(warning(game, { type: 'wait' }, 8)).toBe('A wait would cost 2, and corner you for a deadly 8 more.');
});

test('off the marks, a wait costs only the corner', () => {
  const game = scenario('@ . . g');
  expect(warning(game, { type: 'wait' }, 9)).toBe('A wait would corner you, for 9.');
  expect(warning(game, { type: 'wait' }, 10)).toBe('A wait would corner you, for a deadly 10.');
});

test('what a previewed item heals is counted', () => {
  const game = scenario('@ . . g', { health: 3, items: ['mend'] });
  const mend = { type: 'use', item: 'mend', target: game.hero.cell };
  expect(warning(game, mend, 5)).toBe('Cornered next turn, for 5.');
  expect(warning(game, mend, 6)).toBe('Cornered next turn, for a deadly 6.');
});
