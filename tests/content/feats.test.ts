import { expect, test } from 'vitest';
import { FEAT_NAMES, FEATS, featsDone } from '../../src/shared/content/feats';
import { HERO_NAMES } from '../../src/shared/content/heroes';
import { KIT_NAMES, KITS } from '../../src/shared/content/kits';
import { featCountsOf } from '../../workers/content/feats';
import { rulesetFor } from '../../workers/game/state/ruleset';
import { painted } from '../fixtures/painted';
import { asleep, scenario } from '../fixtures/scenario';

const times = (count, item) => Array(count).fill(item);
const GUARDIAN = { foe: 'k', action: 'strike' };

/** Plays a row of shut rooms, each with one foe at a brink. By default it is shoved off a cliff at once. */
function cleared(rooms, { relics = [], isMap = false } = {}) {
  const upper = rooms.map(({ foe = 'm', brink = '.' }) => `+2 2 2 2 ${foe}2 ${brink} # 2`);
  const game = painted(`<2 ${upper.join(' ')} >2\n# ${times(rooms.length, '# 2 2 2 2 2 +2 2').join(' ')}`, {
    m: asleep('guard', { health: 1 }),
    p: asleep('puffball'),
    k: asleep('barrowKing', { health: 1 }),
    hero: { relics },
  });
  const { run } = game;
  if (!isMap) run.world.run.ruleset = rulesetFor({ hero: 'delver' });
  for (const { action = 'shove', waits = 0 } of rooms) {
    const door = () => run.queries.view.status.choices.find(({ kind }) => kind === 'room');
    while (!door()) game.send({ type: 'explore' });
    game.send(door().command).wait(waits);
    game.click(run.world.monsters.holding('solid')[0].cell, action);
  }
  expect(run.state.merits.rooms).toHaveLength(rooms.length);
  return game;
}

/** A spear bursts the first of a line of puffballs, and each bursts the next. */
const chain = (length) =>
  scenario(`@ . ${times(length, 'p').join(' ')} . . g`, { p: asleep('puffball'), g: asleep() }).act(
    'throw',
    'p',
  );

/** A lit keg bursts beside this many foes. */
function blown(count) {
  const [a, b, c, d, e] = times(5, '.').fill('m', 0, count);
  const picture = `. . . ${a} ${b}\n@ . ${c} ] ${d}\n. . . ${e} .`;
  return scenario(picture, { m: { kind: 'guard', state: 'stunned', health: 1 } }).wait();
}

const descended = (depth) => scenario('@ >', { depth }).send({ type: 'descend' });
const lastBlow = (difficulty, health) => {
  const game = scenario('@ k', { k: 'forgeTyrant', depth: 9, difficulty });
  game.k.health = health;
  return game.refreshed().act('strike', 'k');
};

/** For each feat, play that earns it, and then each near miss. */
const TRIES = {
  onPace: [() => cleared([{}, { waits: 1 }, {}]), () => cleared([{}, { waits: 2 }, {}])],
  gravity: [() => cleared(times(12, {})), () => cleared([...times(11, {}), { brink: ':' }])],
  wetFeet: [() => descended(3), () => descended(2)],
  crossfire: [() => chain(11), () => chain(10)],
  clearout: [() => blown(4), () => blown(3), () => cleared(times(4, {}))],
  overboard: [() => cleared(times(10, { brink: ':' })), () => cleared([...times(9, { brink: ':' }), {}])],
  arson: [() => blown(5), () => blown(4)],
  cleanHands: [() => cleared(times(10, {})), () => cleared([...times(9, {}), { action: 'strike' }])],
  untouched: [
    () => cleared(times(15, {})),
    () => cleared([...times(14, {}), { foe: 'p', action: 'strike' }, {}]),
  ],
  emptyPockets: [
    () => cleared([GUARDIAN, GUARDIAN]),
    () => cleared([GUARDIAN, {}]),
    () => cleared([GUARDIAN, GUARDIAN], { relics: ['anchor'] }),
  ],
  medallist: [
    () => cleared([{}, {}, GUARDIAN, {}, {}, {}]),
    () => cleared([...times(4, {}), { waits: 1 }, {}]),
  ],
  conqueror: [() => lastBlow(5, 1), () => lastBlow(4, 1), () => lastBlow(5, 2)],
};

test.each(FEAT_NAMES)('the feat %s is earned by play, and not by a near miss', (name) => {
  const [earning, ...misses] = TRIES[name].map((tryIt) => featCountsOf(tryIt().run.state));
  expect([earning[name], featsDone(earning).includes(name)]).toEqual([FEATS[name].goal, true]);
  for (const miss of misses) expect(featsDone(miss)).not.toContain(name);
});

test('a run on a workshop map counts toward no feat', () => {
  expect(featCountsOf(cleared(times(3, {}), { isMap: true }).run.state)).toBeUndefined();
});

test('each kit is earned by one feat, and each hero has four', () => {
  expect(FEAT_NAMES.map((name) => FEATS[name].kit).sort()).toEqual([...KIT_NAMES].sort());
  for (const hero of HERO_NAMES) expect(KIT_NAMES.filter((kit) => KITS[kit].hero === hero)).toHaveLength(4);
});
