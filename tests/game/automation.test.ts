import { expect, test } from 'vitest';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { CONTENT } from '../../workers/content/content';
import { routeToExplore } from '../../workers/game/rules/explore';
import { known } from '../../workers/game/rules/knowledge';
import { introduce, observe, remember } from '../../workers/game/rules/sightings';
import { worldOf } from '../../workers/game/rules/snapshot';
import { Run } from '../../workers/run';
import { mapRun, said } from '../fixtures/map-run';
import { releasedRun } from '../fixtures/release';
import { asleep, lookFrom, planted, scenario } from '../fixtures/scenario';

const EXPLORE = { type: 'explore' };

/** Presses Explore until it is refused, and returns the cells at which it stopped, and the refusal. */
function pressUntilRefused(run) {
  const stops = [];
  for (let result = run.send(EXPLORE); stops.length < 40; result = run.send(EXPLORE)) {
    if (!result.ok) return { stops, reason: result.reason };
    stops.push(run.queries.view.hero.cell);
  }
  return { stops };
}

test('Explore does not shuttle between two sleepers', async () => {
  const drawn = scenario('. + g . . . . + @ + . . . . m + .', { g: asleep(), m: asleep() }).run;
  for (const run of [drawn, await releasedRun('faults/39')]) {
    const { stops, reason } = pressUntilRefused(run);
    expect(reason).toBeDefined();
    expect(new Set(stops).size).toBeGreaterThanOrEqual(stops.length - 1);
  }
});

test.each([
  ['stairs', '>'],
  ['explore', '!'],
])('%s goes round the hearing of a sleeper that is now out of sight', (type, goal) => {
  const game = scenario(
    `
    y . * . . . . . . ${goal}
     . # # # g # # # .
    . # # # # # # # # .
     . # # # # # # # .
    x . . . . . . . . @`,
    { g: asleep() },
  );
  lookFrom(game.world, 5);
  observe(game.world);
  lookFrom(game.world, game.at.y);
  observe(game.world);
  const run = new Run(game.world);
  expect([run.queries.view.monsters, run.queries.view.ghosts.length]).toEqual([[], 1]);
  run.send({ type });
  expect([game.hero.cell, game.stateOf('g')]).toEqual([9, 'asleep']);
});

test('Explore does not run on beside a hunter under smoke', () => {
  const game = scenario(`g @ ${'. '.repeat(20)}`, { items: ['smoke'] })
    .use('smoke')
    .wait();
  expect(game.refusal(EXPLORE)).toMatch(/under threat. Fight, or get out of sight/);
});

test('a hunter that cannot get at the hero is no threat, but keeps the spear', () => {
  const game = scenario(`@ ${'. '.repeat(20)}\n${': '.repeat(21)}\ng ${'. '.repeat(20)}`).wait(2);
  expect([game.stateOf('g'), game.view.status.threatened]).toEqual(['hunt', false]);
  expect(game.send(EXPLORE).hero.cell).toBeGreaterThan(10);
  expect(scenario('@ : g').act('throw', 'g').wait(3).cannot('throw', 'g')).toMatch(/spear comes back/);
});

test('once a floor is explored, Explore points to the keeper and then goes there', () => {
  const run = mapRun({ terrain: ['<....>.*.'], units: [{ at: [8, 0], kind: 'hound' }] });
  expect(said(run, EXPLORE)[0]).toBe(
    'You stop: there is nothing more to explore. The Hound keeps the stairs: kill it. It is to the east.',
  );
  expect(run.queries.view.ghosts).toMatchObject([{ cell: 8, keeper: true }]);
  expect(pressUntilRefused(run).stops.at(-1)).toBe(6);
});

test('a walk to an action goes on past a monster that comes back into view, unless that changes the outcome', () => {
  const turnAfterShove = (picture) => {
    const game = scenario(picture, { m: asleep() });
    for (const monster of [game.g, game.m]) introduce(game.world, monster);
    remember(game.world, game.g);
    game.refreshed().run.send({ type: 'act', action: 'shove', target: game.g.cell, from: 2 });
    return game.run.state.turn;
  };
  expect(['@ + . g . . m', '@ + . g m . .'].map(turnAfterShove)).toEqual([2, 1]);
});

