import { expect, test } from 'vitest';
import { UNKNOWN_WORD } from '../../src/shared/grid/cells';
import { applyPatch } from '../../src/shared/protocol/view';
import { Run } from '../../workers/run';
import { mapRun } from '../fixtures/map-run';

const WAIT = { type: 'wait' };
const guard = (column, own) => ({ at: [column, 0], kind: 'guard', health: 1, ...own });
const puzzle = (row, units, turns = 2) => mapRun({ terrain: [row], units, goal: { turns } });

function endingAfter(run, ...commands) {
  for (const command of commands) expect(run.send(command).reason).toBeUndefined();
  expect(Run.restore(run.snapshot()).hash()).toBe(run.hash());
  return run.state.ending;
}

test('all is in view, through walls and at any distance', () => {
  const run = puzzle(`<.#${'.'.repeat(120)}`, [guard(1), guard(122)]);
  const { cells, monsters, status } = applyPatch(null, run.wholeView());
  expect([cells.words.includes(UNKNOWN_WORD), monsters.length, status.turnsLeft]).toEqual([false, 2, 2]);
});

test('it is won by the last kill, and lost by a wound or at the end of the last turn', () => {
  const strike = { type: 'act', action: 'strike', target: 1 };
  expect(endingAfter(puzzle('<.', [guard(1)], 1), strike).result).toBe('won');
  expect(endingAfter(puzzle('<.#.', [guard(1), guard(3)]), strike)).toBeNull();
  expect(endingAfter(puzzle('<.#.', [guard(3)]), WAIT, WAIT)).toMatchObject({
    result: 'lost',
    cause: 'not finished in 2 turns',
  });
  expect(endingAfter(puzzle('<.', [guard(1, { state: 'windUp' })]), WAIT)).toMatchObject({
    result: 'lost',
    cause: 'struck by a Guard',
  });
  expect(endingAfter(puzzle('<.', [guard(1, { kind: 'puffball' })]), strike).result).toBe('lost');
});

test('a monster that cannot mark from where it starts hunts', () => {
  const { monsters } = puzzle('<...', [guard(1, { state: 'windUp' }), guard(3, { state: 'windUp' })]).queries
    .view;
  expect(monsters.map(({ state }) => state)).toEqual(['windUp', 'hunt']);
});

test('no turn rolls over, no stairs lead out, and a cache is empty', () => {
  const run = puzzle('<!>.......#.', [guard(11, { state: 'hunt' })], 9);
  const { items } = run.state;
  endingAfter(run, { type: 'move', to: 2 });
  expect(run.send({ type: 'descend' }).reason).toBe('You cannot leave a puzzle by the stairs.');
  endingAfter(run, { type: 'move', to: 9 });
  expect(run.state).toMatchObject({ turn: 1, items });
  expect(endingAfter(run, ...Array(8).fill(WAIT))).toBeNull();
  expect(run.queries.view.monsters).toHaveLength(1);
});

test('a patrol does not see through a wall', () => {
  const run = puzzle('<.#..', [guard(4, { state: 'patrol', facing: 270 })]);
  endingAfter(run, { type: 'move', to: 1 });
  expect(run.queries.view.monsters[0].state).toBe('patrol');
});
