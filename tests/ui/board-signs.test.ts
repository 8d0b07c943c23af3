import { expect, test } from 'vitest';
import { KILL_PAY } from '../../src/shared/content/economy';
import { spelled, writingsOf } from '../../src/ui/parts/text/characters';
import { figuresOf } from '../../src/ui/play-screen/figures';
import { forecastOverlays, inputOverlays, viewOverlays } from '../../src/ui/play-screen/overlays';
import { addStatus } from '../../workers/game/rules/combat/statuses';
import { scenario, windingUp } from '../fixtures/scenario';
import { countSigns, MOST_SIGNS, signsInRun } from './sign-count';

const signsOf = ({ signs }) => signs.map((sign) => [sign.cell, spelled(sign)]);
const previewOf = (game, aim) => inputOverlays(game.view, { aim, preview: game.run.aim(aim) }).preview;

const pointedAt = (game, cell) =>
  inputOverlays(game.view, { examination: game.run.examine(cell) }).examination.signs.map(spelled);

test('at rest a foe has its health and its mark, and its order and height only while pointed at', () => {
  const game = scenario('g1 @ x . a2', { g: windingUp(), a: windingUp('archer') });
  const [hero, guard, archer] = figuresOf(game.view);
  const [struck, shot] = game.view.marks.map(({ damage }) => damage);
  expect([hero.health.pending, guard.health.pending]).toEqual([struck + shot, shot]);
  expect([guard.sign, archer.sign, guard.stance, archer.stance]).toEqual([
    undefined,
    undefined,
    'swing',
    'aim',
  ]);
  expect(signsOf(viewOverlays(game.view).marks)).toEqual([3, 2].map((cell) => [cell, `◆${shot}`]));
  expect([pointedAt(game, 0), pointedAt(game, 4)]).toEqual([
    ['○1', '▲1'],
    ['○2', '▲2'],
  ]);
  // The hero's heart, the reach, and each foe's health and mark.
  expect(countSigns(game.view)).toBe(6);
});

test('a foe that has no mark shows one sign, and all its statuses and shards while pointed at', () => {
  const game = scenario('@ . g', { g: { kind: 'guard', state: 'hunt', shards: 4 } });
  expect(figuresOf(game.view)[1].sign).toBeUndefined();
  addStatus(game.world, game.g, { name: 'furious' });
  addStatus(game.world, game.g, { name: 'lured', turns: 3 });
  expect(figuresOf(game.refreshed().view)[1].sign).toEqual({ kind: 'furious' });
  expect(pointedAt(game, 2)).toEqual(['!!', '♪3', '$4']);
});

test('a mark that deals the hero nothing is not red, and one that deals 1 has no pips', () => {
  const { view } = scenario('@ . . a', { a: windingUp('archer') });
  const drawn = (damage) => {
    const marks = [{ ...view.marks[0], damage, amounts: undefined }];
    const { outlines, arrows, signs } = viewOverlays({ ...view, marks }).marks;
    const inked = [...outlines.filter(({ cells }) => cells.length > 0), ...arrows];
    return [[...new Set(inked.map(({ ink }) => ink))], signs.length];
  };
  expect([0, 1, 2].map(drawn)).toEqual([
    [['harmless'], 0],
    [['mark'], 0],
    [['mark'], 2],
  ]);
});

test('through a whole run, arrows lead from each maker to all of its mark, and signs are few', () => {
  let marksSeen = 0;
  const counts = signsInRun('771001', 'careful', (view) => {
    for (const mark of view.marks) {
      const maker = view.monsters.find(({ id }) => id === mark.maker);
      const { arrows } = viewOverlays({ ...view, marks: [mark] }).marks;
      const reached = new Set(maker ? [maker.cell] : mark.cells);
      for (const cell of reached) for (const { from, to } of arrows) if (from === cell) reached.add(to);
      expect(mark.cells.filter((cell) => !reached.has(cell))).toEqual([]);
      expect(arrows.filter(({ to }) => !maker || !mark.cells.includes(to))).toEqual([]);
      marksSeen++;
    }
  });
  expect(marksSeen).toBeGreaterThan(100);
  expect(Math.max(...counts)).toBeLessThanOrEqual(MOST_SIGNS);
}, 180_000);

