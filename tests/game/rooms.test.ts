import { describe, expect, test } from 'vitest';
import { Fog, fogAt, isKnown, LAYERS, terrainAt, writeLayer } from '../../src/shared/grid/cells';
import { foesOf } from '../../src/shared/protocol/view';
import { Run } from '../../workers/run';
import { painted } from '../fixtures/painted';

const ROOM = `
  # # # # # # # # # # # # #
   # . . # . . . . # . . . #
  # < x + y . g . + z . > #
   # . . # . . . # # . . . #
  # # # # # # # # # # # # #`;
const doorsOf = (game) => [game.at.x + 1, game.at.z - 1].map((cell) => terrainAt(game.view.cells, cell).name);
const FRAIL = { g: { kind: 'guard', state: 'hunt', health: 1 } };

describe('a shut room', () => {
  test('shows whole from its door, and hides what lies beyond it', () => {
    const { view, at } = painted(ROOM);
    expect(view.monsters).toMatchObject([{ cell: at.g, frozen: true }]);
    expect([at.x, at.y, at.g, at.z].map((cell) => fogAt(view.cells, cell))).toEqual([
      Fog.clear,
      Fog.dim,
      Fog.dim,
      Fog.unknown,
    ]);
  });

  test('is frozen until it is entered, and nothing crosses its door', () => {
    const game = painted(ROOM.replace('y .', 'y ]'), { hero: { items: ['lure', 'blink', 'firepot'] } });
    const { cells, monsters } = game.click(game.at.x).view;
    expect(game.wait(5).view).toMatchObject({ cells, monsters, marks: [], status: { threatened: false } });
    for (const item of ['lure', 'blink', 'firepot'])
      expect(game.run.targets({ item })).not.toContain(game.at.y);
    expect(game.run.send({ type: 'move', to: game.at.y }).reason).toBe('A shut door is in the way.');
  });

  test('is entered by a command of its own, which starts a turn with full points and cannot be undone', () => {
    const game = painted(ROOM);
    expect(game.run.aim({ cell: game.at.g }).value).toMatchObject({
      command: { type: 'enter', door: game.at.x + 1 },
      brief: 'Enter the room. The doors shut.',
    });
    expect(game.click(game.at.g).view).toMatchObject({
      hero: { cell: game.at.y, points: 24 },
      monsters: [{ cell: game.at.g }],
      status: { turn: 2, fight: { turn: 1, par: expect.any(Number) }, threatened: true, canUndo: false },
    });
    expect(Run.restore(game.run.snapshot()).hash()).toBe(game.run.hash());
  });

  test('keeps its doors shut until its foes are dead', () => {
    const game = painted(ROOM, FRAIL);
    game.click(game.at.g).wait();
    expect([doorsOf(game), game.view.status.fight]).toEqual([
      ['shut door', 'shut door'],
      { par: 2, turn: 2 },
    ]);
    for (const type of ['explore', 'descend'])
      expect(game.run.send({ type }).reason).toMatch(/doors are shut/);
    game.click(foesOf(game.view)[0].cell);
    expect([doorsOf(game), game.view.status.fight, isKnown(game.view.cells, game.at.z)]).toEqual([
      ['door', 'door'],
      null,
      true,
    ]);
    expect(game.send({ type: 'descend' }).view.status.ending.result).toBe('won');
  });

  test('is where Explore leads, and it stops at the door', () => {
    const game = painted(ROOM).send({ type: 'explore' });
    expect([game.view.hero.cell, game.log]).toEqual([
      game.at.x,
      ['A room lies behind this door. Enter it when you are ready.'],
    ]);
    expect(game.view.status.choices).toMatchObject([{ kind: 'room', command: { type: 'enter' } }]);
  });

  test('leaves a pursuer outside, frozen, and its mark undone', () => {
    const game = painted(ROOM.replace('# . . #', '# m . #'), {
      ...FRAIL,
      m: { kind: 'archer', state: 'windUp' },
    });
    expect(game.view.marks).toHaveLength(1);
    const archer = () => game.view.monsters.find(({ kind }) => kind === 'archer');
    game.click(game.at.g).wait();
    expect(archer()).toMatchObject({ cell: game.at.m, state: 'search', frozen: true });
    game.click(foesOf(game.view)[0].cell);
    expect([archer().cell, archer().frozen]).toEqual([game.at.m, undefined]);
  });

  test('keeps shut a door that it shares with another room', () => {
    const game = painted('< x + y g + z g + >', FRAIL);
    game.click(game.at.g).click(game.at.g);
    expect(game.view.monsters.filter(({ frozen }) => frozen)).toMatchObject([{ cell: 7 }]);
    expect(game.click(7).view).toMatchObject({ hero: { cell: game.at.z }, status: { fight: { turn: 1 } } });
  });

  test('gives back a spear that was thrown outside', () => {
    const game = painted('m . < + . g + >', { m: { kind: 'guard', state: 'hunt' } });
    game.click(game.at.m, 'throw').click(game.at.g);
    expect(game.view.hero.actions).toContainEqual({ name: 'throw', unavailable: null });
  });

  test('cannot have its doorway blocked', () => {
    const game = painted(ROOM.replace('y . g .', 'y & . .').replace('# . . . # #', '# . . g # #'));
    game.click(game.at.y).click(game.at.y + 1);
    expect(game.log).toContain('The boulder breaks.');
  });
});

