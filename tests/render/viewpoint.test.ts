import { expect, test } from 'vitest';
import { project } from '../../src/render/camera';
import { PLAIN_LOOK } from '../../src/shared/content/look';
import { LAYERS, writeLayer } from '../../src/shared/grid/cells';
import { NO_CELL } from '../../src/shared/grid/grid';
import { DIRECTIONS, neighbour } from '../../src/shared/grid/hex';
import { centreX, centreZ } from '../../src/shared/grid/position';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { levelGround, roughGround, sceneOf, settle } from './fixtures';

const MIDDLE = 20 * 40 + 20;

function centred(cells = levelGround(40, 40)) {
  const scene = sceneOf(cells);
  scene.viewpoint.centre(MIDDLE);
  settle(scene);
  return scene;
}

const isOnScreen = ({ x, y }) => x > 0 && x < 800 && y > 0 && y < 600;
const near = ({ x, y }) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });

test('zooming keeps the ground under the pointer, and dragging carries it along', () => {
  const scene = centred();
  const cell = MIDDLE - 83;
  const at = scene.locate(cell);
  scene.viewpoint.zoom(1.7, at);
  expect(scene.locate(cell)).toEqual(near(at));
  scene.viewpoint.drag(at, { x: 700, y: 500 });
  expect(scene.locate(cell)).toEqual(near({ x: 700, y: 500 }));
});

test('after any turn, direction 0 + turns is up and to the right', () => {
  const scene = centred();
  for (const _ of DIRECTIONS) {
    scene.viewpoint.turn(-1);
    settle(scene);
    const { x, y } = scene.locate(neighbour(scene.cells, MIDDLE, scene.viewpoint.turns));
    expect([x > 410, y < 290]).toEqual([true, true]);
  }
});

test.each([
  [12, 12],
  [80, 20],
  [1024, 1024],
])('a fit shows the whole of %i by %i, and little else', (columns, rows) => {
  const scene = sceneOf(levelGround(columns, rows));
  scene.viewpoint.fit();
  const corners = [0, columns - 1, columns * (rows - 1), columns * rows - 1].map((cell) =>
    scene.locate(cell),
  );
  expect(corners.every(isOnScreen)).toBe(true);
  expect(corners[3].x - corners[2].x).toBeGreaterThan(550);
});

test('a fit that came before the size was known is made again', () => {
  const scene = sceneOf(levelGround(40, 40));
  scene.viewpoint.fit();
  scene.viewpoint.resize(300, 600);
  expect(scene.locate(40 * 40 - 1).x).toBeLessThan(300);
});

test('revealing moves the camera only for a cell that is out of view, even while following', () => {
  const scene = centred();
  scene.showFigures([{ id: 1, cell: MIDDLE, facing: 0, look: PLAIN_LOOK, role: 'hero' }]);
  scene.viewpoint.follow(1);
  scene.viewpoint.reveal(MIDDLE + 2);
  settle(scene);
  expect(scene.locate(MIDDLE)).toEqual(near({ x: 400, y: 300 }));
  scene.viewpoint.reveal(39);
  settle(scene);
  expect(isOnScreen(scene.locate(39))).toBe(true);
});

test('the camera follows a figure, until it is dragged', () => {
  const scene = centred();
  const standOn = (cell) => {
    scene.showFigures([{ id: 7, cell, facing: 0, look: PLAIN_LOOK, role: 'hero' }]);
    settle(scene);
    return scene.locate(cell);
  };
  scene.viewpoint.follow(7);
  expect(Math.abs(standOn(MIDDLE + 15).x - 400)).toBeLessThan(80);
  scene.viewpoint.drag({ x: 0, y: 0 }, { x: 1, y: 0 });
  expect(isOnScreen(standOn(MIDDLE - 15))).toBe(false);
});

test('following the hero, it draws back to keep foes in view, and returns when they are gone', () => {
  const scene = centred();
  const usual = scene.viewpoint.camera.scale;
  const figure = (id, cell) => ({ id, cell, facing: 0, look: PLAIN_LOOK, role: id === 0 ? 'hero' : 'foe' });
  const fighters = [MIDDLE, MIDDLE + 10 * 40, MIDDLE - 5 * 40, MIDDLE - 9];
  scene.viewpoint.follow(0);
  scene.showFigures(fighters.map((cell, id) => figure(id, cell)));
  scene.viewpoint.keepInView(fighters);
  settle(scene);
  for (const { x, y } of fighters.map((cell) => scene.locate(cell))) {
    expect([Math.abs(x - 400) < 320, Math.abs(y - 300) < 240]).toEqual([true, true]);
  }
  expect(scene.viewpoint.camera.scale).toBeLessThan(usual);
  scene.viewpoint.keepInView([]);
  settle(scene);
  expect(scene.viewpoint.camera.scale).toBeCloseTo(usual, 9);
});

