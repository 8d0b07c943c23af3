import { expect, test } from 'vitest';
import { applyPatch } from '../../src/shared/protocol/view';
import { play } from '../../workers/bots/play';
import { mapRun } from '../fixtures/map-run';
import { asleep, EAST, scenario, windingUp } from '../fixtures/scenario';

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
  // Hunters from the stairs would push past the plug, so it must be passed long before they come.
  expect([result, turns < 60]).toEqual(['won', true]);
});

test('a click on a foe that only a climb reaches is a climb, and it trades places', () => {
  const game = scenario('@ g4', { g: asleep(), relics: ['claws'] });
  game.send(game.run.aim({ cell: 1 }).value.command);
  expect([game.hero.cell, game.g.cell]).toEqual([1, 0]);
});

test('hunters still come when the stairs up are raised and stood on', () => {
  const game = scenario('< @ . >', { items: ['raise'] })
    .move(0)
    .use('raise');
  game.world.floor.countdown = 1;
  expect(game.wait().view.monsters).toHaveLength(1);
});

test('a Cutpurse that dies out of sight gives back its loot, and its death is logged', () => {
  const game = scenario('a . @ + t', {
    a: windingUp('archer'),
    t: asleep('cutpurse', { health: 1, loot: 'mend' }),
  });
  game.a.mark = { ...game.a.mark, cells: [4] };
  game.run.send({ type: 'move', to: 1 });
  const { cues } = game.run.send({ type: 'wait' }).value;
  expect(cues.flatMap(({ text }) => text ?? [])).toEqual([
    'You hear a monster die.',
    'You get your Mending Salve back.',
    'You gain 1 shard.',
  ]);
  expect(game.run.state.items).toEqual(['mend']);
});

test('the last guardian’s death is logged though it charges off a cliff and out of sight', () => {
  const game = scenario('r5 5 @5 5 5 0 0\n5 x5 5 5 5 5 5', {
    depth: 9,
    r: windingUp('ram', { keeper: true, facing: EAST }),
  });
  game.move('x').wait();
  expect([game.log.at(-2), game.view.status.ending.result]).toEqual(['It dies.', 'won']);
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
