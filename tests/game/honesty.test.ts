import { describe, expect, test } from 'vitest';
import { Fog, fogAt } from '../../src/shared/grid/cells';
import { changeMaxHealth } from '../../workers/game/state/unit';
import { Run } from '../../workers/run';
import { mapRun, said } from '../fixtures/map-run';
import { releasedRun } from '../fixtures/release';
import { asleep, scenario, WEST, windingUp } from '../fixtures/scenario';

const act = (action, target, from) => ({ type: 'act', action, target, from });

describe('what is known', () => {
  test('only walls and doors hide ground, but rises, pillars and growth hide monsters', () => {
    for (const cover of ['5', 'O', '*']) {
      const game = scenario(`@ . ${cover} g + x`, { g: asleep() });
      expect([game.at.g, game.at.x].map((cell) => fogAt(game.view.cells, cell))).toEqual([
        Fog.dim,
        Fog.unknown,
      ]);
      expect([game.view.monsters, game.view.ghosts]).toEqual([[], []]);
    }
  });

  test('a sleeper that goes out of sight is remembered as asleep, until its cell is seen empty', () => {
    const game = scenario('x + @ . . . g', { g: asleep() }).move('x').wait();
    expect([game.view.monsters, game.view.ghosts]).toMatchObject([[], [{ cell: 6, state: 'asleep' }]]);
    expect(game.run.examine(6)).toMatchObject({ title: 'Guard, out of sight', zone: [3, 4, 5, 6] });
    game.world.occupants.delete(6);
    game.g.cell = game.world.ground.cells.words.length - 1;
    game.world.occupants.set(game.g.cell, game.g);
    expect(game.move('@').view.ghosts).toEqual([]);
    expect(game.log.at(-1)).toBe('You stop: the Guard is no longer asleep.');
  });

  test('a monster that walks out of sight leaves a ghost where it vanished', () => {
    const game = scenario('@ . . . g + . . .', { g: { state: 'flee' } });
    game.g.flight = { to: 8, rings: false };
    expect(game.wait().view.ghosts).toMatchObject([{ cell: 6, kind: 'guard' }]);
  });
});

describe('previews', () => {
  test('a push at a cell that could hide a monster is not called safe', async () => {
    const run = await releasedRun('faults/f-41');
    const { certain, summary, unseen } = run.preview(act('kick', 709)).value;
    expect([certain, unseen.length]).toEqual([false, 1]);
    expect(summary).toBe(
      'Kick the Guard. Something unseen could change this. You could take 2. If nothing does, this follows. It is moved 1 cell.',
    );
  });

  test('the ground behind a foe is not taken for stone', async () => {
    const run = await releasedRun('faults/f-1347');
    const shove = act('shove', 1044, 997);
    expect(run.preview(shove).value.effects.at(-1)).toMatchObject({ from: 1044, damage: 0, killed: false });
    expect(said(run, shove)).toContain('The Hound is moved 1 cell.');
  });

  test('a shove off a high cliff is certain, since its foot is at close range', () => {
    expect(scenario('@4 g4 x', { g: windingUp() }).run.preview(act('shove', 1)).value).toMatchObject({
      certain: true,
      effects: [{ to: 2, killed: true }],
    });
  });

  test('a drop that could hide a monster promises no death, and asks first if the worst case kills', () => {
    const previewAt = (health) =>
      scenario('@4 a4 4 x', { a: windingUp('archer'), relics: ['gauntlets'], health }).run.preview(
        act('shove', 1),
      ).value;
    expect(previewAt(10)).toMatchObject({
      certain: false,
      fatal: false,
      unseen: [3],
      effects: [{ to: 3, killed: false }],
    });
    expect(previewAt(10).summary).not.toMatch(/dies|no damage/);
    expect(previewAt(2)).toMatchObject({
      fatal: true,
      summary: expect.stringContaining('It could kill you.'),
    });
  });

  test('an action is not taken if the walk to it brings a monster back into view', () => {
    const units = [0, 2].map((column) => ({ at: [column, 0], kind: 'puffball' }));
    const run = mapRun({ terrain: ['...<', '>...'], elevation: ['0033', '3434'], units });
    run.send(act('shove', 2, 6));
    const before = run.queries.view.hero.health;
    const { effects, certain } = run.preview(act('leap', 0, 4)).value;
    const promised = certain ? (effects.find(({ id }) => id === 0)?.damage ?? 0) : 0;
    expect(said(run, act('leap', 0, 4))).toContain('You stop: it would not go as it was shown.');
    expect([promised, run.queries.view.hero.health]).toEqual([0, before]);
  });

  test('a jump to an island says that there is no way back', () => {
    const { run } = scenario('@ . : x', { items: ['blink'] });
    expect(run.aim({ cell: 3, item: 'blink' }).value.summary).toMatch(/no way back/);
    expect(run.aim({ cell: 1, item: 'blink' }).value.summary).not.toMatch(/no way back/);
  });
});

describe('numbers and zones', () => {
  test('a mark says what it deals, after relics', () => {
    const game = scenario('@1 g', { g: windingUp(), relics: ['crest'] });
    expect([game.view.marks[0].damage, game.run.examine(0).lines[1]]).toEqual([1, 'Marked for 1 damage.']);
    expect(game.run.examine(1).lines.join(' ')).toContain('Damage 1,');
    const crossfire = scenario('@ g . a', { a: windingUp('archer'), relics: ['horn'] });
    expect(crossfire.run.examine(1).lines).toContain('Marked for 4 damage.');
    expect(scenario('@ #', { relics: ['knuckle'] }).run.examine(1).lines).toEqual([
      'A foe pushed against it takes 2.',
    ]);
  });

  test('with Felt Soles a sleeper has no zone, and Stairs walks by', () => {
    const game = scenario('@ . . . . . . . . . >\n: : : : : g : : : : :', {
      g: asleep(),
      relics: ['feltSoles'],
    });
    expect(game.run.examine(game.at.g).zone).toEqual([]);
    expect([game.send({ type: 'stairs' }).hero.cell, game.stateOf('g')]).toEqual([10, 'asleep']);
  });

  test('a patroller notices a hero who ends a turn in its zone, and no other', () => {
    for (let gap = 2; gap <= 8; gap++) {
      const game = scenario(`@ ${'. '.repeat(gap - 1)} g`, { g: { state: 'patrol', facing: WEST } });
      const isInZone = game.run.examine(game.at.g).zone.includes(0);
      expect([isInZone, game.wait().stateOf('g') === 'alert']).toEqual([gap <= 5, gap <= 5]);
    }
  });

  test.each(['alert', 'hunt', 'windUp', 'stunned', 'asleep'])(
    'a Lure keeps a Guard that is in state %s off the hero for three turns',
    (state) => {
      const game = scenario('@ g . x .', { g: { state }, items: ['lure'] }).use('lure', 'x');
      expect([game.marked, game.wait().marked, game.wait().marked]).toEqual([[], [], []]);
      expect(game.wait(2).marked).toEqual([0]);
    },
  );
});

test('a monster out of sight keeps the full health that it was seen with', () => {
  const game = scenario('@ . # g');
  changeMaxHealth(game.g, 2);
  game.g.lastSeen = { turn: 0, cell: 3, facing: 4, health: 4, state: 'hunt' };
  expect(new Run(game.world).queries.view.ghosts).toMatchObject([{ health: 4, maxHealth: 5 }]);
});
