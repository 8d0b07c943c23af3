import { expect, test } from 'vitest';
import { RELIC_PRICE } from '../../src/shared/content/economy';
import { RELIC_NAMES, RELICS } from '../../src/shared/content/relics';
import { afterHit, asleep, EAST, scenario, windingUp } from '../fixtures/scenario';

const LANCER = { g: { kind: 'lancer', health: 4 } };
const STURDY = { g: { kind: 'lancer', health: 8, extraHealth: 3 } };
const allows = (action, target) => (game) =>
  game.run.preview({ type: 'act', action, target: game.cell(target) }).ok;
const healthAfter =
  (action, whose = 'g') =>
  (game) =>
    game.act(action, 'g')[whose].health;
const stateAfter = (action) => (game) => game.act(action, 'g').stateOf('g');

/** For each relic: a map, its cast, what is tried, and how that ends without the relic and with it. */
const SCENARIOS = {
  gauntlets: ['@ g . :', {}, healthAfter('shove'), 3, 0],
  domino: ['@ g m :', { m: 'guard' }, healthAfter('shove', 'm'), 3, 0],
  knuckle: ['@ g #', {}, healthAfter('shove'), 2, 1],
  clapper: ['@ g #', {}, stateAfter('shove'), 'windUp', 'stunned'],
  millstone: ['@2 g2 .', STURDY, healthAfter('shove'), 4, 2],
  hourglass: [
    '@2 g2 .',
    STURDY,
    (game) => game.act('shove', 'g').wait().stateOf('g') === 'stunned',
    false,
    true,
  ],
  grapnel: ['@ : g', {}, allows('hook', 'g'), false, true],
  quakeBoots: ['@2 x g :', {}, (game) => game.act('leap', 'x').g.health, 3, 0],
  feltSoles: ['x @ g', { g: windingUp() }, (game) => game.move('x').view.hero.points, 9, 19],
  claws: ['@ g2', STURDY, healthAfter('climb'), 8, 4],
  springHeels: ['@1 g .', {}, allows('leap', 'g'), false, true],
  barb: ['@ . g', {}, stateAfter('throw'), 'windUp', 'stunned'],
  needle: ['@ . g m', { m: 'shieldbearer' }, healthAfter('throw', 'm'), 4, 3],
  leadShaft: ['@ . g :', {}, healthAfter('throw'), 2, 0],
  cord: [
    '@ g m',
    { g: 'hound', m: 'guard' },
    (game) => allows('throw', 'm')(game.act('throw', 'g')),
    false,
    true,
  ],
  scythe: ['@ g\nm .', { m: 'guard' }, healthAfter('strike', 'm'), 3, 2],
  misericorde: ['@ g', { g: { state: 'stunned' } }, healthAfter('strike'), 2, 0],
  stiletto: ['@ g', { g: { facing: EAST } }, healthAfter('strike'), 2, 1],
  plumbLine: ['@3 g', {}, allows('strike', 'g'), false, true],
  anchor: [
    ': @ . g',
    { g: windingUp('ram') },
    (game) => game.wait().hero.health,
    afterHit('ram', 3),
    afterHit('ram'),
  ],
  crest: ['@1 g', { g: windingUp() }, (game) => game.wait().hero.health, 8, 9],
  chalice: ['@ g ~', { health: 5 }, healthAfter('shove', 'hero'), 5, 6],
  horn: ['@ g . m', { m: windingUp('archer') }, (game) => game.wait().g.health, 2, 0],
  greasePot: ['@1 g1 . .', {}, healthAfter('shove'), 3, 2],
  bullHorn: ['@1 g :', LANCER, healthAfter('strike'), 2, 0],
  yoke: ['@ g .', {}, healthAfter('shove'), 3, 2],
  girdle: [': m @ g .', { m: 'warden' }, healthAfter('shove', 'm'), 5, 0],
  hawkFeather: [
    '@2 1 g',
    STURDY,
    (game) => [healthAfter('throw')(game), game.hero.statuses.length],
    [6, 1],
    [4, 0],
  ],
  powderTip: ['@ . g m', { m: 'guard' }, healthAfter('throw', 'm'), 3, 2],
  atlatl: ['@ . . . . g', {}, allows('throw', 'g'), false, true],
  harpoon: ['@ . g', LANCER, healthAfter('throw'), 3, 1],
  quiver: ['@ . g', {}, (game) => allows('throw', 'g')(game.act('throw', 'g')), false, true],
  leadSoles: [
    '@2 g .',
    STURDY,
    (game) => [healthAfter('leap')(game), game.g.dazed],
    [4, undefined],
    [3, true],
  ],
  catsPaw: ['x @2 2 g2', { g: windingUp('lobber') }, (game) => game.act('leap', 'x').hero.health, 7, 8],
  featherCloak: ['@ ]', {}, (game) => game.wait().hero.health, 7, 10],
  meteor: ['@4 x2 g2', STURDY, (game) => game.act('leap', 'x').g.health, 8, 4],
  wings: ['@ g .', {}, allows('leap', 'g'), false, true],
  gall: ['@ g . m', { m: windingUp('archer') }, (game) => game.wait().stateOf('g'), 'windUp', 'stunned'],
  carrionTooth: ['@ g . m', { g: 'hound', m: windingUp('archer') }, (game) => game.wait().hero.health, 9, 10],
  plagueJar: ['@ g m', { g: 'hound', m: 'guard' }, healthAfter('strike', 'm'), 3, 2],
  redRag: ['x @ g', { g: windingUp() }, (game) => game.move('x').wait().g.health, 3, 2],
  foolsCap: [
    '. . . . .\n@ . . m .\n. g . . .',
    { g: { kind: 'ballista', state: 'stunned' }, m: 'lobber' },
    (game) => game.wait().m.mark.cells.includes(game.g.cell),
    false,
    true,
  ],
  crown: ['@ g . m', { m: windingUp('archer') }, (game) => game.wait().hero.health, 9, 10],
  ember: ['@ g', { g: windingUp(), health: 1 }, (game) => game.wait().hero.health, 0, 4],
};

