import { describe, expect, test } from 'vitest';
import { setRoad } from '../../src/shared/grid/cells';
import { asleep, EAST, SOUTH_EAST, scenario, WEST, walled, windingUp } from '../fixtures/scenario';

// What players must never suffer, as far as the rules decide it.

const HALL = `@ ${'. '.repeat(30)}`;
const stopsIn = (game) => game.log.filter((line) => line.startsWith('You stop'));

describe('ending turns in an empty room', () => {
  test('one click travels any distance, as one walk', () => {
    const game = scenario(`${HALL} x`).move('x');
    expect([game.hero.cell, game.view.status.turn, game.preview.route.turns.at(-1)]).toEqual([
      game.at.x,
      8,
      8,
    ]);
    expect(game.cues).toMatchObject([{ type: 'move', path: game.preview.route.path }]);
  });

  test('explore takes what lies about, and then the stairs are one command away', () => {
    const game = scenario(`! < . + ${HALL} + > . x`).send({ type: 'explore' });
    expect([game.view.hero.items.length, stopsIn(game)]).toEqual([1, []]);
    expect(game.refusal({ type: 'explore' })).toBe('There is nothing more to explore. Take the stairs down.');
    expect(game.move('x').send({ type: 'stairs' }).hero.cell).toBe(game.at.x - 2);
  });
});

describe('automation that walks into harm, or stops without saying why', () => {
  test('being noticed stops it', () => {
    const game = scenario('@ . . . x . g', { g: { state: 'patrol', facing: WEST } }).move('x');
    expect([game.hero.cell, stopsIn(game)]).toEqual([2, ['You stop, because the Guard notices you.']]);
  });

  test('explore stops at a shrine, and the stairs remind of wares that can be afforded', () => {
    const game = scenario(`< @ + _ > ${'. '.repeat(12)}`, { shards: 99 }).send({ type: 'explore' });
    expect(game.view.status.choices.filter(({ kind }) => kind === 'relic')).toHaveLength(4);
    expect(game.run.preview({ type: 'stairs' }).value.summary).toMatch(
      /You can afford a relic at the shrine/,
    );
  });

  test('it never ends a turn under a mark', () => {
    const game = scenario('a @ . . . . x', { a: windingUp('archer') }).move('x');
    expect([game.hero.health, game.view.status.turn, stopsIn(game)]).toEqual([
      10,
      1,
      ['You stop, because you have too few movement points left.'],
    ]);
    expect(game.refusal({ type: 'explore' })).toMatch(/enemies threaten you/);
  });

  test('a sleeper that is only seen does not stop it', () => {
    const game = scenario(`${HALL} x . . . g`, { g: asleep() }).move('x');
    expect([game.hero.cell, stopsIn(game)]).toEqual([game.at.x, []]);
  });

  test('a long walk to an action stops when a monster comes into sight and marks', () => {
    const game = scenario('@ . . . . . . . g\n# # # # + # # # #\n# # # # m # # # #', {
      g: asleep(),
      m: { state: 'search' },
    });
    game.m.quarry = 4;
    game.refreshed().send({ type: 'act', action: 'strike', target: game.at.g, from: game.at.g - 1 });
    expect([game.hero.cell, game.stateOf('m'), game.g.health]).toEqual([4, 'windUp', 3]);
  });
});

describe('a misclick that costs the run', () => {
  test('steps are undone one move at a time, to the very same state', () => {
    const game = scenario('. x y @ g', { g: windingUp() });
    const hashes = [game.run.hash(), game.move('y').run.hash()];
    game.move('x');
    for (const hash of hashes.reverse()) expect(game.send({ type: 'undo' }).run.hash()).toBe(hash);
    expect(game.refusal({ type: 'undo' })).toMatch(/nothing to undo/);
  });

  test('undo restores the monsters too: whom they had noticed, and where they thought the hero was', () => {
    const game = scenario('m : @ x . . . g', { g: { state: 'patrol' }, m: 'guard' });
    const before = game.run.snapshot();
    expect([game.move('x').stateOf('g'), game.m.quarry]).toEqual(['alert', game.at.x]);
    expect(game.send({ type: 'undo' }).run.snapshot()).toEqual(before);
  });

  test('it goes back neither into the last turn nor past a find', () => {
    expect(scenario('@ x').move('x').wait().view.status.canUndo).toBe(false);
    expect(scenario('@ !').move(1).view.status.canUndo).toBe(false);
  });

  test('a preview says when a command kills, and what a cell would cost', () => {
    const game = scenario('x @ . a', { a: windingUp('archer'), health: 1 });
    expect(game.run.preview({ type: 'wait' }).value).toMatchObject({
      fatal: true,
      summary: 'Wait. You are shot by an Archer and take 1 damage. You die.',
    });
    expect(game.run.aim({ cell: game.at.x }).value).toMatchObject({ fatal: false, exposure: 1 });
  });

  test('a click on a foe strikes from a safe cell if there is one, and says when it only walks', () => {
    const game = scenario('@ . . r\n. . x .', { r: windingUp('ram') });
    expect(game.run.aim({ cell: game.at.r }).value.stop).toBe(game.at.x);
    expect(
      scenario('@ . . . . . . . g', { g: { state: 'patrol' } }).run.aim({ cell: 8 }).value.summary,
    ).toMatch(/^Walk toward the Guard. The Guard notices you/);
    expect(scenario('@ : g').run.aim({ cell: 2 }).reason).toBe('You have not found a way to reach it.');
  });

  test('a foe or a cell that is far off is not said to be down a cliff', () => {
    const game = scenario('@2 . . . . x . g');
    game.g.stranded = false;
    for (const cell of [game.at.g, game.at.x])
      expect(game.refreshed().run.aim({ cell }).reason).toBe('You must leap first to get there.');
  });

  test('a climb that a parapet bars says so, however far the way round is', () => {
    const withGate = (cells, at) => {
      walled('@', 'w')(cells, at);
      setRoad(cells, at.w.at(-1), SOUTH_EAST, true);
    };
    for (const shape of [withGate, walled('@', 'w')]) {
      const game = scenario('@ w w w w w w\nx2 . . . . . .\n. . . g . . .', { shape });
      expect(game.run.aim({ cell: game.at.x, action: 'climb' }).reason).toBe('A parapet is in the way.');
    }
  });

  test('a direction key never takes the long way round, nor leaps', () => {
    const game = scenario('@2 x\n1 .');
    expect(game.run.aim({ cell: game.at.x, step: true }).reason).toBe(
      'That cell is down a cliff. Use Leap to get there.',
    );
    expect(game.run.aim({ cell: game.at.x }).value.route.path).toHaveLength(3);
  });
});

