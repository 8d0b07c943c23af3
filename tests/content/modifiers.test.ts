import { expect, test } from 'vitest';
import { MODIFIER_NAMES } from '../../src/shared/content/modifiers';
import { attachHooks } from '../../workers/game/rules/behaviour';
import { scenario } from '../fixtures/scenario';

/** For each modifier: a map, its cast, what is tried, and how that ends without the modifier and with it. */
const SCENARIOS = {
  hunters: [
    '< . . @ >',
    {},
    (game) => {
      game.world.floor.countdown = 1;
      return game.wait().view.monsters.length;
    },
    0,
    1,
  ],
};

test.each(MODIFIER_NAMES)('%s', (name) => {
  const [picture, options, attempt, without, withIt] = SCENARIOS[name];
  const under = (modifiers) => {
    const game = scenario(picture, options);
    game.world.run.ruleset = { ...game.world.run.ruleset, modifiers };
    attachHooks(game.world, game.hero);
    return attempt(game);
  };
  expect([under([]), under([name])]).toEqual([without, withIt]);
});
