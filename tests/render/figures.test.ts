import { expect, test } from 'vitest';
import { AT_REST, yawOf } from '../../src/animation/pose';
import { project } from '../../src/render/camera';
import { colourChannels } from '../../src/render/colour';
import { placeCubes } from '../../src/render/figures/body';
import { HERO_NAMES, HEROES } from '../../src/shared/content/heroes';
import { isGuardian } from '../../src/shared/content/monsters';
import { DIRECTIONS } from '../../src/shared/grid/hex';
import { COLUMN_SPACING, HEX_ROW_SPACING } from '../../src/shared/grid/position';
import { levelGround, sceneOf, settle } from './fixtures';
import { LOOKS, PITCH, pointsIn, seen, silhouetteOf } from './silhouettes';

const MIDDLE = 7 * 15 + 7;

test.each([1, 2, 3, 4])(
  'no two black shapes 44 pixels high share four fifths of their area, facing %i',
  (facing) => {
    const shapes = LOOKS.map(([name, look]) => [name, silhouetteOf(look, facing)]);
    const alike = shapes.flatMap(([name, shape], index) =>
      shapes.slice(0, index).flatMap(([other, otherShape]) => {
        const both = [...shape].filter((pixel) => otherShape.has(pixel)).length;
        const overlap = both / (shape.size + otherShape.size - both);
        return overlap < 0.8 ? [] : `${name} ${other} ${overlap.toFixed(2)}`;
      }),
    );
    expect(alike).toEqual([]);
  },
);

test('all but guardians keep within the width of their cell', () => {
  const isWide = (look) =>
    DIRECTIONS.some((facing) => seen(look, facing).some(([x]) => Math.abs(x) > COLUMN_SPACING / 2));
  const wide = LOOKS.filter(([kind, look]) => !isGuardian({ kind }) && isWide(look));
  expect(wide.map(([kind]) => kind)).toEqual([]);
});

test('none but a guardian hides the eyes of a person in the row behind', () => {
  const eyes = {
    ...HEROES.delver.look,
    cubes: HEROES.delver.look.cubes.filter(({ part }) => part === 'eye'),
  };
  const lowest = HEX_ROW_SPACING * Math.sin(PITCH) + Math.min(...seen(eyes, 2).map(([, up]) => up));
  const isTall = (look) => DIRECTIONS.some((facing) => seen(look, facing).some(([, up]) => up > lowest));
  const tall = LOOKS.filter(([kind, look]) => !isGuardian({ kind }) && isTall(look));
  expect(tall.map(([kind]) => kind)).toEqual([]);
});

test('only heroes and the plain unit are blue, and no body is red', () => {
  const whose = (isSo) => LOOKS.filter(([, { body }]) => isSo(...colourChannels(body))).map(([name]) => name);
  expect(whose((red, green, blue) => blue > green && green > red)).toEqual([...HERO_NAMES, 'plain']);
  expect(whose((red, green, blue) => red > 1.8 * Math.max(green, blue))).toEqual([]);
});

test.each(DIRECTIONS)(
  'from side %i, a figure at rest looks at the viewer and glances its own way',
  (side) => {
    const viewYaw = (side * Math.PI) / 3;
    for (const yaw of DIRECTIONS.map(yawOf)) {
      placeCubes(LOOKS[0][1], { ...AT_REST, yaw }, viewYaw, (box) => {
        const right = box[8] * Math.cos(viewYaw) + box[10] * Math.sin(viewYaw);
        const near = box[10] * Math.cos(viewYaw) - box[8] * Math.sin(viewYaw);
        expect(near).toBeGreaterThan(0);
        expect(Math.sign(right)).toBe(Math.sign(Math.sin(yaw - viewYaw)));
      });
    }
  },
);

test.each(LOOKS)('every part of the %s points at its cell, whatever is painted behind it', (_name, look) => {
  const cells = levelGround(15, 15);
  const scene = sceneOf(cells);
  scene.viewpoint.centre(MIDDLE + 2);
  scene.viewpoint.turn(1);
  scene.showFigures([{ id: 1, cell: MIDDLE, facing: 0, look, role: 'hero', stance: 'swing' }]);
  scene.showOverlay('targets', { areas: [{ cells: [...cells.words.keys()], ink: 'target' }] });
  settle(scene);
  const { camera } = scene.viewpoint;
  const points = pointsIn(look, scene.timeline.actorOf(1).pose, camera.yaw, 3).map(([x, y, z]) =>
    project(camera, { x, y, z }),
  );
  expect(new Set(points.map((point) => scene.pick(point)))).toEqual(new Set([MIDDLE]));
  const top = points.reduce((best, point) => (point.y < best.y ? point : best));
  expect(scene.pick({ x: top.x, y: top.y - 2 })).not.toBe(MIDDLE);
});
