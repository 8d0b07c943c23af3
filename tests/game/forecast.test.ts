import { expect, test } from 'vitest';
import { painted } from '../fixtures/painted';
import { asleep, scenario, windingUp } from '../fixtures/scenario';

const WAIT = { type: 'wait' };

test('it warns of a dead end, which the preview calls harmless', () => {
  const game = scenario(
    `
    # # # # # # # #
     # @ a . . . g #
    # # # # # # # #`,
    { g: 'warden' },
  );
  expect(game.run.preview(WAIT).value.brief).toBe('Wait. You take no damage.');
  expect(game.run.forecast(WAIT).value).toMatchObject({ monsters: [{ cell: game.at.a }], cornered: true });
  expect(game.run.forecast({ type: 'descend' }).reason).toBe('You are not on the stairs down.');
});

test('a preview has one line beside its whole account, and an item shows its area', () => {
  const game = scenario('. @ g : .', { g: windingUp(), items: ['gale'] });
  const shove = game.run.preview({ type: 'act', action: 'shove', target: game.at.g }).value;
  expect(shove.brief).toBe('Shove the Guard. It dies. You earn 1 shard. You take no damage.');
  expect(game.run.preview(WAIT).value.brief).toBe('Wait. You take 2 damage.');
  expect(game.run.preview({ type: 'use', item: 'gale', target: game.hero.cell }).value.area).toEqual([
    0, 1, 2,
  ]);
});

test('a corner is priced by its best answer', () => {
  const game = scenario('# @ . . . . g #', { g: 'warden' });
  const { leastHarm } = game.run.forecast(WAIT).value;
  expect([leastHarm, game.wait(2).hero.health]).toEqual([2, 8]);
});

test('the one line names a victim that is not the target, and counts whoever would wake', () => {
  const game = scenario('. @ g h m', { g: windingUp(), h: asleep('hound'), m: asleep() });
  const { brief, woken } = game.run.preview({ type: 'act', action: 'shove', target: game.at.g }).value;
  expect([brief, woken]).toEqual([
    'Shove the Guard. It takes 1 damage. You wake 2 enemies. You take 2 damage.',
    [game.at.h, game.at.m],
  ]);

  const crossfire = scenario('a . h @ g', { a: windingUp('archer'), h: 'hound', g: 'warden' });
  const strike = crossfire.run.preview({ type: 'act', action: 'strike', target: crossfire.at.g });
  expect(strike.value.brief).toMatch(/^Strike the Warden\. The Hound dies/);
});

test('a sleeper that would hear the hero at the end of the turn counts as woken', () => {
  const game = scenario('@ . . . . . g', { g: asleep(), items: ['blink'] });
  const wokenAt = (target) => game.run.preview({ type: 'use', item: 'blink', target }).value.woken;
  expect([wokenAt(3), wokenAt(4)]).toEqual([[], [game.at.g]]);
});

test('a door within reach is a way out of a corner', () => {
  const corneredIn = (picture) =>
    painted(picture, { m: { kind: 'warden', state: 'hunt' } }).run.forecast(WAIT).value.cornered;
  expect(['> m . . < # . g', '> m . . < + . g'].map(corneredIn)).toEqual([true, false]);
});
