import { describe, expect, test } from 'vitest';
import { scenario, WEST, windingUp } from '../fixtures/scenario';

const act = (action, target, from) => ({ type: 'act', action, target, from });

describe('previews', () => {
  test('a shove off a high cliff shows the death at its foot', () => {
    const { run } = scenario('@4 a4 4 x', { a: windingUp('archer'), relics: ['gauntlets'] });
    expect(run.preview(act('shove', 1)).value.effects).toMatchObject([{ to: 3, killed: true }]);
  });

  test('a jump to an island says that there is no way back, and one past a foe does not', () => {
    const summaryOf = (picture) =>
      scenario(picture, { items: ['blink'] }).run.aim({ cell: 3, item: 'blink' }).value.summary;
    expect(summaryOf('@ . : x')).toMatch(/no way back/);
    expect(summaryOf('@ . g x')).not.toMatch(/way back/);
  });

  test('a walk under threat is told as far as it goes', () => {
    expect(scenario('g : @ . . . . . x').run.aim({ cell: 8 }).value.brief).toMatch(/^Walk 4 steps\./);
  });
});

describe('numbers and zones', () => {
  test('a mark says what it deals, after relics', () => {
    const game = scenario('@1 g', { g: windingUp(), relics: ['crest'] });
    expect([game.view.marks[0].damage, game.run.examine(0).lines[1]]).toEqual([
      1,
      'This cell is marked for 1 damage.',
    ]);
    const crossfire = scenario('@ g . a', { a: windingUp('archer'), relics: ['horn'] });
    expect(crossfire.run.examine(1).lines).toContain('This cell is marked for 3 damage.');
    expect(scenario('@ #', { relics: ['knuckle'] }).run.examine(1).lines).toEqual([
      'An enemy that is pushed into it takes 2 damage.',
    ]);
  });

  test('a patroller notices a hero who ends a turn in its zone, and no other', () => {
    for (let gap = 2; gap <= 8; gap++) {
      const game = scenario(`@ ${'. '.repeat(gap - 1)} g`, { g: { state: 'patrol', facing: WEST } });
      const isInZone = game.run.examine(game.at.g).zone.includes(0);
      expect([isInZone, game.wait().stateOf('g') === 'alert']).toEqual([gap <= 4, gap <= 4]);
    }
  });

  test.each(['alert', 'hunt', 'windUp', 'stunned', 'asleep'])(
    'a Lure keeps a Guard that is in state %s off the hero for three turns',
    (state) => {
      const game = scenario('@ g . x .', { g: { state }, items: ['lure'] }).use('lure', 'x');
      expect([game.marked, game.wait().marked, game.wait().marked]).toEqual([[], [], []]);
      expect(game.view.monsters).toMatchObject([
        { state: 'search', statuses: [{ name: 'lured', turns: 1 }] },
      ]);
      expect(game.wait(2).marked).toEqual([0]);
    },
  );
});
