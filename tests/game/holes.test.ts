import { expect, test } from 'vitest';
import { applyPatch } from '../../src/shared/protocol/view';
import { play } from '../../workers/bots/play';
import { mapRun } from '../fixtures/map-run';
import { asleep, scenario, windingUp } from '../fixtures/scenario';

test('a hero who is shoved onto a cache opens it', () => {
  const game = scenario('s @ ! .', { s: windingUp('shieldbearer') }).wait();
  expect([game.hero.cell, game.view.hero.items.length]).toEqual([2, 1]);
});

test.each([
  ['raise', 'guard'],
  ['raise', 'ballista'],
  ['lower', 'warden'],
])('ground moved by %s under a %s does not plug a corridor', (item, kind) => {
  const game = scenario('<3 @3 3 g3 3 >3', {
    hero: 'wrestler',
    g: asleep(kind),
    items: [item],
    isMap: true,
  }).use(item, 'g');
  const { result, turns } = play(game.run, 'careful');
  expect([result, turns < 60]).toEqual(['won', true]);
});

test('a click on a foe that only a climb reaches is a climb, and it trades places', () => {
  const game = scenario('@ g4', { g: asleep() });
  game.send(game.run.aim({ cell: 1 }).value.command);
  expect([game.hero.cell, game.g.cell]).toEqual([1, 0]);
});

test('a map sets its region, its hero and the state and health of its monsters', () => {
  const hero = { kind: 'corsair', health: 12, relics: ['domino', 'grapnel'], items: ['gale'] };
  const units = [{ at: [3, 0], kind: 'guard', state: 'hunt', health: 2 }];
  expect(
    applyPatch(null, mapRun({ terrain: ['<...>'], region: 'foundry', hero, units }).wholeView()),
  ).toMatchObject({
    floor: { region: 'foundry' },
    hero: { ...hero, maxHealth: 12, actions: { length: 5 } },
    monsters: [{ state: 'hunt', health: 2 }],
  });
});