describe('a refused command that changes something', () => {
  test.each([
    [null, /command/],
    ['wait', /command/],
    [{}, /type is missing/],
    [{ type: 'dance' }, /type must be move, act, .* or open/],
    [{ type: 'wait', turns: 3 }, /turns is not part/],
    [{ type: 'move' }, /to is missing/],
    [{ type: 'move', to: 1.5 }, /must be a cell number/],
    [{ type: 'move', to: Number.NaN }, /must be a cell number/],
    [{ type: 'move', to: -1 }, /off the map/],
    [{ type: 'move', to: 1e9 }, /off the map/],
    [{ type: 'move', to: 0 }, /already there/],
    [{ type: 'move', to: 1 }, /An enemy is standing there/],
    [{ type: 'move', to: 2 }, /cannot stand there, because of the wall/],
    [{ type: 'move', to: 3 }, /not found a way there/],
    [{ type: 'act', action: 'constructor', target: 1 }, /not an action/],
    [{ type: 'act', action: 'strike', target: 0 }, /no enemy/],
    [{ type: 'act', action: 'strike', target: 1, from: 2 }, /cannot stand|out of reach/],
    [{ type: 'use', item: 'blink', target: 0 }, /no Blink Stone/],
    [{ type: 'choose', relic: 'anchor' }, /not at a shrine/],
    [{ type: 'descend' }, /not on the stairs/],
    [{ type: 'stairs' }, /not found a way to the stairs/],
  ])('%j', (command, reason) => {
    expect(scenario('@ g # .').refusal(command)).toMatch(reason);
  });

  test('nor does a preview, even one that moves the ground', () => {
    const game = scenario('@3 g3', { g: windingUp('warden'), items: ['lower'] });
    const before = game.run.snapshot();
    expect(game.run.aim({ cell: 0, item: 'lower' }).value.effects).toMatchObject([{ id: 0 }]);
    expect(game.run.snapshot()).toEqual(before);
  });
});

describe('a frozen hunter, or no way on', () => {
  test('a hunter follows the hero round a corner', () => {
    const game = scenario(
      `
      g . . . @ . #
       # # # # # . #
      # # # # # x #`,
    ).move('x');
    expect(game.wait(2).marked).toEqual([game.at.x]);
  });

  test('a hunter takes the long way round a chasm, and wakes a sleeper that blocks it', () => {
    const game = scenario(
      `
      @ : : : : g
       . : : : : .
      . : : : : .
       . . m . . .`,
      { m: asleep() },
    );
    expect(game.wait(5).stateOf('m')).not.toBe('asleep');
    expect(game.marked).toContain(game.hero.cell);
  });

  test('travel climbs out of a pit and leaps down again, when there is no way on foot', () => {
    const game = scenario('@ 4 4 x').move('x');
    expect([game.hero.cell, game.hero.health]).toEqual([game.at.x, 10]);
    expect([game.preview.route.turns, game.view.status.turn]).toEqual([[0, 1, 2, 2], 3]);
  });

  test('a gate stays a way out of a parapet when the ground beyond it sinks', () => {
    const shape = (cells, at) => {
      walled('@')(cells, at);
      setRoad(cells, 0, EAST, true);
    };
    expect(scenario('@3 x', { shape }).move('x').hero.cell).toBe(1);
  });

  test('waiting is legal even when hemmed in', () => {
    expect(scenario('g @ g').wait().view.reach).toEqual([1]);
  });
});

describe('waiting for animation', () => {
  test('monsters move in one beat', () => {
    const game = scenario('g . . . . @ . . . . g').wait();
    expect(game.cues.filter(({ type }) => type !== 'say')).toMatchObject([
      { type: 'move', beat: 0 },
      { type: 'move', beat: 0 },
    ]);
  });
});
