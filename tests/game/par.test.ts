import { expect, test } from 'vitest';
import { PAR_BONUS } from '../../src/shared/content/economy';
import { resultOf } from '../../src/shared/par';
import { Run } from '../../workers/run';
import { lineThroughRoom } from '../../workers/solver/par';
import { painted } from '../fixtures/painted';

/** One shove sends the foe into the chasm. It sleeps out of earshot, so waiting costs only time. */
const BRINK = '< + . . . m : #\n# # . . . . . + >';
const entered = (options = {}, picture = BRINK) => {
  const game = painted(picture, { m: { kind: 'guard', state: 'asleep' }, ...options });
  return game.click(game.at.m);
};
const clearedAfter = (waits) => {
  const game = entered().wait(waits);
  return game.click(game.at.m, 'shove').view;
};

test('par is one turn more than the solver’s line, and is told as the doors shut', () => {
  const game = entered();
  expect([game.view.status.fight, game.log.at(-1)]).toEqual([{ par: 2, turn: 1 }, 'Par is 2 turns.']);
  expect(Run.restore(game.run.snapshot()).wholeView().status.fight.par).toBe(2);
});

test('making par pays a bonus, beating it pays no more, and after it nothing pays', () => {
  const views = [0, 1, 2].map(clearedAfter);
  expect(views.map(({ card, hero }) => [resultOf(card[0]), hero.shards])).toEqual([
    ['under', 1 + PAR_BONUS],
    ['at', 1 + PAR_BONUS],
    ['over', 0],
  ]);
  expect(views[2].card).toEqual([{ depth: 1, guardian: false, par: 2, turns: 3, hurt: false }]);
});

test('being hurt is written on the card, and does not forfeit par', () => {
  const game = entered({ m: { kind: 'puffball', state: 'asleep' } });
  const { card, hero } = game.click(game.at.m, 'strike').view;
  expect([card[0].hurt, hero.shards]).toEqual([true, PAR_BONUS]);
});

test('a room that the hero dies in is not on the card, even if its last foe dies too', () => {
  const game = entered({ m: { kind: 'puffball', state: 'asleep' } });
  game.run.world.hero.health = 1;
  const { card, status } = game.click(game.at.m, 'strike').view;
  expect([card, status.ending?.result]).toEqual([[], 'died']);
});

test('par is for this hero’s relics, and counts on no consumable', () => {
  const parWith = (hero) => entered({ hero }, '< + . . . m . : #\n# # . . . . . . + >').view.status.fight.par;
  expect([{}, { items: ['gale', 'lower'] }, { relics: ['gauntlets'] }].map(parWith)).toEqual([4, 4, 2]);
});

test('a guardian has no par, and pays no bonus', () => {
  const game = entered({ m: { kind: 'barrowKing', state: 'asleep', health: 1 } });
  expect(game.view.status.fight.par).toBeNull();
  const { card, hero } = game.click(game.at.m).view;
  expect([resultOf(card[0]), hero.shards]).toEqual(['guardian', 0]);
});

test('a room in which no line is found counts as made', () => {
  const game = entered(
    { hero: { kind: 'wrestler' }, m: { kind: 'puffball', state: 'asleep' } },
    '< + . m + >',
  );
  expect(game.view.status.fight.par).toBeNull();
  expect(game.click(game.at.m).view.hero.shards).toBe(PAR_BONUS);
});

test('the search leaves the run as it was, and can start from a hero who is hurt already', () => {
  const game = entered({ m: { kind: 'guard', state: 'hunt' } }).wait(2);
  const hash = game.run.hash();
  const line = lineThroughRoom(game.run.world);
  expect([game.view.hero.health, game.run.hash()]).toEqual([3, hash]);
  for (const command of line.flat()) game.send(command);
  expect([game.view.status.fight, game.view.hero.health]).toEqual([null, 3]);
});
