import { expect, test } from 'vitest';
import { KILL_PAY } from '../../src/shared/content/economy';
import { Characters, spelled } from '../../src/ui/parts/text/characters';
import { figuresOf } from '../../src/ui/play-screen/figures';
import { forecastOverlays, inputOverlays, viewOverlays } from '../../src/ui/play-screen/overlays';
import { scenario, windingUp } from '../fixtures/scenario';

const signsOf = ({ signs }) => signs.map((sign) => [sign.cell, spelled(sign)]);
const previewOf = (game, aim) => inputOverlays(game.view, { aim, preview: game.run.aim(aim) }).preview;

test('each cell shows its total, and each maker its turn, its height and a line to its mark', () => {
  const game = scenario('g1 @ x . a2', { g: windingUp(), a: windingUp('archer') });
  const [hero, guard, archer] = figuresOf(game.view);
  const [struck, shot] = game.view.marks.map(({ damage }) => damage);
  expect(hero.signs).toEqual([{ kind: 'danger', text: `${struck + shot}` }]);
  expect([guard.turn, ...guard.signs].map(spelled)).toEqual(['◆1', `-${shot}`, '▲1']);
  expect([archer.turn, ...archer.signs].map(spelled)).toEqual(['◆2', '▲2']);
  expect([guard.health.pending, guard.stance, archer.stance]).toEqual([shot, 'swing', 'aim']);
  const { threats } = viewOverlays(game.view);
  expect(signsOf(threats)).toContainEqual([game.at.x, `-${shot}`]);
  expect(threats.arrows).toEqual([0, 4].map((from) => ({ from, to: game.hero.cell, ink: 'threat' })));

  const { view } = game.move('x');
  expect(figuresOf(view)[1].turn).toEqual({ kind: 'order', text: '1' });
  expect(viewOverlays(view).threats.arrows.map(({ ink }) => ink)).toEqual(['aim', 'threat']);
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
    expect(figuresOf(game.view)[0].signs).toEqual([{ kind: 'danger', text: `${pending}` }]);
    const { health } = game.hero;
    expect(game.wait().hero.health).toBe(health - pending);
  }
});

test('a preview says that it ends on a brittle ledge', () => {
  const game = scenario('@ - . .');
  expect([1, 2].map((cell) => game.run.aim({ cell }).value.brief)).toEqual([
    'Walk 1 step. You end on a brittle ledge.',
    'Walk 2 steps.',
  ]);
});

test('the six edges of the hero’s cell are told apart', () => {
  const game = scenario(`
    . #2 4 .
     2 @2 g3 .
    . : 0 .`);
  expect(figuresOf(game.view)[0].edges.map(({ kind }) => kind)).toEqual([
    'rise',
    'slope',
    'drop',
    'pit',
    'flat',
    'barrier',
  ]);
});

test('a kill has an arrow, a see-through figure, a skull and its pay, in text too', () => {
  const game = scenario('@ g : .', { g: windingUp() });
  const kill = previewOf(game, { cell: 1, action: 'shove' });
  expect(kill).toMatchObject({ arrows: [{ from: 1, to: 2 }], ghosts: [{ cell: 2 }] });
  expect(signsOf(kill)).toEqual([[3, `$+${KILL_PAY.pit}`]]);
  const text = new Characters(game.view.cells, figuresOf(game.view), [kill], null);
  expect(text.at(1)).toMatchObject({ above: '◆1', signs: [{ kind: 'death' }], health: [0, 1] });
  expect(text.at(2).glyph).toBe('g');
});

test('a pushed boulder shows where it would stop, and lowered ground how far it would sink', () => {
  const roll = previewOf(scenario('@ & . . #\n. . . . .\n. . . . .'), { cell: 1, action: 'shove' });
  expect([roll.arrows, signsOf(roll)]).toMatchObject([[{ from: 1, to: 3 }], [[3, 'BOULDER']]]);
  const sink = previewOf(scenario('@3 3 3', { items: ['lower'] }), { cell: 2, item: 'lower' });
  expect(signsOf(sink)).toEqual([[2, '▼3']]);
});

test('the forecast is drawn on request, and its warning always', () => {
  const game = scenario('# @ a . . . g #', { g: 'warden' });
  const forecast = game.run.forecast({ type: 'wait' }).value;
  const [plain, asked] = [false, true].map((isWanted) => forecastOverlays(game.view, forecast, {}, isWanted));
  expect([plain.forecast, signsOf(plain.cornered)]).toEqual([null, [[game.hero.cell, '→CORNERED']]]);
  expect(asked.forecast).toMatchObject({
    ghosts: [{ cell: game.at.a }],
    signs: [{ cell: game.hero.cell, text: `${game.wait().view.marks[0].damage}` }],
  });
});
