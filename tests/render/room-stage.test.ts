import { expect, test } from 'vitest';
import { RenderScene } from '../../src/render/scene';
import { PLAIN_LOOK } from '../../src/shared/content/look';
import { isGuardian } from '../../src/shared/content/monsters';
import { isWalkable } from '../../src/shared/grid/cells';
import { NO_CELL } from '../../src/shared/grid/grid';
import { COLUMN_SPACING } from '../../src/shared/grid/position';
import { floorsOfRuns, shutRooms } from '../dungeon/played-floors';
import { PHONES } from '../fixtures/phones';
import { sampleOr } from '../fixtures/sample';
import { settle } from './fixtures';

const ROOMS = floorsOfRuns(13, 'staged')
  .flat()
  .flatMap((floor) => shutRooms(floor).map((room) => ({ floor, room })));

function holdsGuardian(floor, room) {
  return floor.units.some(({ kind, cell }) => isGuardian({ kind }) && room.cells.includes(cell));
}

function staged({ floor, room }, [width, height] = [1280, 720]) {
  const scene = new RenderScene();
  scene.viewpoint.resize(width, height);
  scene.setPreferences({ ...scene.preferences, reducedMotion: true });
  scene.showScenery({ cells: floor.cells, region: 'crypt', lighting: 'torches' });
  scene.showRoom(room.cells);
  standOn(scene, room.cells[0]);
  return scene;
}

function standOn(scene, cell) {
  scene.showFigures([{ id: 0, cell, facing: 0, look: PLAIN_LOOK, role: 'hero' }]);
  scene.viewpoint.keepInView([cell]);
  scene.viewpoint.follow(0);
  settle(scene);
}

test('in generated rooms, no terrain hides the middle of a cell that can be stood on', () => {
  expect(ROOMS.length).toBeGreaterThanOrEqual(200);
  const hidden = ROOMS.filter((_, place) => place % sampleOr(5, 1) === 0).flatMap(({ floor, room }) => {
    const scene = staged({ floor, room });
    scene.showFigures([]);
    const isHidden = (cell) => isWalkable(floor.cells, cell) && scene.pick(scene.locate(cell)) !== cell;
    return room.cells.filter(isHidden).map((cell) => `${room.name} ${cell}`);
  });
  expect(hidden).toEqual([]);
});

test('a room stands alone under a still camera, and then the floor comes back', () => {
  const [{ floor, room }] = ROOMS;
  const scene = staged({ floor, room });
  const places = () => room.cells.map((cell) => scene.locate(cell));
  const before = places();
  const drawn = () => [...floor.cells.words.keys()].filter((cell) => !scene.heights.isVoid(cell));
  expect(drawn()).toEqual(room.cells);
  standOn(scene, room.cells.at(-1));
  expect(places()).toEqual(before);
  scene.showRoom([]);
  settle(scene);
  expect(drawn()).toContain(floor.stairsUp);
});

test('the haze round a room is no cell', () => {
  const scene = staged(ROOMS[0]);
  const [left, middle] = [Math.min(...ROOMS[0].room.cells.map((cell) => scene.locate(cell).x)), 300];
  expect(scene.pick({ x: left - 100, y: middle })).toBe(NO_CELL);
});

test.each(PHONES)(
  'at $width by $height an ordinary room’s cells are 44 pixels wide, however the player had zoomed',
  ({ width, height, clear }) => {
    const ordinary = ROOMS.filter(({ floor, room }) => !holdsGuardian(floor, room));
    expect(ordinary.length).toBeGreaterThanOrEqual(200);
    const small = ordinary.flatMap(({ floor, room }) => {
      const scene = staged({ floor, room }, [width, height]);
      scene.showRoom([]);
      settle(scene);
      scene.viewpoint.zoom(0.3);
      scene.viewpoint.setClearArea({ left: 0, top: 0, right: clear.width, bottom: clear.height });
      scene.showRoom(room.cells);
      standOn(scene, room.cells[0]);
      const xs = room.cells.map((cell) => scene.locate(cell).x);
      expect([Math.min(...xs) > 15, Math.max(...xs) < clear.width - 15]).toEqual([true, true]);
      const size = scene.viewpoint.camera.scale * COLUMN_SPACING;
      return size >= 44 ? [] : `${room.name} ${size.toFixed(1)}`;
    });
    expect(small).toEqual([]);
  },
);

test.each([true, false])(
  'the place where the hero died is framed, with no figure to follow (in a room: %s)',
  (isShut) => {
    const [{ floor, room }] = ROOMS;
    const scene = new RenderScene();
    scene.viewpoint.resize(1280, 720);
    scene.showScenery({ cells: floor.cells, region: 'crypt', lighting: 'torches' });
    scene.viewpoint.centre(floor.stairsUp);
    scene.showRoom(isShut ? room.cells : []);
    scene.viewpoint.keepInView(room.cells);
    scene.viewpoint.follow(0);
    settle(scene);
    const isOffScreen = ({ x, y }) => x < 0 || y < 0 || x > 1280 || y > 720;
    expect(room.cells.map((cell) => scene.locate(cell)).filter(isOffScreen)).toEqual([]);
  },
);
