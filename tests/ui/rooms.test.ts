import { describe, expect, test, vi } from 'vitest';
import { character } from '../../src/ui/parts/text/characters';
import { directCamera } from '../../src/ui/play-screen/camera-work';
import { choicesUnderfoot } from '../../src/ui/play-screen/choices';
import { figuresOf } from '../../src/ui/play-screen/figures';
import { inputOverlays } from '../../src/ui/play-screen/overlays';
import { PlayState } from '../../src/ui/play-screen/play-state';
import { doorsOnOffer, foesAtHand, foesBehindDoor } from '../../src/ui/play-screen/surroundings';
import { painted } from '../fixtures/painted';
import { asleep, scenario } from '../fixtures/scenario';
import { SHUT_ROOM } from '../fixtures/shut-room';

/** The cells that the camera is asked to keep in view. */
function framed(view) {
  const viewpoint = { centre: vi.fn(), keepInView: vi.fn(), follow: vi.fn() };
  directCamera(viewpoint, null, view, false);
  return viewpoint.keepInView.mock.lastCall[0];
}

describe('a waiting room', () => {
  test('has its foes drawn, but they are not at hand and do not steer the camera', () => {
    const { view, at } = painted(SHUT_ROOM);
    expect(figuresOf(view).map(({ cell }) => cell)).toContain(at.g);
    expect([foesAtHand(view), foesBehindDoor(view), framed(view)]).toEqual([[], [], []]);
  });

  test('is framed whole from its door, where entering is on offer without a dialog', () => {
    const game = painted(SHUT_ROOM);
    const { view, at } = game.click(game.at.x);
    expect(framed(view)).toEqual(expect.arrayContaining([at.x, at.y, at.g, at.w]));
    expect([doorsOnOffer(view), choicesUnderfoot(view), foesAtHand(view)]).toEqual([[at.x + 1], [], []]);
    expect(foesBehindDoor(view)).toMatchObject([{ cell: at.g }]);
  });

  test('takes two taps to enter, or one click', () => {
    const { view, at } = painted(SHUT_ROOM);
    for (const cell of [at.x + 1, at.y, at.g]) {
      const state = new PlayState();
      const commits = [1, 2].map(() => state.tap({ cell, by: 'touch' }, view));
      expect([...commits, new PlayState().tap({ cell, by: 'mouse' }, view)]).toEqual([false, true, true]);
    }
  });

  test('is previewed with its door ringed, and the hero on the cell where the fight would start', () => {
    const { view, run, at } = painted(SHUT_ROOM);
    const aim = { cell: at.w };
    const { preview } = inputOverlays(view, { aim, preview: run.aim(aim) });
    expect(preview).toMatchObject({ arrows: [{ from: at.x, to: at.y }], ghosts: [{ cell: at.y }] });
    expect(preview.outlines).toContainEqual({ cells: [at.x + 1], ink: 'target' });
  });

  test('has a door that differs from an open one in its character and its style', () => {
    const { view, at } = painted(SHUT_ROOM);
    const shut = character(view, at.x + 1).props;
    const open = character(scenario('@ + .').view, 1).props;
    expect([shut.children[0], shut.class, open.children[0], open.class]).toEqual([
      '{',
      'barred',
      '+',
      'fixture ground',
    ]);
  });
});

test('a fight is framed as its whole room, and nothing outside it', () => {
  const game = painted(SHUT_ROOM);
  const { view, at } = game.click(game.at.g);
  expect([at.y, at.g, at.w, at.x].map((cell) => framed(view).includes(cell))).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

test('in a hall, a distant monster is at hand only while it is after the hero', () => {
  const hall = '@ . . . n . . . g f';
  const { view, at } = scenario(hall, { n: asleep(), f: asleep() });
  expect(foesAtHand(view).map(({ cell }) => cell)).toEqual([at.n, at.g]);
  expect([at.n, at.g, at.f].map((cell) => framed(view).includes(cell))).toEqual([true, true, false]);
});

test('the view holds every mark, but for the ground’s own that are out of reach', () => {
  const { view, at } = scenario('@ . . . x . . . # y z');
  const marks = [
    { maker: null, ground: 'shoal', cells: [at.x, at.y], damage: 3 },
    { maker: null, cells: [at.z], damage: 1 },
  ];
  expect([at.x, at.y, at.z].map((cell) => framed({ ...view, marks }).includes(cell))).toEqual([
    true,
    false,
    true,
  ]);
});
