import { expect, test } from 'vitest';
import { scenario } from '../fixtures/scenario';

test('a cache gives one consumable, once', () => {
  const game = scenario('@ ! x').move(1);
  expect([game.view.hero.items.length, game.move('x').move(1).view.hero.items.length]).toEqual([1, 1]);
});
