import { describe, expect, test } from 'vitest';
import { setRoad } from '../../src/shared/grid/cells';
import { asleep, EAST, scenario, WEST, walled, windingUp } from '../fixtures/scenario';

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

  test('explore uncovers everything and takes what lies about, and then the stairs are one command away', () => {
    const game = scenario(`! < . + ${HALL} + > . x`).send({ type: 'explore' });
    expect([game.view.hero.items.length, stopsIn(game)]).toEqual([
      1,
      ['You stop: there is nothing more to explore. Take the stairs down.'],
    ]);
    expect(game.refusal({ type: 'explore' })).toBe('There is nothing more to explore. Take the stairs down.');
    expect(game.move('x').send({ type: 'stairs' }).hero.cell).toBe(game.at.x - 2);
  });
});

describe('automation that walks into harm, or stops without saying why', () => {
  test('a monster seen for the first time stops it', () => {
    const game = scenario(`${HALL} g`, { g: asleep() }).send({ type: 'explore' });
    expect([game.at.g - game.hero.cell, stopsIn(game)]).toEqual([8, ['You stop: you see a Guard, asleep.']]);
  });

  test('being noticed stops it', () => {
    const game = scenario('@ . . . x . g', { g: { state: 'patrol', facing: WEST } }).move('x');
    expect([game.hero.cell, stopsIn(game)]).toEqual([1, ['You stop: the Guard notices you.']]);
  });

  test('it goes round a sleeper’s hearing, or else stops short of it until asked again', () => {
    const open = scenario(`@ . . . . g . . . . >\n${'. . . . . . . . . . .\n'.repeat(4)}`, {
      g: asleep(),
    });
    expect([open.send({ type: 'stairs' }).hero.cell, open.stateOf('g')]).toEqual([10, 'asleep']);
    const narrow = scenario('@ . x . . . . . . . >\n: : : : : g : : : : :', {
      g: asleep(),
    }).send({ type: 'stairs' });
    expect([narrow.hero.cell, stopsIn(narrow)]).toEqual([
      narrow.at.x,
      ['You stop: any further, and the Guard may notice you.'],
    ]);
    expect(narrow.send({ type: 'stairs' }).hero.cell).toBeGreaterThan(narrow.at.x);
  });

  test('explore stops at a shrine, and the stairs remind of wares that can be afforded', () => {
    const game = scenario(`< @ + _ > ${'. '.repeat(12)}`, { shards: 99 }).send({ type: 'explore' });
    expect(game.view.status.offer).toHaveLength(3);
    expect(game.run.preview({ type: 'stairs' }).value.summary).toMatch(
      /You can afford a relic at the shrine/,
    );
  });

  test('it never ends a turn under a mark', () => {
    const game = scenario('a @ . . . . x', { a: windingUp('archer') }).move('x');
    expect([game.hero.health, game.view.status.turn, stopsIn(game)]).toEqual([
      10,
      1,
      ['You stop: this turn’s points are spent.'],
    ]);
    expect(game.refusal({ type: 'explore' })).toMatch(/under threat/);
  });

  test('a known monster that flickers in and out of view does not stop it', () => {
    const game = scenario(
      `
      @ . . . . . . . . . x
       : : : O : : O : : : :
      : : : : : : : : : : :
       : : : : : : : : : : :
      : : : : : g : : : : :`,
      { g: asleep() },
    );
    const isSeenFrom = (cell) => game.move(cell).view.monsters.length;
    expect([...Array(10).keys()].map((step) => isSeenFrom(step + 1)).join('')).toMatch(/10+1/);
    expect([game.move('@').hero.cell, stopsIn(game)]).toEqual([game.at['@'], []]);
  });

  test('a long walk to an action stops when a known monster comes back and marks', () => {
    const game = scenario('@ . . . . . . . g\n# # # # + # # # #\n# # # # m # # # #', {
      g: asleep(),
      m: { latecomer: true },
    });
    game.world.monsters.remove(game.m);
    game.m.id = ++game.world.floor.lastId;
    game.world.monsters.add(game.m);
    game.run.send({ type: 'act', action: 'strike', target: game.at.g, from: game.at.g - 1 });
    expect([game.hero.cell, game.stateOf('m'), game.g.health]).toEqual([4, 'windUp', 3]);
  });

  test('an action whose walk shows a new monster is not taken', () => {
    const game = scenario('@ . x g . . . . . m', { m: asleep() });
    game.run.send({ type: 'act', action: 'strike', target: game.at.g, from: game.at.x });
    expect([game.hero.cell, game.g.health, game.run.state.turn]).toEqual([1, 3, 1]);
  });
});

describe('giving away the unseen', () => {
  const shown = (game) => {
    const cells = [...game.view.cells.words.keys()];
    const aims = cells.flatMap((cell) =>
      [undefined, 'shove', 'throw', 'leap'].map((action) => game.run.aim({ cell, action }, true)),
    );
    const examined = cells.map((cell) => game.run.examine(cell, true));
    return [game.run.wholeView(), game.cues, aims, examined, game.run.preview({ type: 'explore' }, true)];
  };

  test('worlds that differ only in what is unseen give equal views, previews, overlays and cues', () => {
    const games = [
      scenario('. . . . + . @ . g . . +  . . .'),
      scenario('m . m : + . @ . g . . + m3 ~ !', { m: { kind: 'hound', state: 'patrol' } }),
    ];
    // The walls keep the noise from those behind them, so the two stay alike.
    for (const command of [
      { type: 'wait' },
      { type: 'act', action: 'shove', target: 7 },
      { type: 'move', to: 5 },
      { type: 'undo' },
    ]) {
      expect(shown(games[0])).toEqual(shown(games[1]));
      for (const game of games) game.send(command);
    }
    expect(shown(games[0])).toEqual(shown(games[1]));
  });

  test('ids follow the order of meeting', () => {
    const game = scenario('m + . @ + g', { g: asleep(), m: asleep() }).move(4);
    expect(game.view.monsters.map(({ id }) => id)).toEqual([1]);
  });

  test('only the part of a walk that is in sight is shown', () => {
    const game = scenario('@ . . + . . g', { g: { latecomer: true } }).wait();
    expect(game.cues.filter(({ type }) => type === 'move')).toMatchObject([{ path: [3, 2] }]);
  });
});

