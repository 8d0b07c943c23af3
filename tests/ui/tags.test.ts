import { expect, test } from 'vitest';
import { tagOf } from '../../src/ui/play-screen/tags';
import { addStatus, conditionsOf } from '../../workers/game/rules/combat/statuses';
import { scenario } from '../fixtures/scenario';

test.each([
  ['$4 LURED3', { shards: 4 }, { name: 'lured', turns: 3 }],
  ['FURY', {}, { name: 'furious' }],
  ['', {}, { name: 'snared' }],
])('the rules’ phrases become the tag "%s"', (tag, cast, status) => {
  const { world } = scenario('@ . g', { g: { kind: 'guard', ...cast } });
  const [guard] = world.monsters.all;
  addStatus(world, guard, status);
  expect(tagOf({ conditions: conditionsOf(guard) })).toBe(tag);
});
