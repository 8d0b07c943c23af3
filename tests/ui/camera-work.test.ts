import { expect, test, vi } from 'vitest';
import { directCamera } from '../../src/ui/play/camera-work';
import { scenario } from '../fixtures/scenario';

test('the view holds every mark, but for the ground’s own in a room that is out of sight', () => {
  const { view, at } = scenario('@ . . . . . x . # y z', { explored: true });
  const marks = [
    { maker: null, ground: 'shoal', cells: [at.x, at.y], damage: 3 },
    { maker: null, cells: [at.z], damage: 1 },
  ];
  const viewpoint = { centre: vi.fn(), keepInView: vi.fn(), follow: vi.fn() };
  directCamera(viewpoint, null, { ...view, marks }, false);
  const [kept] = viewpoint.keepInView.mock.lastCall;
  expect([at.x, at.y, at.z].map((cell) => kept.includes(cell))).toEqual([true, false, true]);
});
