import { describe, expect, test } from 'vitest';
import { SOURCE_OF } from '../../src/shared/content/hits';
import { RELIC_NAMES } from '../../src/shared/content/relics';
import { damageOf } from '../../workers/game/rules/combat/damage';
import { addStatus, stun } from '../../workers/game/rules/combat/statuses';
import { Random } from '../../workers/random';
import { mapRun, said } from '../fixtures/map-run';
import { EAST, scenario, WEST } from '../fixtures/scenario';

const WAIT = { type: 'wait' };
const unit = (column, kind, own) => ({ at: [column, 0], kind, ...own });
const healthsOf = (run) => run.queries.view.monsters.map(({ health }) => health);

describe('the phases of a hit', () => {
  test('an immunity comes after every bonus', () => {
    const units = [unit(0, 'warden'), unit(4, 'bowler', { state: 'windUp' })];
    const run = mapRun({ terrain: ['.<...>.'], elevation: ['0012333'], units, hero: { relics: ['crown'] } });
    expect(said(run, WAIT)).toContain('You are bowled over by a Bowler and take no damage.');
  });

  test('a cap comes after every bonus', () => {
    const hero = { relics: ['harpoon', 'hawkFeather'] };
    const run = mapRun({
      terrain: ['<.....>'],
      elevation: ['1000000'],
      units: [unit(3, 'bombardier')],
      hero,
    });
    expect(run.preview({ type: 'act', action: 'throw', target: 3 }).value.effects).toMatchObject([
      { damage: 1 },
    ]);
  });

  test.each(['0000000', '1000000'])('the ground’s damage has no attacker, on the heights %s', (heights) => {
    const fields = { terrain: ['<...^.>'], elevation: [heights], units: [unit(4, 'warden')] };
    expect(said(mapRun(fields, { difficulty: 2 }), WAIT)).toContain(
      'The Warden is burned and takes 2 damage.',
    );
  });

  test('a second wound does not erase the first', () => {
    const run = mapRun({
      terrain: ['<.....>', '.......'],
      units: [unit(3, 'ooze')],
      hero: { relics: ['powderTip'] },
    });
    run.send({ type: 'act', action: 'throw', target: 3 });
    expect(healthsOf(run)).toEqual([2, 2]);
  });
});

describe('what is printed is what happens', () => {
  test('a wall stops the Needle Point, whoever is in view', () => {
    const units = [unit(1, 'hound'), unit(3, 'hound')];
    const run = mapRun({ terrain: ['<.#.'], units, hero: { relics: ['needle'] }, goal: { turns: 2 } });
    run.send({ type: 'act', action: 'throw', target: 1 });
    expect(healthsOf(run)).toEqual([0, 1]);
  });

  test('the log tells of each summons that comes, and of no other', () => {
    const joined = (terrain, column) => {
      const run = mapRun({
        terrain: [terrain],
        units: [unit(column, 'barrowKing', { state: 'hunt', health: 9 })],
      });
      const lines = said(run, { type: 'act', action: 'strike', target: column });
      return [lines.filter((line) => line === 'A Hound joins the fight.').length, healthsOf(run).length - 1];
    };
    expect([joined('.>.<.#', 4), joined('><.#', 2)]).toEqual([
      [2, 2],
      [1, 1],
    ]);
  });

  test('a Puffball’s burst hurts a guardian', () => {
    const game = scenario('@ . p k', { p: 'puffball', k: 'barrowKing' });
    const { health } = game.k;
    expect(game.act('throw', 'p').k.health).toBe(health - 2);
  });

  test('the Last Ember leaves 4 health, whatever halves healing', () => {
    expect(
      scenario('@ g', { g: { state: 'windUp' }, health: 1, relics: ['ember', 'plagueJar'] }).wait().hero
        .health,
    ).toBe(4);
  });

  test('the Feather Cloak stops a pushed boulder, and not a Bowler’s attack', () => {
    const relics = ['featherCloak'];
    expect(scenario('@ . &', { hero: 'corsair', relics }).act('hook', 2).hero.health).toBe(4);
    expect(scenario('@ . m', { m: { kind: 'bowler', state: 'windUp' }, relics }).wait().hero.health).toBe(8);
  });
});

const onFoe =
  (...kinds) =>
  ({ kind, isOnHero }) =>
    !isOnHero && kinds.includes(kind);
const attacked = ({ kind, isOnHero }) => isOnHero && kind === 'attack';
const thrown = onFoe('throw');

