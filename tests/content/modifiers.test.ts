import { expect, test } from 'vitest';
import { PAR_BONUS, RELIC_PRICE } from '../../src/shared/content/economy';
import { DIFFICULTY_STEPS, MODIFIER_NAMES, STANDARD_MODIFIERS } from '../../src/shared/content/modifiers';
import { OMEN_NAMES } from '../../src/shared/content/omens';
import { elevationAt, terrainAt } from '../../src/shared/grid/cells';
import { CONTENT } from '../../workers/content/content';
import { beginRun } from '../../workers/game/rules/dungeon/floors';
import { attachHooks, emit } from '../../workers/game/rules/hook-dispatch';
import { Run } from '../../workers/run';
import { sendChecked } from '../fixtures/checked-command';
import { drawnMap } from '../fixtures/drawn-map';
import { asleep, scenario, windingUp } from '../fixtures/scenario';

const healthAfterWait = (game) => game.wait().hero.health;
const relicPrice = (game) => game.move(1).view.status.choices[0].shards;
const payFor = (game) => game.act('shove', 'h').view.hero.shards;
const isFuriousAfter = (misses) => (game) => {
  for (let turn = 0; turn < misses; turn++) game.act('shove', 'g');
  return game.g.behaviour.stats.lunges;
};
const onArrival = (read) => (game) => {
  emit(game.world, 'onArrive', undefined);
  return read(game);
};
const HALL = `@ g ${'. '.repeat(8)}`;

/** A trial on a drawn scenario. It is given the rules to play under. */
const inScenario = (picture, options, attempt) => (rules) => {
  const game = scenario(picture, options);
  adopt(game.world, rules);
  return attempt(game.refreshed());
};

/** A trial in a shut room that holds these kinds. The room comes into view once the rules are in force. */
const inRoom = (kinds, attempt) => (rules) => {
  const { cells, at } = drawnMap(`< ${'. '.repeat(250)} + . m m . . + >`);
  const units = kinds.map((kind, place) => ({ cell: at.m[place], facing: 4, kind }));
  const world = beginRun(CONTENT, 'room', { hero: 'delver', level: { cells, units, hero: { health: 3 } } });
  adopt(world, rules);
  const run = new Run(world);
  run.send({ type: 'explore' });
  expect(run.send({ type: 'enter', door: 251 }).reason).toBeUndefined();
  return attempt(run);
};
const foes = (part) => (run) => run.world.monsters.all.map((monster) => monster[part]);
const onceCleared = (read) => (run) => {
  while (run.queries.view.status.fight)
    sendChecked(run, run.aim({ cell: foes('cell')(run)[0] }).value.command);
  return read(run);
};

function adopt(world, { omen, modifiers = STANDARD_MODIFIERS }) {
  Object.assign(world.run, { omen, ruleset: { ...world.run.ruleset, modifiers } });
  attachHooks(world, world.hero);
}

const ONE_MORE = [inRoom(['guard', 'hound'], foes('kind')), ['guard', 'hound'], ['guard', 'hound', 'hound']];
const reachOfGuard = inRoom(
  ['guard'],
  (run) =>
    run
      .examine(253)
      .lines.join()
      .match(/speed (\d+)/)[1],
);