describe('a misclick that costs the run', () => {
  test('steps are undone one move at a time, to the very same state', () => {
    const game = scenario('. x y @ g', { g: windingUp() });
    const hashes = [game.run.hash(), game.move('y').run.hash()];
    game.move('x');
    for (const hash of hashes.reverse()) expect(game.send({ type: 'undo' }).run.hash()).toBe(hash);
    expect(game.refusal({ type: 'undo' })).toMatch(/no step to undo/);
  });

  test('undo goes back no further than a step that revealed a cell', () => {
    const game = scenario('@ + y x').move(1).move('x').send({ type: 'undo' });
    expect([game.hero.cell, game.view.status.canUndo]).toEqual([1, false]);
  });

  test('nor than one that changed a monster, nor into the last turn', () => {
    expect(scenario('@ x . . . . g', { g: { state: 'patrol' } }).move('x').view.status.canUndo).toBe(false);
    expect(scenario('@ x').move('x').wait().view.status.canUndo).toBe(false);
  });

  test('a preview says when a command kills, and what a cell would cost', () => {
    const game = scenario('x @ . a', { a: windingUp('archer'), health: 2 });
    expect(game.run.preview({ type: 'wait' }).value).toMatchObject({
      fatal: true,
      summary: 'Wait. You are shot by an Archer: 2 damage. You die.',
    });
    expect(game.run.aim({ cell: game.at.x }).value).toMatchObject({ fatal: false, exposure: 2 });
  });

  test('a click on a foe strikes from a safe cell if there is one, and says when it only walks', () => {
    const game = scenario('@ . . r\n. . x .', { r: windingUp('ram') });
    expect(game.run.aim({ cell: game.at.r }).value.stop).toBe(game.at.x);
    expect(
      scenario('@ . . . . . . . g', { g: { state: 'patrol' } }).run.aim({ cell: 8 }).value.summary,
    ).toMatch(/^Walk toward the Guard. It notices you/);
    expect(scenario('@ : g').run.aim({ cell: 2 }).reason).toBe('You know of no way to get at it.');
  });

  test('a direction key never takes the long way round, nor leaps', () => {
    const game = scenario('@2 x\n1 .');
    expect(game.run.aim({ cell: game.at.x, step: true }).reason).toBe(
      'That is down a cliff: it takes a leap.',
    );
    expect(game.run.aim({ cell: game.at.x }).value.route.path).toHaveLength(3);
  });
});

describe('a refused command that changes something', () => {
  test.each([
    [null, /command/],
    ['wait', /command/],
    [{}, /type is missing/],
    [{ type: 'dance' }, /type is not a kind of command/],
    [{ type: 'wait', turns: 3 }, /turns is not part/],
    [{ type: 'move' }, /to is missing/],
    [{ type: 'move', to: 1.5 }, /must be a cell number/],
    [{ type: 'move', to: Number.NaN }, /must be a cell number/],
    [{ type: 'move', to: -1 }, /off the map/],
    [{ type: 'move', to: 1e9 }, /off the map/],
    [{ type: 'move', to: 0 }, /there already/],
    [{ type: 'move', to: 1 }, /Someone stands there/],
    [{ type: 'move', to: 2 }, /cannot stand there: wall/],
    [{ type: 'move', to: 3 }, /not seen/],
    [{ type: 'act', action: 'constructor', target: 1 }, /not an action/],
    [{ type: 'act', action: 'strike', target: 0 }, /no foe/],
    [{ type: 'act', action: 'strike', target: 1, from: 2 }, /cannot stand|out of reach/],
    [{ type: 'use', item: 'blink', target: 0 }, /no Blink Stone/],
    [{ type: 'choose', relic: 'anchor' }, /No shrine/],
    [{ type: 'descend' }, /not on the stairs/],
    [{ type: 'stairs' }, /no way to the stairs/],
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
    expect(game.view.monsters).toEqual([]);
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
    expect([game.preview.route.turns, game.view.status.turn]).toEqual([[0, 2, 3, 3], 4]);
  });

  test('a gate stays a way out of a parapet when the ground beyond it sinks', () => {
    const shape = (cells, at) => {
      walled('@')(cells, at);
      setRoad(cells, 0, EAST, true);
    };
    expect(scenario('@3 x', { shape }).move('x').hero.cell).toBe(1);
  });

  test('a latecomer pushes past a monster that cannot reach the hero', () => {
    const game = scenario('@2 g m', { m: { latecomer: true, traits: ['climbs'] } }).wait();
    expect([game.m.cell, game.g.cell, game.marked]).toEqual([1, 2, [0]]);
  });

  test('waiting is legal even when hemmed in', () => {
    expect(scenario('g @ g').wait().view.reach).toEqual([1]);
  });
});

describe('waiting for animation', () => {
  test('monsters move in one beat, and the unseen take none', () => {
    const game = scenario('g . . . . @ . . . . g + . . m', { m: { state: 'patrol' } }).wait();
    expect(game.cues.filter(({ type }) => type !== 'say')).toMatchObject([
      { type: 'move', beat: 0 },
      { type: 'move', beat: 0 },
    ]);
  });
});