test('it stops for a monster that is seen for the first time, but only once', () => {
  const game = scenario('@ . + . g\n# # # m # m', { g: asleep(), m: asleep() });
  const strike = { type: 'act', action: 'strike', target: game.g.cell, from: 3 };
  game.g.lastSeen = { turn: 0, cell: 4, facing: 4, health: 3, state: 'asleep' };
  introduce(game.world, game.g);
  const { run } = game.refreshed();
  expect([0, 1].map(() => run.send(strike).ok && run.state.turn)).toEqual([1, 2]);
});

test('what the walk itself changes is no surprise: a patrol that notices the hero is still struck', () => {
  const near = scenario('. @ . . g', { g: { state: 'patrol' } });
  expect(near.send({ type: 'act', action: 'strike', target: 4, from: 3 }).g.health).toBe(2);
});

test('Stairs is not certain to stop for a patrol that is only remembered', () => {
  const game = scenario('@ + . . . . . . g . >', { g: { state: 'patrol' } });
  introduce(game.world, game.g);
  game.g.lastSeen = { turn: 0, cell: 8, facing: 4, health: 3, state: 'patrol' };
  expect(game.refreshed().run.preview({ type: 'stairs' }).value).toMatchObject({ stop: 2, certain: false });
});

test('Stairs names a monster that stands on them', () => {
  const game = scenario('@ . . . . g', { g: asleep(), shape: planted(Terrain.stairsDown, 5) });
  expect(game.refusal({ type: 'stairs' })).toBe('The Guard blocks the way on. Kill it, or move it.');
});

test('a monster in the way is not the end of exploring, so the keeper is not yet heard', () => {
  const units = [
    { at: [6, 0], kind: 'guard', state: 'asleep' },
    { at: [13, 0], kind: 'hound', state: 'asleep' },
  ];
  const run = mapRun({ terrain: ['<.......+.+...>'], units });
  expect(run.send(EXPLORE).reason).toBe('The Guard blocks the way on. Kill it, or move it.');
  expect(run.queries.view.ghosts).toEqual([]);
});

// Patrols move, so a new way round after each warning could be looked for without end.
test.each([
  ['goes round', 'asleep', false],
  ['looks for no way round', 'patrol', true],
])('Explore %s the zone of a monster in the state %s', (_way, state, isDirect) => {
  const { world } = scenario(
    `
    @ . . . . . . . . !
     . # # # g # # # .
    . # # # # # # # # .
     . # # # # # # # .
    . . . . . . . . . .`,
    { g: { state } },
  );
  lookFrom(world, 5);
  observe(world);
  lookFrom(world, 0);
  observe(world);
  expect(routeToExplore(known(world)).path.includes(5)).toBe(isDirect);
});

test('Explore keeps to the goal that it was stopped short of, until another command is given', () => {
  const game = scenario('! . @ . . . !');
  const goal = () => routeToExplore(known(game.world)).path.at(-1);
  game.world.floor.intent = 6;
  expect(goal()).toBe(6);
  game.wait();
  expect(goal()).toBe(0);
});

test('Explore does not end with the keeper alive and nothing pointing to it', async () => {
  const world = worldOf(CONTENT, (await releasedRun('faults/n-387')).snapshot());
  for (const monster of world.monsters.all.filter(({ keeper }) => !keeper)) {
    world.monsters.remove(monster);
    world.occupants.delete(monster.cell);
  }
  const run = new Run(world);
  expect(pressUntilRefused(run).reason).toMatch(/under threat|keeps the stairs/);
  expect([...run.queries.view.monsters, ...run.queries.view.ghosts]).toMatchObject([{ keeper: true }]);
});

test('one Explore on a large open map takes a bounded number of steps', () => {
  const terrain = Array.from({ length: 256 }, (_, row) => (row === 0 ? '<>' : '..').padEnd(256, '.'));
  const { cues } = mapRun({ terrain }).send(EXPLORE).value;
  expect([cues[0].path.length, cues.at(-1).text]).toEqual([
    301,
    'You stop: that is far enough for one command.',
  ]);
});
