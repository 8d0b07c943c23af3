import { expect, test } from 'vitest';
import { LESSON_NAMES, LESSONS } from '../../src/shared/content/lessons';
import { LAYERS, writeLayer } from '../../src/shared/grid/cells';
import { distance } from '../../src/shared/grid/hex';
import { foesOf } from '../../src/shared/protocol/view';
import { levelOfDrawing } from '../../workers/solver/drawn-puzzle';
import { solve } from '../../workers/solver/solve';
import { startPuzzle } from '../../workers/solver/start';
import { plainSearch } from './plain-search';

const neverSaying = (pattern) => (level) => plainSearch(startPuzzle(level), (_, log) => !pattern.test(log));
const neverDoing = (isRule) => (level) =>
  plainSearch(startPuzzle(level), (commands) => !commands.some(isRule));

/** For each lesson, the wins that are left without its rule. */
const WITHOUT = {
  shove: neverSaying(/sent into the chasm/),
  ledge: neverSaying(/dropped 2 levels/),
  height: neverSaying(/from above/),
  sleeper: (level) =>
    plainSearch(startPuzzle({ ...level, units: level.units.map((unit) => ({ ...unit, state: 'hunt' })) })),
  marks(level) {
    const { cell } = startPuzzle(level).queries.view.hero;
    return neverDoing(({ type, from = cell }) => type === 'move' || from !== cell)(level);
  },
  spear: neverDoing(({ action }) => action === 'throw'),
  crossfire: neverSaying(/shot by an Archer/),
  redirect: neverSaying(/is moved 1 cell.*struck by a Guard/),
  leap: neverSaying(/crushed by your leap/),
  charge: neverSaying(/charges.*sent into/),
  momentum(level) {
    for (const cell of level.cells.words.keys()) writeLayer(level.cells, cell, LAYERS.elevation, 2);
    return plainSearch(startPuzzle(level));
  },
  keg: neverSaying(/The keg explodes/),
  boulders: neverSaying(/crushed by a boulder.*boulder rolls to a stop.*crushed by a boulder/),
};

test.each(LESSON_NAMES)('the lesson "%s" takes all its turns, and cannot be won without its rule', (name) => {
  const lesson = LESSONS[name];
  const run = startPuzzle(levelOfDrawing(lesson));
  const { turns, line } = solve(run);
  expect(turns).toBe(lesson.turns);
  for (const command of line) run.send(command);
  expect(run.state.ending.result).toBe('won');
  expect(WITHOUT[name](levelOfDrawing(lesson))).toEqual([]);
  expect(lesson.text).toMatch(/^[^.]+\.$/);
});

test.each(LESSON_NAMES)('the lesson "%s" needs no action that a later one teaches', (name) => {
  const taughtBy = { throw: 'spear', leap: 'leap' };
  const isUntaught = ({ action }) =>
    action === 'climb' || LESSON_NAMES.indexOf(taughtBy[action]) > LESSON_NAMES.indexOf(name);
  expect(neverDoing(isUntaught)(levelOfDrawing(LESSONS[name]))).not.toEqual([]);
});

test.each(LESSON_NAMES)('the lesson "%s" is lost by going for the nearest foe and striking it', (name) => {
  const run = startPuzzle(levelOfDrawing(LESSONS[name]));
  while (!run.state.ending) {
    const { view, cells } = run.queries;
    const gapTo = ({ cell }) => distance(cells, view.hero.cell, cell);
    const [nearest] = foesOf(view).sort((first, second) => gapTo(first) - gapTo(second));
    const strike = run.queries.openings(['strike']).find(({ target }) => target === nearest.cell);
    run.send(strike ?? { type: 'wait' });
  }
  expect(run.state.ending.result).toBe('lost');
});

test('the sleeper’s lesson is lost by taking the nearer kill first', () => {
  const run = startPuzzle(levelOfDrawing(LESSONS.sleeper));
  const sleeper = run.queries.view.monsters.find(({ state }) => state === 'asleep');
  run.send({ type: 'act', action: 'shove', target: sleeper.cell });
  expect([run.queries.view.status.kills, solve(run).solved]).toEqual([1, false]);
});
