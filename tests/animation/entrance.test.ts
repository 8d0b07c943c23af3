import { expect, test } from 'vitest';
import { Timeline } from '../../src/animation/timeline';
import { MONSTERS } from '../../src/shared/content/monsters';
import { figuresOf } from '../../src/ui/play-screen/figures';
import { painted } from '../fixtures/painted';
import { SHUT_ROOM } from '../fixtures/shut-room';

const KING = { id: 1, cell: 3, facing: 1, look: MONSTERS.barrowKing.look, role: 'foe' };
const DOORS_SHUT = [{ type: 'say', text: 'The doors shut.', tone: 'warning', beat: 0 }];

function afterTheDoorsShut({ awaitsEntrance = true, reducedMotion = false } = {}) {
  const timeline = new Timeline({ grid: { shape: 'hex', columns: 9, rows: 1 }, heightAt: () => 0 }, () => {});
  timeline.reducedMotion = reducedMotion;
  timeline.show([{ ...KING, awaitsEntrance }], []);
  timeline.show([KING], DOORS_SHUT);
  timeline.advance(1.2);
  return timeline;
}

test('a guardian waits behind its door awake, until the hero goes in', () => {
  const game = painted(SHUT_ROOM, { g: { kind: 'barrowKing', state: 'hunt' } });
  const king = () => figuresOf(game.view).find(({ look }) => look === KING.look);
  game.click(game.at.x);
  expect(king()).toMatchObject({ state: 'hunt', awaitsEntrance: true });
  game.click(game.at.y);
  expect(king().awaitsEntrance).toBeFalsy();
});

test('a guardian leaps as its doors shut, and a skip puts it back on the ground', () => {
  const timeline = afterTheDoorsShut();
  expect(timeline.actorOf(1).pose.y).toBeGreaterThan(10);
  timeline.skip();
  expect([timeline.actorOf(1).pose.y, timeline.busy]).toEqual([0, false]);
});

test.each([{ reducedMotion: true }, { awaitsEntrance: false }])('there is no entrance with %o', (options) => {
  const timeline = afterTheDoorsShut(options);
  expect([timeline.actorOf(1).pose.y, timeline.busy]).toEqual([0, false]);
});
