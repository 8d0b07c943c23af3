import { describe, expect, test } from 'vitest';
import { HEROES } from '../../src/shared/content/heroes';
import { NO_CELL } from '../../src/shared/grid/grid';
import { Controls } from '../../src/ui/play-screen/controls';
import { inputOverlays, viewOverlays } from '../../src/ui/play-screen/overlays';
import { PlayState } from '../../src/ui/play-screen/play-state';
import { asleep, scenario, windingUp } from '../fixtures/scenario';

const [HERO, FOE, GROUND] = [0, 1, 2];
const fight = scenario('@ g . .', { g: windingUp() });
const calm = scenario('@ . . .').view;
const { view } = fight;

const mouse = (cell, shift = false) => ({ cell, shift, by: 'mouse' });
const finger = (cell) => ({ cell, shift: false, by: 'touch' });
const SHOVE = { action: 'shove' };
const answer = { preview: fight.run.aim({ cell: FOE }), examination: fight.run.examine(FOE) };

/** A state whose signals have these values, after `change`. */
function stateWith(values = {}, change = () => {}) {
  const state = new PlayState();
  for (const [name, value] of Object.entries(values)) state[name].value = value;
  change(state);
  return state;
}

describe('transitions', () => {
  test('a hover asks what the state calls for, and keeps the last answer meanwhile', () => {
    const hovered = [{ answer }, { tool: SHOVE }, { isExamining: true }].map((values) =>
      stateWith(values, (state) => state.hover(mouse(FOE), view)),
    );
    expect(hovered.map(({ question }) => question.value)).toEqual([
      { cell: FOE, aim: { cell: FOE } },
      { cell: FOE, aim: { cell: FOE, action: 'shove' } },
      { cell: FOE, by: 'card' },
    ]);
    expect(hovered[0].answer.value).toBe(answer);
  });

  const busy = { tool: SHOVE, question: { cell: FOE, aim: { cell: FOE } }, answer };
  const NOTHING = { cell: NO_CELL };

  test('leaving the map, the end of the run and cancelling each drop the question and the answer', () => {
    const ended = { ...view, status: { ...view.status, ending: {} } };
    const after = [
      stateWith(busy, (state) => state.hover(mouse(NO_CELL), view)),
      stateWith(busy, (state) => state.hover(mouse(FOE), ended)),
      stateWith(busy, (state) => state.cancel()),
    ];
    expect(after.map((state) => [state.tool.value, state.question.value, state.answer.value])).toEqual([
      [SHOVE, NOTHING, {}],
      [SHOVE, NOTHING, {}],
      [null, NOTHING, {}],
    ]);
  });

  test('a refusal replaces the answer and withdraws the question', () => {
    const { question, answer } = stateWith(busy, (state) => state.refuse('No.'));
    expect([question.value, answer.value]).toEqual([NOTHING, { preview: { ok: false, reason: 'No.' } }]);
  });

  test('a click commits at once, and so does a finger in no danger', () => {
    expect([stateWith().tap(mouse(FOE), view), stateWith().tap(finger(GROUND), calm)]).toEqual([true, true]);
  });

  test('a finger in danger previews first, and commits only on the same cell', () => {
    const state = stateWith({ tool: SHOVE });
    expect(state.tap(finger(FOE), view)).toBe(false);
    expect(state.question.value.aim).toEqual({ cell: FOE, action: 'shove' });
    expect([FOE, GROUND, GROUND].map((cell) => state.tap(finger(cell), view))).toEqual([true, false, true]);
    expect(state.aimAt(finger(GROUND), view).action).toBe('shove');
  });

  test('a first tap that comes before the targets are known still stands', async () => {
    const state = new PlayState();
    const controls = new Controls({ state, view, questions: { targets: async () => [FOE] } });
    controls.perform('action2', {}, view);
    state.tap(finger(FOE), view);
    await new Promise(setImmediate);
    expect([state.targets.value, state.tap(finger(FOE), view)]).toEqual([[FOE], true]);
  });

  test('whatever replaces the preview of a first tap also cancels that tap', () => {
    for (const replace of [(state) => state.hover(mouse(GROUND), view), (state) => state.examine(FOE)]) {
      const state = stateWith({ tool: SHOVE });
      state.tap(finger(FOE), view);
      replace(state);
      expect([state.tool.value, state.tap(finger(FOE), view)]).toEqual([SHOVE, false]);
    }
  });

  test('a click on the hero commits only after a hover there', () => {
    expect(stateWith().tap(mouse(HERO), calm)).toBe(false);
    expect(stateWith({}, (state) => state.hover(mouse(HERO), calm)).tap(mouse(HERO), calm)).toBe(true);
  });

  test('while examining, a click is never a command', () => {
    const state = stateWith({ isExamining: true });
    expect([1, 2].map(() => state.tap(mouse(FOE), view))).toEqual([false, false]);
    expect(state.question.value).toEqual({ cell: FOE, by: 'card' });
  });

  test.each(Object.keys(HEROES))('Shift on a foe picks the push of the %s, in whatever slot', (hero) => {
    const seen = scenario('@ g . .', { hero }).view;
    const reordered = { ...seen, hero: { ...seen.hero, actions: seen.hero.actions.toReversed() } };
    expect(stateWith().aimAt(mouse(FOE, true), reordered).action).toMatch(/^(shove|kick)$/);
    expect(stateWith().aimAt(mouse(GROUND, true), reordered)).toEqual({ cell: GROUND });
  });
});

describe('overlays', () => {
  test('the state at rest removes every overlay that another state draws', () => {
    const drawn = inputOverlays(view, answer, [FOE]);
    expect(Object.values(drawn)).not.toContain(null);
    expect(Object.entries(inputOverlays(view, {}))).toEqual(Object.keys(drawn).map((name) => [name, null]));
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
