import { expect, test } from 'vitest';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { mapRun } from '../fixtures/map-run';
import { asleep, planted, scenario } from '../fixtures/scenario';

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

test('Explore does not shuttle between two goals', () => {
  const { stops, reason } = pressUntilRefused(
    mapRun({ terrain: [`!${'.'.repeat(400)}<${'.'.repeat(400)}!>`] }),
  );
  expect(reason).toBe('There is nothing more to explore. Take the stairs down.');
  expect(stops.length).toBeLessThan(7);
});

test('a hunter that cannot get at the hero is no threat', () => {
  const game = scenario(`@ ${'. '.repeat(19)} !\n${': '.repeat(21)}\ng ${'. '.repeat(20)}`).wait(2);
  expect([game.stateOf('g'), game.view.status.threatened]).toEqual(['hunt', false]);
  expect(game.send(EXPLORE).hero.cell).toBe(20);
});

test('what the walk itself changes is no surprise: a patrol that notices the hero is still struck', () => {
  const near = scenario('. @ . . g', { g: { state: 'patrol' } });
  expect(near.send({ type: 'act', action: 'strike', target: 4, from: 3 }).g.health).toBe(2);
});

test('Stairs names a monster that stands on them', () => {
  const game = scenario('@ . . . . g', { g: asleep(), shape: planted(Terrain.stairsDown, 5) });
  expect(game.refusal({ type: 'stairs' })).toBe('The Guard is in the way. Kill it or move it.');
});

test('Explore names a monster that blocks the way on', () => {
  const game = scenario('@ . . . . g . !', { g: asleep() });
  expect(game.refusal(EXPLORE)).toBe('The Guard is in the way. Kill it or move it.');
});

test('one Explore on a large open map takes a bounded number of steps', () => {
  const terrain = Array.from({ length: 256 }, (_, row) => (row === 0 ? '<>' : '..').padEnd(256, '.'));
  const { cues } = mapRun({ terrain }).send(EXPLORE).value;
  expect([cues[0].path.length, cues.at(-1).text]).toEqual([
    301,
    'You stop, because one walk can be at most 300 steps.',
  ]);
});
