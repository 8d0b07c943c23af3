import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PLAIN_LOOK } from '../../src/shared/content/look';
import { LAYERS, writeLayer } from '../../src/shared/grid/cells';
import { cellsWithin } from '../../src/shared/grid/hex';
import { levelGround, sceneOf, settle } from './fixtures';

const HERO = 20 * 40 + 20;
const CLEAR = { left: 220, top: 60, right: 700, bottom: 380 };

const isInside = ({ x, y }, { left, top, right, bottom }) => x > left && x < right && y > top && y < bottom;

function following(clearArea, cells = levelGround(40, 40)) {
  const scene = sceneOf(cells);
  scene.showFigures([{ id: 0, cell: HERO, facing: 0, look: PLAIN_LOOK, role: 'hero' }]);
  scene.viewpoint.setClearArea(clearArea);
  scene.viewpoint.centre(HERO);
  scene.viewpoint.follow(0);
  settle(scene);
  return scene;
}

function frame(scene, foes, isUrgent) {
  scene.viewpoint.keepInView([HERO, ...foes], isUrgent);
  settle(scene);
  return scene.viewpoint.camera.scale;
}

test('any fight, at any heights and from any side, is framed in any clear area', () => {
  const foe = fc.record({
    cell: fc.constantFrom(...cellsWithin(levelGround(40, 40), HERO, 10)),
    rise: fc.nat(6),
  });
  const margins = fc.array(fc.nat(220), { minLength: 4, maxLength: 4 });
  const isFramed = (foes, [left, top, right, bottom], turns) => {
    const area = { left, top, right: 800 - right, bottom: 600 - bottom };
    const cells = levelGround(40, 40);
    for (const { cell, rise } of foes) writeLayer(cells, cell, LAYERS.elevation, rise);
    const scene = following(area, cells);
    const fight = foes.map(({ cell }) => cell);
    frame(scene, fight);
    scene.viewpoint.turn(turns);
    settle(scene);
    return [HERO, ...fight].every((cell) => isInside(scene.locate(cell), area));
  };
  fc.assert(fc.property(fc.array(foe, { minLength: 1, maxLength: 10 }), margins, fc.nat(5), isFramed));
});

test('a lone hero is in the middle of the clear area', () => {
  const { x, y } = following(CLEAR).locate(HERO);
  expect(Math.hypot(x - 460, y - 220)).toBeLessThan(2);
});

test('a close fight is shown larger, and a step within it does not move the view', () => {
  const scene = following(CLEAR);
  const usual = scene.viewpoint.camera.scale;
  expect(frame(scene, [HERO + 2])).toBeGreaterThan(1.2 * usual);
  const before = scene.locate(HERO);
  frame(scene, [HERO - 1]);
  expect(scene.locate(HERO)).toEqual(before);
});

test('the player’s zoom holds, with the hero in view, until a new foe needs the room', () => {
  const scene = following(CLEAR);
  scene.viewpoint.zoom(2);
  const { scale } = scene.viewpoint.camera;
  expect(frame(scene, [HERO + 9])).toBe(scale);
  expect([HERO, HERO + 9].map((cell) => isInside(scene.locate(cell), CLEAR))).toEqual([true, false]);
  frame(scene, [HERO + 9], true);
  expect(isInside(scene.locate(HERO + 9), CLEAR)).toBe(true);
});

test('the view does not close in or slide as a fight shrinks, but does for the next fight', () => {
  const scene = following(CLEAR);
  const wide = frame(scene, [HERO + 9]);
  const before = scene.locate(HERO);
  expect(frame(scene, [HERO + 1])).toBe(wide);
  expect(scene.locate(HERO)).toEqual(before);
  scene.viewpoint.keepInView([]);
  expect(frame(scene, [HERO + 1])).toBeGreaterThan(wide);
});
