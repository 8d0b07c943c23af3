import { expect, test } from 'vitest';
import { RenderScene } from '../../src/render/scene';
import { PLAIN_LOOK } from '../../src/shared/content/look';
import { isWalkable } from '../../src/shared/grid/cells';
import { COLUMN_SPACING } from '../../src/shared/grid/position';
import { floorsOfRuns, shutRooms } from '../dungeon/played-floors';
import { settle } from './fixtures';

const ROOMS = floorsOfRuns(11, 'staged')
  .flat()
  .flatMap((floor) => shutRooms(floor).map((room) => ({ floor, room })));

function staged({ floor, room }, [width, height] = [1280, 720]) {
  const scene = new RenderScene();
  scene.rig.resize(width, height);
  scene.setPreferences({ ...scene.preferences, reducedMotion: true });
  scene.showScenery({ cells: floor.cells, region: 'crypt', lighting: 'torches' });
  scene.showRoom(room.cells);
  standOn(scene, room.cells[0]);
  return scene;
}

function standOn(scene, cell) {
  scene.showFigures([{ id: 0, cell, facing: 0, look: PLAIN_LOOK, role: 'hero' }]);
  scene.rig.keepInView([cell]);
  scene.rig.follow(0);
  settle(scene);
}

test('in 200 generated rooms, no terrain hides the middle of a cell that can be stood on', () => {
  expect(ROOMS.length).toBeGreaterThanOrEqual(200);
  const hidden = ROOMS.flatMap(({ floor, room }) => {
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

test('a room fills the clear area, however the player had zoomed before it', () => {
  const ordinary = ROOMS.filter(({ room }) => room.cells.length === 37).slice(0, 20);
  for (const { floor, room } of ordinary) {
    const scene = staged({ floor, room }, [390, 844]);
    scene.showRoom([]);
    settle(scene);
    scene.rig.zoom(0.3);
    scene.rig.setClearArea({ left: 0, top: 200, right: 390, bottom: 600 });
    scene.showRoom(room.cells);
    standOn(scene, room.cells[0]);
    const xs = room.cells.map((cell) => scene.locate(cell).x);
    expect(scene.rig.camera.scale * COLUMN_SPACING).toBeGreaterThan(44);
    expect([Math.min(...xs) > 22, Math.max(...xs) < 368]).toEqual([true, true]);
  }
});