test('a preview names the damage to those who survive, beside its kills', () => {
  const game = scenario('h @ g . . a', {
    h: { kind: 'hound', health: 1 },
    g: 'barrowKing',
    a: windingUp('archer'),
  });
  expect(game.run.aim({ cell: 0 }).value.brief).toMatch(/ dies\..* The Barrow King takes \d damage\./);
});

test('the total on a foe is what that foe would take, and not what the hero would', () => {
  const game = scenario('g @ . a', { a: windingUp('archer'), relics: ['horn'] });
  const { pending } = figuresOf(game.view).find(({ id }) => id === game.g.id).health;
  expect(pending).toBeGreaterThan(game.view.marks[0].damage);
  const { health } = game.g;
  expect(game.wait().g.health).toBe(Math.max(0, health - pending));
});

test('the total on the hero counts a slam, and leaves out a mark whose maker dies first', () => {
  const slammed = scenario('r . @ #', { r: windingUp('ram') });
  const spared = scenario('a g @', { a: windingUp('archer'), g: { ...windingUp(), health: 1 } });
  for (const [game, sign] of [
    [slammed, 1],
    [spared, -1],
  ]) {
    const { pending } = figuresOf(game.view)[0].health;
    const marked = game.view.marks.reduce((sum, { damage }) => sum + damage, 0);
    expect(Math.sign(pending - marked)).toBe(sign);
    const { health } = game.hero;
    expect(game.wait().hero.health).toBe(health - pending);
  }
});

test('a preview says that it ends on a brittle ledge', () => {
  const game = scenario('@ - . .');
  expect([1, 2].map((cell) => game.run.aim({ cell }).value.brief)).toEqual([
    'Walk 1 step. You end up on a brittle ledge.',
    'Walk 2 steps.',
  ]);
});

test('a kill has an arrow, a see-through figure, a skull and its pay, in text too', () => {
  const game = scenario('@ g : .', { g: windingUp() });
  const kill = previewOf(game, { cell: 1, action: 'shove' });
  expect(kill).toMatchObject({ arrows: [{ from: 1, to: 2 }], ghosts: [{ cell: 2 }] });
  expect(signsOf(kill)).toEqual([[2, `$+${KILL_PAY.pit}`]]);
  const text = writingsOf({ figures: figuresOf(game.view), overlays: [kill] });
  expect(text.get(1)).toMatchObject({ above: '†', healthBar: { props: { style: '--keeps:0%;--has:100%' } } });
  expect(text.get(2).glyph).toBe('g');
});

test('a pushed boulder shows where it would stop, and lowered ground how far it would sink', () => {
  const roll = previewOf(scenario('@ & . . #\n. . . . .\n. . . . .'), { cell: 1, action: 'shove' });
  expect([roll.arrows, signsOf(roll)]).toMatchObject([[{ from: 1, to: 3 }], []]);
  const sink = previewOf(scenario('@3 3 3', { items: ['lower'] }), { cell: 2, item: 'lower' });
  expect(signsOf(sink)).toEqual([[2, '▼3']]);
});

test('the forecast is drawn on request, and its warning always', () => {
  const game = scenario('# @ a . . . g #', { g: 'warden' });
  const forecast = game.run.forecast({ type: 'wait' }).value;
  const [plain, asked] = [false, true].map((isWanted) => forecastOverlays(game.view, forecast, {}, isWanted));
  expect([plain.forecast, signsOf(plain.cornered)]).toEqual([null, [[game.hero.cell, '×']]]);
  expect(asked.forecast).toMatchObject({
    ghosts: [{ cell: game.at.a }],
    areas: [{ cells: game.wait().view.marks[0].cells }],
  });
  expect(asked.forecast.signs).toBeUndefined();
});
