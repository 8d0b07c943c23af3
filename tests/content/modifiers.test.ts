import { expect, test } from 'vitest';
import { RELIC_PRICE } from '../../src/shared/content/economy';
import { DIFFICULTY_STEPS, MODIFIER_NAMES, STANDARD_MODIFIERS } from '../../src/shared/content/modifiers';
import { OMEN_NAMES } from '../../src/shared/content/omens';
import { elevationAt, terrainAt } from '../../src/shared/grid/cells';
import { attachHooks, emit } from '../../workers/game/rules/hook-dispatch';
import { Run } from '../../workers/run';
import { asleep, scenario, windingUp } from '../fixtures/scenario';

const KEEPER = { k: asleep('guard', { keeper: true }) };
const CROWD = ['@ # g . g . g . g . k\n# # . . . . . . . . .', { ...KEEPER, g: asleep() }];
const afterArrival = (read) => (game) => {
  emit(game.world, 'onArrive', undefined);
  return read(game);
};
const monsterCount = afterArrival(({ world }) => world.monsters.all.length);
const countdown = afterArrival(({ world }) => world.floor.countdown);
const keeperHealth = afterArrival(({ k }) => k.health);
const healthAfterWait = (game) => game.wait().hero.health;
const relicPrice = (game) => game.move(1).view.status.choices[0].shards;
const payFor = (game) => game.act('shove', 'h').view.hero.shards;
const dodging = (turns) => (game) => {
  for (let turn = 0; turn < turns; turn++) game.act('shove', 'g');
  return game.g.behaviour.stats.lunges;
};
const HALL = `@ g ${'. '.repeat(8)}`;

/** For each rule: a map, its cast, what is tried, and how that ends without the rule and with it. */
const MODIFIER_SCENARIOS = {
  tide: ['; @ g', {}, (game) => terrainAt(game.wait(3).view.cells, 0).name, 'shoal', 'tidewater'],
  hunters: [
    '< . . @ >',
    {},
    (game) => {
      game.world.floor.countdown = 1;
      return game.wait().view.monsters.length;
    },
    0,
    1,
  ],
  shards: ['@ h :', { h: 'hound' }, payFor, 0, 1],
  fury: [HALL, { g: windingUp() }, dodging(2), false, true],
  rout: [
    'h @ g . .',
    { h: 'hound', g: { health: 2 } },
    (game) => game.act('strike', 'h').wait(4).world.monsters.all.length,
    1,
    0,
  ],
  coldStairs: [
    '< @ >',
    { health: 5 },
    (game) => game.run.send({ type: 'descend' }).value.patch.hero.health,
    9,
    5,
  ],
  bodyguards: [...CROWD, monsterCount, 5, 7],
  thickHides: [
    '@2 g2 .',
    {},
    afterArrival((game) => [game.g.health, game.refreshed().act('shove', 'g').g.health]),
    [3, 1],
    [5, 0],
  ],
  highGround: ['@ g1', { g: windingUp() }, healthAfterWait, 8, 7],
  handholds: ['@ r :', { r: 'ram' }, (game) => game.act('shove', 'r').r.health, 0, 1],
  veterans: [
    '@ g',
    { g: windingUp() },
    (game) => {
      game.world.run.depth = 7;
      return healthAfterWait(game.refreshed());
    },
    8,
    4,
  ],
  drilled: ['@ g', { g: windingUp() }, healthAfterWait, 8, 6],
  crowds: [...CROWD, monsterCount, 5, 7],
  impatience: [
    HALL,
    {},
    (game) => [dodging(4)(game), game.world.monsters.holding('latecomer').length > 0][1],
    false,
    true,
  ],
  wrath: [
    '@ m',
    { m: windingUp('barrowKing') },
    (game) => {
      game.world.run.depth = 3;
      return afterArrival(({ m }) => [m.health, healthAfterWait(game.refreshed())])(game);
    },
    [12, 7],
    [31, 4],
  ],
  creed: ['@ g', { g: windingUp(), relics: ['claws', 'crest', 'plumbLine'] }, healthAfterWait, 8, 9],
  champions: ['@ # k', KEEPER, keeperHealth, 3, 4],
  cornered: ['@ g', { g: windingUp('guard', { health: 2 }) }, healthAfterWait, 8, 7],
  openWounds: ['@ .', { health: 1, items: ['mend'] }, (game) => game.use('mend').hero.health, 5, 3],
  flat: ['@1 5', {}, afterArrival(({ world }) => elevationAt(world.ground.cells, 1)), 5, 1],
};

/** For each omen, its danger and then its prize. */
const OMEN_SCENARIOS = {
  throng: [
    [...CROWD, monsterCount, 5, 7],
    ['@ h :', { h: 'hound' }, payFor, 1, 2],
  ],
  bloodMoon: [
    ['@ g', { g: windingUp() }, healthAfterWait, 8, 7],
    ['@ _', {}, relicPrice, RELIC_PRICE, Math.ceil(RELIC_PRICE / 2)],
  ],
  champion: [
    ['@ # k', KEEPER, keeperHealth, 3, 7],
    [
      '@ k :',
      KEEPER,
      afterArrival(
        (game) => game.run.send({ type: 'act', action: 'shove', target: 1 }) && game.run.state.shards,
      ),
      1,
      8,
    ],
  ],
  chase: [
    ['@ .', {}, countdown, 120, 60],
    ['@ .', { health: 1 }, afterArrival(({ hero }) => hero.health), 1, 5],
  ],
  frenzy: [
    [HALL, { g: windingUp() }, dodging(1), false, true],
    ['@2 h2 .', { h: 'hound' }, payFor, 2, 4],
  ],
  ironhide: [
    ['@1 g', {}, (game) => game.act('strike', 'g').g.health, 1, 2],
    ['@ .', {}, afterArrival(({ hero }) => hero.health), 10, 11],
  ],
};