test('from above, every cell is picked where it is located, whatever its height and terrain', () => {
  const scene = sceneOf(roughGround(1, { highest: 3, mixed: true }));
  scene.setPreferences({ ...scene.preferences, topDown: true });
  scene.viewpoint.fit();
  settle(scene);
  const drawn = [...scene.cells.words.keys()].filter((cell) => !scene.heights.isVoid(cell));
  expect(drawn.map((cell) => scene.pick(scene.locate(cell)))).toEqual(drawn);
});

test("a tower's top and face pick the tower, though they cover the cells behind it", () => {
  const cells = levelGround(40, 40);
  writeLayer(cells, MIDDLE, LAYERS.elevation, 9);
  const scene = centred(cells);
  const top = scene.locate(MIDDLE);
  expect([0, 40, 65].map((down) => scene.pick({ x: top.x, y: top.y + down }))).toEqual([
    MIDDLE,
    MIDDLE,
    MIDDLE,
  ]);
  expect(scene.pick(scene.locate(MIDDLE - 80))).toBe(MIDDLE);
});

test("a figure's body counts as its cell, unless it lies in pieces", () => {
  const scene = centred();
  const head = { x: 406, y: 300 - 21 };
  expect(scene.pick(head)).not.toBe(MIDDLE);
  const figure = { id: 1, cell: MIDDLE, facing: 0, look: PLAIN_LOOK, role: 'plain' };
  scene.showFigures([figure]);
  expect(scene.pick(head)).toBe(MIDDLE);
  scene.showFigures([{ ...figure, state: 'dying' }]);
  expect(scene.pick(head)).not.toBe(MIDDLE);
});

test('rock can be pointed at, for the editor, but nothing past the rim', () => {
  const cells = levelGround(5, 5);
  cells.words.fill(Terrain.rock);
  const scene = sceneOf(cells);
  scene.viewpoint.centre(12);
  expect([scene.pick(scene.locate(12)), scene.pick({ x: 5, y: 5 })]).toEqual([12, NO_CELL]);
});

test('square cells are picked where they are located', () => {
  const scene = centred(levelGround(40, 40, 'square'));
  const cells = scene.legibleCells();
  expect(cells.length).toBeGreaterThan(150);
  expect(cells.map((cell) => scene.pick(scene.locate(cell)))).toEqual(cells);
});

test('from afar the terrain grows coarse and then flat, and no cell is legible', () => {
  const scene = centred(levelGround(300, 300));
  const details = [1, 0.22, 0.4].map((factor) => {
    scene.viewpoint.zoom(factor);
    return scene.heights.detail;
  });
  expect(details).toEqual(['fine', 'coarse', 'flat']);
  expect(scene.legibleCells()).toEqual([]);
});

test.each([0, 1, 2, 3, 4, 5])('a target in a hollow is picked on its whole hex, at turn %i', (turn) => {
  const cells = levelGround(15, 15);
  const hollow = 7 * 15 + 7;
  for (const cell of cells.words.keys()) writeLayer(cells, cell, LAYERS.elevation, cell === hollow ? 0 : 3);
  const scene = sceneOf(cells);
  scene.viewpoint.centre(hollow);
  scene.viewpoint.turn(turn);
  settle(scene);
  const points = Array.from({ length: 12 }, (_, hour) => {
    const [across, down] = [Math.sin, Math.cos].map((wave) => 8 * wave((hour * Math.PI) / 6));
    return project(scene.viewpoint.camera, {
      x: centreX(cells, hollow) + across,
      y: 0,
      z: centreZ(cells, hollow) + down,
    });
  });
  const misses = () => points.filter((point) => scene.pick(point) !== hollow).length;
  expect(misses()).toBeGreaterThan(6);
  for (const ink of ['target', 'reach', 'mark']) {
    scene.showOverlay('painted', { areas: [{ cells: [hollow], ink }] });
    expect(misses(), ink).toBe(0);
  }
});

test('after a fight the camera comes to rest, whatever the size of the window', () => {
  const restless = [];
  for (const width of [360, 390, 800, 1024, 1280, 1366, 1440, 1920]) {
    for (let height = 400; height <= 1080; height += 7) {
      const scene = centred();
      scene.viewpoint.resize(width, height);
      scene.showFigures([{ id: 1, cell: MIDDLE, facing: 0, look: PLAIN_LOOK, role: 'hero' }]);
      scene.viewpoint.follow(1);
      for (const fight of [[MIDDLE, MIDDLE + 2], []]) {
        scene.viewpoint.keepInView(fight);
        for (let frame = 0; frame < 20; frame++) scene.advance(0.1, false);
        if (scene.moving) restless.push(`${width}×${height}`);
      }
    }
  }
  expect(restless).toEqual([]);
});
