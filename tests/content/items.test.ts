import { expect, test } from 'vitest';
import { ITEM_NAMES } from '../../src/shared/content/items';
import { elevationAt } from '../../src/shared/grid/cells';
import { scenario, windingUp } from '../fixtures/scenario';

/** For each consumable: a map, its cast, where it is aimed, and what must follow. */
const SCENARIOS = {
  mend: ['@ .', { health: 3 }, '@', (game) => expect(game.hero.health).toBe(6)],
  blink: [
    'g @ : : x3',
    { g: windingUp() },
    'x',
    (game) => expect([game.hero.cell, game.hero.health]).toEqual([game.at.x, 10]),
  ],
  smoke: [
    '@ g',
    {},
    '@',
    (game) => {
      expect([game.marked, game.wait().marked, game.wait().marked]).toEqual([[], [], []]);
      expect(game.wait().marked).toEqual([game.at['@']]);
    },
  ],
  lure: ['@ g . . . . x', {}, 'x', (game) => expect([game.g.cell, game.marked]).toEqual([5, []])],
  raise: ['@ g', {}, '@', (game) => expect([elevationAt(game.view.cells, 0), game.marked]).toEqual([2, []])],
  lower: [
    '@4 4 g4',
    {},
    'g',
    (game) => expect([elevationAt(game.view.cells, 2), game.g.health]).toEqual([1, 0]),
  ],
  firepot: [
    '@ g m',
    { m: 'guard' },
    'g',
    (game) => expect([game.hero.health, game.g.health, game.m.health]).toEqual([8, 1, 1]),
  ],
  gale: [
    ': . . g @ m . . :',
    { m: 'guard' },
    '@',
    (game) => expect([game.g.health, game.m.health]).toEqual([0, 0]),
  ],
  flash: [
    'g @ . . m',
    { g: windingUp(), m: windingUp('archer') },
    '@',
    (game) =>
      expect([game.stateOf('g'), game.stateOf('m'), game.hero.health]).toEqual(['stunned', 'stunned', 10]),
  ],
  swap: [
    'g @ : m',
    { g: windingUp(), m: 'guard' },
    'm',
    (game) => expect([game.hero.cell, game.hero.health, game.m.health]).toEqual([game.at.m, 10, 1]),
  ],
};

test.each(ITEM_NAMES)('%s', (item) => {
  const [picture, options, target, check] = SCENARIOS[item];
  const game = scenario(picture, { ...options, items: [item, item] });
  expect(game.run.targets({ item })).toContain(game.cell(target));
  game.use(item, target);
  expect([game.view.hero.items, game.view.status.turn]).toEqual([[item], 2]);
  check(game);
});

test.each([
  ['mend', '@ .', 0, 'You are already at full health.'],
  ['flash', '@ . . . g', 0, 'No enemy that can be stunned is near enough.'],
  ['lure', '@ . . . . . . . g', 1, 'No enemy is near enough.'],
  ['blink', '@ :', 1, 'You must aim it at open ground.'],
  ['blink', '@ + .', 2, 'You cannot see that cell.'],
  ['blink', '@ . . . . . .', 6, 'That is out of range.'],
  ['lower', '@ .', 1, 'The ground there cannot move any further.'],
])('%s is not wasted on "%s"', (item, picture, target, reason) => {
  expect(scenario(picture, { items: [item] }).refusal({ type: 'use', item, target })).toBe(reason);
});
