import { expect, test } from 'vitest';
import { cornerWarning } from '../../src/ui/play-screen/corner-warning';
import { scenario, windingUp } from '../fixtures/scenario';

/** The warning after a command, if the corner that follows costs this much. */
function warning({ run, view }, command, leastHarm) {
  return cornerWarning({ ...run.forecast(command).value, leastHarm }, view, command.type !== 'wait');
}

test('a corner is deadly if it would take what a wait on a mark leaves', () => {
  const game = scenario('. @ g', { g: windingUp() });
  expect(warning(game, { type: 'wait' }, 7)).toBe(
    'If you wait, you will take 2 damage, then be cornered next turn and take 7 damage.',
  );
  expect(warning(game, { type: 'wait' }, 8)).toBe(
    'If you wait, you will take 2 damage, then be cornered next turn and could die.',
  );
});

test('off the marks, a wait costs only the corner', () => {
  const game = scenario('@ . . g');
  expect(warning(game, { type: 'wait' }, 9)).toBe(
    'If you wait, you will be cornered next turn and take 9 damage.',
  );
  expect(warning(game, { type: 'wait' }, 10)).toBe(
    'If you wait, you will be cornered next turn and could die.',
  );
});

test('what a previewed item heals is counted', () => {
  const game = scenario('@ . . g', { health: 3, items: ['mend'] });
  const mend = { type: 'use', item: 'mend', target: game.hero.cell };
  expect(warning(game, mend, 5)).toBe('You would be cornered next turn and take 5 damage.');
  expect(warning(game, mend, 6)).toBe('You would be cornered next turn and could die.');
});
