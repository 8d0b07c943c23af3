import { expect, test } from 'vitest';
import { RELIC_NAMES } from '../../src/shared/content/relics';
import { afterHit, asleep, EAST, scenario, windingUp } from '../fixtures/scenario';

const LANCER = { g: 'lancer' };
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
  clapper: [
    '@ g #',
    {},
    (game) => [stateAfter('shove')(game), stateAfter('shove')(game)],
    ['windUp', 'windUp'],
    ['stunned', 'windUp'],
  ],
  millstone: ['@2 g2 .', LANCER, healthAfter('shove'), 2, 0],
  hourglass: ['@2 g2 .', {}, (game) => game.act('shove', 'g').wait().stateOf('g') === 'stunned', false, true],
  grapnel: ['@ : g', {}, allows('hook', 'g'), false, true],
  quakeBoots: ['@2 x g :', {}, (game) => game.act('leap', 'x').g.health, 3, 0],
  feltSoles: ['@2 x . g', { g: asleep() }, (game) => game.act('leap', 'x').stateOf('g'), 'hunt', 'asleep'],
  claws: ['g : @ x3', {}, (game) => game.act('climb', 'x').hero.cell === game.at.x, false, true],
  springHeels: ['@1 g .', {}, allows('leap', 'g'), false, true],
  barb: ['@ . g', {}, stateAfter('throw'), 'windUp', 'stunned'],
  needle: ['@ . g m', { m: 'shieldbearer' }, healthAfter('throw', 'm'), 3, 2],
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
  horn: ['@ g . m', { m: windingUp('archer') }, (game) => game.wait().g.health, 1, 0],
  ember: ['@ g', { g: windingUp(), health: 1 }, (game) => game.wait().hero.health, 0, 4],
};

test.each(RELIC_NAMES)('%s', (relic) => {
  const [picture, options, attempt, without, withIt] = SCENARIOS[relic];
  expect(attempt(scenario(picture, options))).toEqual(without);
  expect(attempt(scenario(picture, { ...options, relics: [relic] }))).toEqual(withIt);
});

test('previews count burning the Last Ember as harm', () => {
  const game = scenario('@ . y . a\n. . . x .', { a: windingUp('archer'), health: 2, relics: ['ember'] });
  expect(game.run.aim({ cell: game.at.y }).value.exposure).toBe(2);
  expect(game.run.preview({ type: 'wait' }).value.effects).toMatchObject([
    { id: 0, damage: 2, killed: false },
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
