import { expect, test } from 'vitest';
import { staged } from '../../src/animation/staging';
import { RenderScene } from '../../src/render/scene';
import { LEVEL } from '../../src/render/terrain/height-field';
import { copyCells, Fog, fogAt, terrainAt } from '../../src/shared/grid/cells';
import { applyPatch } from '../../src/shared/protocol/view';
import { figuresOf } from '../../src/ui/play-screen/figures';
import { painted } from '../fixtures/painted';
import { scenario, windingUp } from '../fixtures/scenario';
import { SHUT_ROOM } from '../fixtures/shut-room';

const FRAME = 1 / 60;
const stagedCues = ({ cues, view }) => staged(cues, view.cells, view.hero.id);

/** Shows a game in a scene, lets `act` play a command, and returns what `watch` sees in each frame. */
function filmed(game, act, watch, preferences = {}) {
  const scene = new RenderScene();
  scene.setPreferences({ ...scene.preferences, ...preferences });
  scene.showScenery({ cells: game.view.cells, region: 'crypt', lighting: 'torches' });
  scene.showFigures(figuresOf(game.view));
  scene.advance(FRAME, false);
  const before = copyCells(game.view.cells).words;
  act(game);
  scene.cellsChanged([...before.keys()].filter((cell) => before[cell] !== game.view.cells.words[cell]));
  scene.showFigures(figuresOf(game.view), stagedCues(game));
  const frames = [];
  do {
    scene.advance(FRAME, false);
    frames.push(watch(scene));
  } while (scene.moving);
  expect(scene.heights.cells.words).toEqual(game.view.cells.words);
  return frames;
}

const shove = (game) => game.act('shove', 1);

test.each([
  ['fall', '@ g :', 'shove'],
  ['splash', '@ g ~', 'shove'],
  ['hiss', '@ g =', 'shove'],
  ['crunch', '@3 g3 0', 'shove'],
  ['crunch', '@ & g #\n. . . .', 'shove'],
  ['shatter', '@ g .', 'strike'],
])('a %s is told from the cues and the ground of "%s"', (death, picture, action) => {
  const game = scenario(picture, { g: { kind: 'guard', health: 1 } }).act(action, 1);
  expect(stagedCues(game).filter(({ type }) => type === 'die')).toMatchObject([{ death, kills: 1 }]);
});

test('a foe hangs over a chasm before it falls, and leaves nothing behind', () => {
  const game = scenario('@ g :');
  const poses = filmed(game, shove, ({ timeline }) => ({ ...timeline.actorOf(game.g.id)?.pose }));
  const overPit = poses.filter(({ x }) => x > 34);
  expect(overPit.filter(({ y }) => y === 0).length).toBeGreaterThan(5);
  expect(overPit.at(-1).y).toBeLessThan(-20);
  expect(poses.at(-1)).toEqual({});
});

test('a killing blow stops the clock and nudges the picture, unless motion is reduced', () => {
  const [full, reduced] = [false, true].map((reducedMotion) => {
    const game = scenario('@ g .', { g: windingUp('guard', { health: 1 }) });
    const watch = ({ timeline, figures }) => ({ now: timeline.now, nudged: figures.nudged });
    const frames = filmed(game, () => game.act('strike', 1), watch, { reducedMotion });
    return [
      frames.some(({ now }, at) => now === frames[at + 1]?.now),
      frames.some(({ nudged }) => nudged !== 0),
    ];
  });
  expect([full, reduced]).toEqual([
    [true, true],
    [false, false],
  ]);
});

test('lowered ground sinks by degrees, with whoever stands on it, or at once if motion is reduced', () => {
  const [full, reduced] = [false, true].map((reducedMotion) => {
    const game = scenario('@2 2 g2', { items: ['lower'], g: 'warden' });
    const watch = ({ heights, timeline }) => [heights.heightOf(2), timeline.actorOf(game.g.id).pose.y];
    return filmed(game, () => game.use('lower', 2), watch, { reducedMotion });
  });
  const between = (frames) => frames.filter(([height]) => height > 0 && height < 2 * LEVEL);
  expect(between(full).length).toBeGreaterThan(10);
  for (const [height, feet] of between(full)) expect(feet).toBe(height);
  expect([full.at(-1), between(reduced)]).toEqual([[0, 0], []]);
});

test('a boulder is on its first cell, then rolling, and only then on its last', () => {
  const game = scenario('@ & . . . #\n. . . . . .\n. . . . . .');
  const watch = ({ heights, figures }) =>
    [1, 4].find((cell) => terrainAt(heights.cells, cell).loose) ??
    (figures.cubes.count > figures.bodyCubes && 'rolling');
  const seen = filmed(game, shove, watch);
  expect(seen.filter((place, at) => place !== seen[at - 1])).toEqual([1, 'rolling', 4]);
});

test('fog fades from what it was', () => {
  const {
    run,
    view,
    at: { w, x },
  } = painted(SHUT_ROOM);
  const enter = (game) => {
    const { patch, cues } = run.send({ type: 'enter', door: x + 1 }).value;
    Object.assign(game, { view: applyPatch(view, patch), cues });
  };
  const watch = ({ replay, heights }) => [replay.fade, heights.formerFog.get(w), fogAt(heights.cells, w)];
  const frames = filmed({ view }, enter, watch);
  expect(frames[0]).toEqual([expect.closeTo(0.05, 1), Fog.dim, Fog.clear]);
  expect(frames.at(-1)[0]).toBe(1);
});

test('each that a boulder crushes dies as it is hit, and the kills are counted', () => {
  const game = shove(scenario('@ & h h . #\n. . . . . .\n. . . . . .', { h: 'hound' }));
  const [hurts, deaths] = ['hurt', 'die'].map((wanted) =>
    stagedCues(game).filter(({ type }) => type === wanted),
  );
  expect(hurts[0].beat).toBeLessThan(hurts[1].beat);
  expect(deaths).toMatchObject(hurts.map(({ id, beat }, index) => ({ id, beat, kills: index + 1 })));
});