/** What each relic's and trait's text says of damage. Any that is not here says nothing of it. */
const TEXTS = {
  knuckle: { adds: (hit) => Number(onFoe('collision')(hit)) },
  millstone: { adds: (hit) => 2 * onFoe('fall', 'landing')(hit) },
  bullHorn: { adds: (hit) => -Number(onFoe('strike')(hit) && hit.height > 0) },
  yoke: { adds: (hit) => Number(attacked(hit) && hit.height > 0) },
  misericorde: { adds: (hit) => 2 * (onFoe('strike', 'throw')(hit) && hit.isStunned) },
  hawkFeather: { adds: (hit) => (thrown(hit) ? Math.max(0, hit.height) : 0) },
  atlatl: { adds: (hit) => Number(thrown(hit)), cancels: (hit) => thrown(hit) && hit.isBeside },
  harpoon: { adds: (hit) => 2 * thrown(hit) + Number(attacked(hit) && hit.hasThrown) },
  crest: { adds: (hit) => -Number(attacked(hit) && hit.height < 0) },
  leadSoles: {
    adds: (hit) => Number(onFoe('landing')(hit)),
    doubles: (hit) => hit.isOnHero && hit.kind === 'fall',
  },
  catsPaw: { adds: (hit) => -Number(attacked(hit) && hit.hasLeapt) },
  featherCloak: { cancels: ({ isOnHero, kind }) => isOnHero && kind !== 'attack' && kind !== 'burst' },
  stiletto: { adds: (hit) => Number(onFoe('strike')(hit) && hit.isFromBehind) },
  horn: { adds: (hit) => 2 * onFoe('attack')(hit) },
  crown: { cancels: (hit) => attacked(hit) && hit.isShared },
  bombardier: { doubles: onFoe('fire'), caps: onFoe('strike', 'throw') },
  cinder: { cancels: onFoe('fire') },
  shieldbearer: {
    cancels: (hit) =>
      onFoe('strike', 'throw')(hit) &&
      !hit.isFromBehind &&
      !hit.isStunned &&
      hit.height <= 0 &&
      !(hit.kind === 'throw' && hit.relics.includes('needle')),
  },
};

function promised(hit, base) {
  const texts = [...hit.relics, hit.foe].map((name) => TEXTS[name] ?? {});
  const all = (part) => texts.map((text) => text[part]?.(hit) ?? 0);
  const fromAbove = Number(['strike', 'throw', 'attack'].includes(hit.kind) && hit.height > 0);
  const sum = all('adds').reduce((total, bonus) => total + bonus, base + fromAbove);
  const scaled = sum * 2 ** all('doubles').filter(Boolean).length;
  return all('cancels').some(Boolean)
    ? 0
    : Math.max(0, Math.min(scaled, all('caps').some(Boolean) ? 1 : Infinity));
}

test('every pair of relics deals what the two texts say, to every kind of hit', () => {
  const random = Random.named('pairs');
  const pairs = RELIC_NAMES.flatMap((first, place) =>
    RELIC_NAMES.slice(place + 1).map((second) => [first, second]),
  );
  for (const relics of pairs) {
    const [isBeside, isFromBehind, hasThrown, hasLeapt, isShared] = Array.from({ length: 5 }, () =>
      random.chance(50),
    );
    const foe = random.pick(['guard', 'bombardier', 'cinder', 'shieldbearer']);
    const isStunned = foe !== 'bombardier' && random.chance(30);
    const [high, low] = [random.between(0, 3), random.between(0, 3)];
    const picture = `@${high} ${isBeside ? '' : '.'} m${low} g${low}`;
    const { world, hero, m, g } = scenario(picture, {
      relics,
      m: { kind: foe, facing: isFromBehind ? EAST : WEST },
    });
    if (isStunned) stun(world, m);
    if (hasThrown) addStatus(world, hero, { name: 'spearThrown' });
    if (hasLeapt) addStatus(world, hero, { name: 'airborne' });

    for (const kind of Object.keys(SOURCE_OF)) {
      for (const isOnHero of ['strike', 'throw', 'landing', 'quake'].includes(kind)
        ? [false]
        : [false, true]) {
        const isMonsters = isOnHero || SOURCE_OF[kind] === 'monster';
        const [victim, attacker] = [isOnHero ? hero : m, isMonsters ? g : hero];
        const height = isOnHero ? low - high : (high - low) * !isMonsters;
        const cells = kind === 'attack' ? [victim.cell, ...(isShared ? [m.cell] : [])] : [];
        const hit = {
          relics,
          foe,
          kind,
          isOnHero,
          height,
          isBeside,
          isFromBehind,
          isStunned,
          hasThrown,
          hasLeapt,
          isShared,
        };
        const amount = random.between(1, 4);
        expect(
          damageOf(world, victim, { kind, attacker, cells, amount, phrase: '' }),
          JSON.stringify(hit),
        ).toBe(promised(hit, amount));
      }
    }
  }
});