/** For each rule: a trial, and how that ends without the rule and with it. */
const MODIFIER_TRIALS = {
  shards: [inScenario('@ h :', { h: 'hound' }, payFor), 0, 1],
  fury: [inScenario(HALL, { g: windingUp() }, isFuriousAfter(2)), false, true],
  tide: [inScenario('; @ g', {}, (game) => terrainAt(game.wait(3).view.cells, 0).name), 'shoal', 'tidewater'],
  tolls: [inScenario('@ _', {}, relicPrice), RELIC_PRICE, Math.ceil(1.25 * RELIC_PRICE)],
  champions: [inRoom(['barrowKing', 'guard'], foes('health')), [14, 3], [21, 3]],
  coldStairs: [
    inScenario('< @ >', { health: 5 }, (game) => game.send({ type: 'descend' }).view.hero.health),
    6,
    5,
  ],
  crowds: ONE_MORE,
  frailty: [
    inScenario(
      '@ .',
      {},
      onArrival(({ hero }) => hero.health),
    ),
    10,
    8,
  ],
  thickHides: [inRoom(['guard', 'hound'], foes('health')), [3, 1], [4, 2]],
  openWounds: [
    inScenario('@ .', { health: 1, items: ['mend'] }, (game) => game.use('mend').hero.health),
    4,
    3,
  ],
  swiftFoes: [reachOfGuard, '24', '29'],
  veterans: [inScenario('@ g', { g: windingUp() }, healthAfterWait), 8, 7],
  hordes: [inRoom(['barrowKing'], foes('kind')), ['barrowKing'], ['barrowKing', 'hound']],
  flat: [
    inScenario(
      '@1 5',
      {},
      onArrival(({ world }) => elevationAt(world.map.cells, 1)),
    ),
    5,
    1,
  ],
};

/** For each omen, its danger and then its prize. */
const OMEN_TRIALS = {
  throng: [ONE_MORE, [inScenario('@ h :', { h: 'hound' }, payFor), 1, 2]],
  bloodMoon: [
    [inScenario('@ g', { g: windingUp() }, healthAfterWait), 8, 7],
    [inScenario('@ _', {}, relicPrice), RELIC_PRICE, Math.ceil(RELIC_PRICE / 2)],
  ],
  champion: [
    [inRoom(['hound', 'guard'], foes('health')), [1, 3], [1, 5]],
    [
      inRoom(
        ['hound'],
        onceCleared(({ state }) => state.shards),
      ),
      PAR_BONUS,
      PAR_BONUS + 3,
    ],
  ],
  chase: [
    [reachOfGuard, '24', '34'],
    [
      inRoom(
        ['hound'],
        onceCleared(({ world }) => world.hero.health),
      ),
      3,
      4,
    ],
  ],
  frenzy: [
    [inScenario(HALL, { g: windingUp() }, isFuriousAfter(1)), false, true],
    [inScenario('@2 h2 .', { h: 'hound' }, payFor), 2, 3],
  ],
  ironhide: [
    [inScenario('@1 g', {}, (game) => game.act('strike', 'g').g.health), 1, 2],
    [
      inScenario(
        '@ .',
        {},
        onArrival(({ hero }) => hero.health),
      ),
      10,
      11,
    ],
  ],
};

test.each(MODIFIER_NAMES)('the modifier %s', (name) => {
  const [trial, ...outcomes] = MODIFIER_TRIALS[name];
  expect([{ modifiers: [] }, { modifiers: [name] }].map(trial)).toEqual(outcomes);
});

test.each(OMEN_NAMES)('the omen %s', (omen) => {
  for (const [trial, ...outcomes] of OMEN_TRIALS[omen]) expect([{}, { omen }].map(trial)).toEqual(outcomes);
});

test('an omen’s extra foe has a thick hide too', () => {
  expect(inRoom(['guard'], foes('health'))({ omen: 'throng', modifiers: ['thickHides'] })).toEqual([4, 4]);
});

test('the half of a toughened Ooze is as tough, so a save keeps its health', () => {
  const { run } = scenario('@ o .\n. . .', { o: asleep('ooze', { health: 8, extraHealth: 4 }) }).act(
    'strike',
    'o',
  );
  const healthsIn = ({ queries }) =>
    queries.view.monsters.map(({ health, maxHealth }) => [health, maxHealth]);
  expect(healthsIn(Run.restore(run.snapshot()))).toEqual([
    [7, 8],
    [7, 8],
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
  expect(game.view.monsters[0].statuses).toEqual([{ name: 'furious' }]);
  game.move('x').wait();
  expect([game.g.health, game.hero.health, game.view.hero.shards]).toEqual([0, 10, 1]);
});