test.each(RELIC_NAMES)('%s', (relic) => {
  const [picture, options, attempt, without, withIt] = SCENARIOS[relic];
  expect(attempt(scenario(picture, options))).toEqual(without);
  expect(attempt(scenario(picture, { ...options, relics: [relic] }))).toEqual(withIt);
});

/** For each drawback: a map, its cast, what is tried, and how that ends without the relic and with it. */
const DRAWBACKS = {
  bullHorn: ['@1 g .', LANCER, healthAfter('strike'), 2, 3],
  yoke: ['@ g1', { g: windingUp() }, (game) => game.wait().hero.health, 7, 6],
  atlatl: ['@ g', {}, healthAfter('throw'), 2, 3],
  harpoon: [
    '@ g',
    { g: windingUp('warden') },
    healthAfter('throw', 'hero'),
    afterHit('warden'),
    afterHit('warden', 1),
  ],
  leadSoles: ['@2 /2', {}, (game) => game.move(1).wait().hero.health, 6, 2],
  plagueJar: ['@ .', { health: 1, items: ['mend'] }, (game) => game.use('mend').hero.health, 4, 3],
  foolsCap: [
    '@ _',
    {},
    (game) => game.move(1).view.status.choices.find(({ kind }) => kind === 'relic').shards,
    RELIC_PRICE,
    Math.ceil(1.25 * RELIC_PRICE),
  ],
};

test.each(RELIC_NAMES.filter((relic) => RELICS[relic].drawback))('the drawback of %s', (relic) => {
  const [picture, options, attempt, without, withIt] = DRAWBACKS[relic];
  expect(attempt(scenario(picture, options))).toEqual(without);
  expect(attempt(scenario(picture, { ...options, relics: [relic] }))).toEqual(withIt);
});

test('the Red Rag never kills, so dodging alone cannot clear a room', () => {
  const game = scenario('x @ g', { g: windingUp('hound'), relics: ['redRag'] });
  expect(game.move('x').wait().g.health).toBe(1);
});

test('the Stiletto turns a mark off the hero, and on to another foe', () => {
  const game = scenario('. . m\n@ g .', { g: windingUp(), m: asleep(), relics: ['stiletto'] }).act(
    'strike',
    'g',
  );
  expect([game.hero.health, game.m.health]).toEqual([10, 1]);
});

test('a spear relic gives a spear to a hero who has none', () => {
  expect(
    scenario('@ . g', { hero: 'wrestler', relics: ['barb'] })
      .act('throw', 'g')
      .stateOf('g'),
  ).toBe('stunned');
});

test('a spear that deals no damage pins nobody, so that no foe can be held for ever', () => {
  const game = scenario('@ g', { relics: ['barb', 'atlatl'] }).act('throw', 'g');
  expect([game.g.health, game.stateOf('g')]).toEqual([3, 'windUp']);
});

test('previews count burning the Last Ember as harm', () => {
  const game = scenario('@ . y . a\n. . . x .', { a: windingUp('archer'), health: 1, relics: ['ember'] });
  expect(game.run.aim({ cell: game.at.y }).value.exposure).toBe(1);
  expect(game.run.preview({ type: 'wait' }).value.effects).toMatchObject([
    { id: 0, damage: 1, killed: false },
  ]);
  expect(game.run.aim({ cell: game.at.a }).value.stop).toBe(game.at.x);
});

test('the Last Ember works once', () => {
  expect(scenario('@ g', { g: windingUp(), health: 1, relics: ['ember'] }).wait(3).hero.health).toBe(0);
});

test.each([
  [['barb', 'misericorde'], '@ g', (game) => game.act('throw', 'g').act('strike', 'g')],
  [['leadShaft', 'gauntlets'], '@ . g . :', (game) => game.act('throw', 'g')],
  [['clapper', 'misericorde'], '@ g #', (game) => game.act('shove', 'g').act('strike', 'g')],
  [['springHeels', 'quakeBoots'], '@1 x g :', (game) => game.act('leap', 'x')],
  [['grapnel', 'millstone'], '@ . g2', (game) => game.act('hook', 'g')],
])('%s together kill a Lancer unharmed', (relics, picture, play) => {
  const game = play(scenario(picture, { ...LANCER, relics }));
  expect([game.g.health, game.hero.health]).toEqual([0, 10]);
});
