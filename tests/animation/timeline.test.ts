import { expect, test } from 'vitest';
import { Timeline } from '../../src/animation/timeline';
import { PLAIN_LOOK } from '../../src/shared/content/look';
import { COLUMN_SPACING } from '../../src/shared/grid/position';

const FRAME = 1 / 60;
const figure = (id, cell, more) => ({ id, cell, facing: 1, look: PLAIN_LOOK, role: 'foe', ...more });
const move = (id, path, beat = 0, gait = 'walk') => ({ type: 'move', id, path, gait, beat });

/** One row of cells, so that a figure's column says where it is. */
function stage(figures, heightAt = () => 0) {
  const heard = [];
  const timeline = new Timeline({ grid: { shape: 'hex', columns: 30, rows: 1 }, heightAt }, (cue) =>
    heard.push(cue),
  );
  timeline.show(figures, []);
  const column = (id) => timeline.actorOf(id).pose.x / COLUMN_SPACING;
  const playUntil = (isDone = () => false) => {
    while (timeline.busy && !isDone()) timeline.advance(FRAME);
  };
  return { timeline, heard, column, playUntil };
}

test('cues of one beat play together, and the next beat waits for them all', () => {
  const { timeline, heard, column, playUntil } = stage([figure(1, 0), figure(2, 10), figure(3, 20)]);
  const cues = [move(1, [0, 1]), move(2, [10, 11, 12, 13]), move(3, [20, 21], 1)];
  timeline.show([figure(1, 1), figure(2, 13), figure(3, 21)], cues);
  timeline.advance(0.2);
  expect([column(1) > 0, column(2) > 10, column(3)]).toEqual([true, true, 20]);
  expect(heard).toEqual(cues.slice(0, 2));
  playUntil(() => heard.length === 3);
  expect(column(2)).toBeCloseTo(13);
});

test('a figure that later cues do not name carries on', () => {
  const { timeline, column } = stage([figure(1, 0), figure(2, 10)]);
  timeline.show([figure(1, 4), figure(2, 10)], [move(1, [0, 1, 2, 3, 4])]);
  timeline.advance(0.5);
  const before = column(1);
  timeline.show([figure(1, 4), figure(2, 11)], [move(2, [10, 11])]);
  expect(column(1)).toBe(before);
  timeline.advance(0.25);
  expect(column(1)).toBeCloseTo(before + 1);
});

test('one that dies is pushed and hurt in its last look, breaks, and is then removed', () => {
  const { timeline, heard, column, playUntil } = stage([figure(1, 5, { health: { left: 2, full: 3 } })]);
  timeline.show(
    [],
    [
      move(1, [5, 6], 0, 'pushed'),
      { type: 'hurt', id: 1, cell: 6, amount: 2, beat: 1 },
      { type: 'die', id: 1, cell: 6, beat: 2 },
    ],
  );
  const actor = timeline.actorOf(1);
  expect([column(1), actor.healthAt(timeline.now)]).toEqual([5, 2]);
  playUntil(() => heard.length === 2);
  expect([column(1), actor.healthAt(timeline.now), actor.pose.broken]).toEqual([6, 0, false]);
  playUntil(() => actor.pose.broken);
  expect(actor.pose.broken).toBe(true);
  playUntil();
  expect(timeline.actors).toEqual([]);
});

test('health falls when the blow lands, and a dying figure stays as debris', () => {
  const { timeline, playUntil } = stage([figure(1, 0), figure(2, 2, { health: { left: 1, full: 3 } })]);
  const dying = figure(2, 2, { health: { left: 0, full: 3 }, state: 'dying' });
  timeline.show(
    [figure(1, 1), dying],
    [
      move(1, [0, 1]),
      { type: 'hurt', id: 2, cell: 2, amount: 1, beat: 1 },
      { type: 'die', id: 2, cell: 2, beat: 1 },
    ],
  );
  const actor = timeline.actorOf(2);
  expect([actor.healthAt(timeline.now), actor.pose.broken]).toEqual([1, false]);
  playUntil();
  expect([actor.healthAt(timeline.now), actor.pose.broken]).toEqual([0, true]);
});

test.each([
  ['healed', { was: 'dying', amount: -2, reducedMotion: false }],
  ['hurt with reduced motion', { was: 'asleep', amount: 1, reducedMotion: true }],
])(
  'one that is %s takes its new state when that happens, though it does not move',
  (_, { was, amount, reducedMotion }) => {
    const { timeline, playUntil } = stage([figure(1, 0), figure(2, 2, { state: was })]);
    timeline.reducedMotion = reducedMotion;
    timeline.show(
      [figure(1, 1), figure(2, 2, { state: 'hunt' })],
      [move(1, [0, 1]), { type: 'hurt', id: 2, cell: 2, amount, beat: 1 }],
    );
    const actor = timeline.actorOf(2);
    const posture = () => [actor.pose.broken, actor.pose.eyes];
    expect(posture()).toEqual(was === 'dying' ? [true, 1] : [false, 0.25]);
    playUntil();
    expect(posture()).toEqual([false, 1]);
  },
);

test('one that walks out of sight is removed after its walk, and a new one appears at the start of its own', () => {
  const { timeline, column, playUntil } = stage([figure(1, 0)]);
  timeline.show([figure(2, 12)], [move(1, [0, 1, 2]), move(2, [10, 11, 12], 1)]);
  expect(timeline.actorOf(2).pose.size).toBe(0);
  playUntil(() => timeline.actorOf(2).pose.size > 0);
  expect([column(1), Math.round(column(2))]).toEqual([2, 10]);
  playUntil();
  expect(timeline.actors.map((actor) => actor.figure.id)).toEqual([2]);
});

test('a figure that comes back while it is vanishing is whole again', () => {
  const { timeline } = stage([figure(1, 0), figure(2, 5)]);
  timeline.show([figure(1, 1)], [move(1, [0, 1])]);
  timeline.advance(0.2);
  timeline.show([figure(1, 1), figure(2, 5)], []);
  expect(timeline.actorOf(2).pose.size).toBe(1);
});

test('skipping ends everything where it was going, in silence', () => {
  const { timeline, heard, column } = stage([figure(1, 0), figure(2, 9)]);
  timeline.show([figure(1, 3)], [move(1, [0, 1, 2, 3]), { type: 'die', id: 2, cell: 9, beat: 1 }]);
  timeline.skip();
  expect([timeline.busy, column(1), timeline.actors.length, heard]).toEqual([false, 3, 1, []]);
});

test('a figure stays on ground that changes under it', () => {
  let height = 0;
  const { timeline } = stage([figure(1, 0)], () => height);
  height = 10;
  timeline.groundChanged();
  timeline.advance(FRAME);
  expect(timeline.actorOf(1).pose.y).toBe(10);
});

test.each([
  [false, true],
  [true, false],
])('with reduced motion %s, sparks fly: %s', (reducedMotion, sparksFly) => {
  const { timeline } = stage([figure(1, 0)]);
  timeline.reducedMotion = reducedMotion;
  timeline.show([figure(1, 0)], [{ type: 'hurt', id: 1, cell: 0, amount: 3, beat: 0 }]);
  timeline.advance(0.1);
  const drawn = [];
  timeline.drawEffects({
    shard: () => drawn.push('shard'),
    nudge: () => {},
    caption: (_at, text) => drawn.push(text),
  });
  expect([drawn.includes('-3'), drawn.includes('shard')]).toEqual([true, sparksFly]);
});