test.each([
  ['is not closed', '< . . g + >'],
  ['holds a crowd', `< + ${'g '.repeat(9)} . + >`],
  ['is large', `< + g ${'. '.repeat(81)} + >`],
  ['has a foe that nobody could get at', '< + . + >\n# # : # #\n# # g # #'],
  ['has a monster in its doorway', '< + . g m >', (cells) => writeLayer(cells, 4, LAYERS.feature, 2)],
])('a painted room that %s plays as a hall', (_name, picture, shape) => {
  const { view } = painted(picture, { shape, m: { kind: 'guard' } });
  expect([
    view.monsters.some(({ frozen }) => frozen),
    view.status.stairsOpen,
    foesOf(view).length > 0,
  ]).toEqual([false, true, true]);
});

describe('unexplored ground', () => {
  // From the middle of a passage, a look reaches 126 cells each way.
  const ROAD = `${'. '.repeat(130)} < ${'. '.repeat(126)}`;
  const [START, BEYOND] = [130, 257];

  test('is rock to whatever moves, and what is on it lies still', () => {
    const game = painted(`${ROAD} ^ m . >`, { m: { kind: 'hound', state: 'hunt' } }).wait(3);
    expect([game.view.monsters, game.view.marks, isKnown(game.view.cells, BEYOND)]).toEqual([[], [], false]);
    expect(game.click(START + 2).view).toMatchObject({
      monsters: [{ cell: game.at.m }],
      marks: [{ cells: [BEYOND] }],
    });
  });

  test('makes no difference to any view, preview or answer', () => {
    const shown = (picture) => {
      const { run, view } = painted(picture, { m: { kind: 'hound', state: 'patrol' } });
      const cells = [START + 1, BEYOND - 1, BEYOND, BEYOND + 1];
      return [view, cells.map((cell) => [run.aim({ cell }, true), run.examine(cell, true)])];
    };
    expect(shown(`${ROAD} . . . >`)).toEqual(shown(`${ROAD} m 3 ! >`));
  });

  test('is uncovered only between turns while under threat, so that steps can be taken back', () => {
    const game = painted(`${ROAD.replace('. . . . . .  <', 'g . . . . . <')} . . . >`).click(START + 2);
    expect([isKnown(game.view.cells, BEYOND), game.view.status.canUndo]).toEqual([false, true]);
    expect(isKnown(game.wait().view.cells, BEYOND)).toBe(true);
  });

  test('ends what can be undone, once a step has uncovered it', () => {
    expect(painted(`${ROAD} . >`).click(START + 1).view.status.canUndo).toBe(false);
  });
});

test('an enemy in a shut room hunts on when a pillar hides the hero', () => {
  const map = `
    # # # # # # # # # # # # #
     # . . # . . . . # . . . #
    # < x + y O . g + . . > #
     # . . # . . . # # . . . #
    # # # # # # # # # # # # #`;
  const game = painted(map, { g: { kind: 'ballista', state: 'hunt' } });
  game.send({ type: 'enter', door: game.at.x + 1 }).send({ type: 'wait' });
  expect(game.view.monsters).toMatchObject([{ state: 'hunt' }]);
  expect(game.view.marks).toEqual([]);
});