function outcomes([picture, options, attempt], rules) {
  return rules.map((rule) => {
    const game = scenario(picture, options);
    Object.assign(game.world.run, {
      omen: rule.omen,
      ruleset: { ...game.world.run.ruleset, ...rule.ruleset },
    });
    attachHooks(game.world, game.hero);
    game.run = new Run(game.world);
    return attempt(game);
  });
}

test.each(MODIFIER_NAMES)('the modifier %s', (name) => {
  const rules = [[], [name]].map((modifiers) => ({ ruleset: { modifiers } }));
  expect(outcomes(MODIFIER_SCENARIOS[name], rules)).toEqual(MODIFIER_SCENARIOS[name].slice(3));
});

test.each([
  [
    'handholds',
    'let in a foe pushed from above',
    '@1 r :',
    { r: 'ram' },
    (game) => game.act('shove', 'r').r.health,
    0,
    0,
  ],
  ['drilled', 'soften a blow from below', '@1 g', { g: windingUp() }, healthAfterWait, 8, 9],
  [
    'drilled',
    'hit just as hard after the first region',
    '@ g',
    { g: windingUp() },
    (game) => {
      game.world.run.depth = 4;
      return healthAfterWait(game.refreshed());
    },
    8,
    6,
  ],
  ['drilled', 'leave a blow from above as it is', '@ g1', { g: windingUp() }, healthAfterWait, 8, 8],
  [
    'drilled',
    'spare a foe on the level',
    '. @ g\n. r .',
    { g: windingUp(), r: asleep('ram') },
    (game) => game.wait().r.health,
    2,
    3,
  ],
  [
    'thickHides',
    'give way to a spear from above, and give it back',
    '@1 . m',
    { m: asleep('warden') },
    (game) => [game.act('throw', 'm').m.health, game.hero.statuses.length],
    [5, 1],
    [1, 0],
  ],
])('%s: they %s', (name, _claim, ...trial) => {
  const rules = [[], [name]].map((modifiers) => ({ ruleset: { modifiers } }));
  expect(outcomes(trial, rules)).toEqual(trial.slice(3));
});

test.each(OMEN_NAMES)('the omen %s', (omen) => {
  for (const trial of OMEN_SCENARIOS[omen]) expect(outcomes(trial, [{}, { omen }])).toEqual(trial.slice(3));
});

test('an omen’s twins have thick hides too', () => {
  const game = scenario(CROWD[0], { ...CROWD[1], difficulty: 2 });
  game.world.run.omen = 'throng';
  attachHooks(game.world, game.hero);
  expect(monsterCount(game)).toBe(7);
  expect(new Set(game.world.monsters.all.map(({ health }) => health))).toEqual(new Set([5]));
});

test('the half of a toughened Ooze is as tough, so a save keeps its health', () => {
  const { run } = scenario('@ o .\n. . .', { o: asleep('ooze', { health: 8, extraHealth: 4 }) }).act(
    'strike',
    'o',
  );
  const healthsIn = ({ queries }) =>
    queries.view.monsters.map(({ health, maxHealth }) => [health, maxHealth]);
  expect(healthsIn(Run.restore(run.snapshot()))).toEqual([
    [6, 8],
    [6, 8],
  ]);
});

test('each difficulty adds one rule to those before it, and changes no ground', () => {
  const runs = [0, 4, 10].map((difficulty) => Run.start({ seed: '1', difficulty }));
  expect(runs.map(({ state }) => state.ruleset.modifiers.slice(STANDARD_MODIFIERS.length))).toEqual([
    [],
    DIFFICULTY_STEPS.slice(0, 4),
    DIFFICULTY_STEPS,
  ]);
  expect(runs[2].snapshot().ground).toEqual(runs[0].snapshot().ground);
  expect(() => Run.start({ seed: '1', difficulty: 11 })).toThrow(
    'The difficulty must be a whole number from 0 to 10',
  );
});

test('a furious foe’s lunge carries it over the edge, and pays', () => {
  const game = scenario(': @ g . . .\n: x : : : :', { g: windingUp('guard', { misses: 1 }) }).act(
    'shove',
    'g',
  );
  expect(game.view.monsters[0].conditions).toEqual(['Furious']);
  game.move('x').wait();
  expect([game.g.health, game.hero.health, game.view.hero.shards]).toEqual([0, 10, 1]);
});

test('a carrier runs as soon as it hunts, is no threat, and gets away with its shards', () => {
  const game = scenario('< . . . c . . @ >', { c: { kind: 'sentry', shards: 4 } }).wait();
  expect([game.view.monsters[0].conditions, game.view.status.threatened]).toEqual([
    ['Carries 4 shards', 'Gets away in 4 turns'],
    false,
  ]);
  expect([game.wait(4).log.at(-1), game.view.monsters, game.view.hero.shards]).toEqual([
    'The Sentry gets away.',
    [],
    0,
  ]);
});
