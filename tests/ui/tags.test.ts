import { expect, test } from 'vitest';
import { figuresOf } from '../../src/ui/play-screen/figures';
import { addStatus } from '../../workers/game/rules/combat/statuses';
import { scenario } from '../fixtures/scenario';

test.each([
  ['$4 LURED3', { shards: 4 }, { name: 'lured', turns: 3 }],
  ['FURY', {}, { name: 'furious' }],
  [undefined, {}, { name: 'snared' }],
])('a monster’s shards and statuses become the tag "%s"', (tag, cast, status) => {
  const game = scenario('@ . g', { g: { kind: 'guard', ...cast } });
  addStatus(game.world, game.g, status);
  expect(figuresOf(game.refreshed().view)[1].tag?.text).toBe(tag);
});
