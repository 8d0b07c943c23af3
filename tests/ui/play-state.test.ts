import { describe, expect, test } from 'vitest';
import { HEROES } from '../../src/shared/content/heroes';
import { NO_CELL } from '../../src/shared/grid/grid';
import { inputOverlays, viewOverlays } from '../../src/ui/play-screen/overlays';
import {
  AT_REST,
  aimAt,
  enter,
  examine,
  hover,
  IDLE,
  refuse,
  showTargets,
  tap,
} from '../../src/ui/play-screen/play-state';
import { asleep, scenario, windingUp } from '../fixtures/scenario';

const [HERO, FOE, GROUND] = [0, 1, 2];
const fight = scenario('@ g . .', { g: windingUp() });
const calm = scenario('@ . . .').view;
const { view } = fight;

const mouse = (cell, shift = false) => ({ cell, shift, by: 'mouse' });
const finger = (cell) => ({ cell, shift: false, by: 'touch' });
const SHOVING = { kind: 'aiming', tool: { action: 'shove' }, targets: [FOE] };
const aiming = enter(AT_REST, SHOVING);
const examining = enter(AT_REST, { kind: 'examining' });
const answer = { preview: fight.run.aim({ cell: FOE }), examination: fight.run.examine(FOE) };

describe('transitions', () => {
  test('a hover asks what the stage calls for, and keeps the last answer meanwhile', () => {
    const hovered = [{ ...AT_REST, answer }, aiming, examining].map((state) =>
      hover(state, mouse(FOE), view),
    );
    expect(hovered.map(({ question }) => question)).toEqual([
      { aim: { cell: FOE } },
      { aim: { cell: FOE, action: 'shove' } },
      { examine: FOE },
    ]);
    expect(hovered[0].answer).toBe(answer);
  });

  test('leaving the map, the end of the run and a change of stage each drop the question and the answer', () => {
    const busy = { ...hover(aiming, mouse(FOE), view), answer };
    const ended = { ...view, status: { ...view.status, ending: {} } };
    const after = [hover(busy, mouse(NO_CELL), view), hover(busy, mouse(FOE), ended), enter(busy, IDLE)];
    expect(after.map((state) => [state.stage, state.question, state.answer])).toEqual([
      [SHOVING, null, {}],
      [SHOVING, null, {}],
      [IDLE, null, {}],
    ]);
  });

  test('a refusal replaces the answer and withdraws the question', () => {
    const refused = refuse({ ...hover(aiming, mouse(FOE), view), answer }, 'No.');
    expect([refused.question, refused.answer]).toEqual([null, { preview: { ok: false, reason: 'No.' } }]);
  });

  test('a click commits at once, and so does a finger in no danger', () => {
    expect([tap(AT_REST, mouse(FOE), view), tap(AT_REST, finger(GROUND), calm)]).toEqual([null, null]);
  });

  test('a finger in danger previews first, and commits only on the same cell', () => {
    const once = tap(aiming, finger(FOE), view);
    expect(once.question).toEqual({ aim: { cell: FOE, action: 'shove' } });
    expect(tap(once, finger(FOE), view)).toBeNull();
    expect(aimAt(once, finger(FOE), view).action).toBe('shove');
    expect(tap(once, finger(GROUND), view).stage).toEqual({
      kind: 'confirming',
      cell: GROUND,
      previous: SHOVING,
    });
  });

  test('a first tap that comes before the targets are known still stands', () => {
    const once = tap(enter(AT_REST, { ...SHOVING, targets: [] }), finger(FOE), view);
    expect(showTargets(once, SHOVING.tool, [FOE])).toEqual(tap(aiming, finger(FOE), view));
  });

  test('whatever replaces the preview of a first tap also cancels that tap', () => {
    const once = tap(aiming, finger(FOE), view);
    expect([hover(once, mouse(GROUND), view).stage, examine(once, FOE).stage]).toEqual([SHOVING, SHOVING]);
  });

  test('a click on the hero commits only after a hover there', () => {
    expect(tap(AT_REST, mouse(HERO), calm).stage.kind).toBe('confirming');
    expect(tap(hover(AT_REST, mouse(HERO), calm), mouse(HERO), calm)).toBeNull();
  });

  test('while examining, a click is never a command', () => {
    expect(tap(examining, mouse(FOE), view)).toEqual({ ...examining, question: { examine: FOE } });
  });

  test.each(Object.keys(HEROES))('Shift on a foe picks the push of the %s, in whatever slot', (hero) => {
    const seen = scenario('@ g . .', { hero }).view;
    const reordered = { ...seen, hero: { ...seen.hero, actions: seen.hero.actions.toReversed() } };
    expect(aimAt(AT_REST, mouse(FOE, true), reordered).action).toMatch(/^(shove|kick)$/);
    expect(aimAt(AT_REST, mouse(GROUND, true), reordered)).toEqual({ cell: GROUND });
  });
});

describe('overlays', () => {
  test('the state at rest removes every overlay that another state draws', () => {
    const drawn = inputOverlays(view, answer, [FOE]);
    expect(Object.values(drawn)).not.toContain(null);
    expect(Object.entries(inputOverlays(view, AT_REST.answer))).toEqual(
      Object.keys(drawn).map((name) => [name, null]),
    );
  });

  test('reach shows only under threat, and marks follow the view', () => {
    expect(viewOverlays(view)).toMatchObject({
      reach: { areas: [{ cells: view.reach }] },
      marks: { outlines: expect.arrayContaining([{ cells: [HERO], ink: 'mark' }]) },
    });
    const away = scenario('x + @ . . . g', { g: asleep() }).move('x').wait();
    expect(viewOverlays(away.view)).toMatchObject({
      reach: null,
      marks: { outlines: [{ cells: [] }, { cells: [] }, { cells: [] }], arrows: [] },
    });
  });
});
