import { describe, expect, test } from 'vitest';
import { MONSTER_NAMES, MONSTERS } from '../../src/shared/content/monsters';
import { elevationAt, LAYERS, terrainAt, writeLayer } from '../../src/shared/grid/cells';
import { distance } from '../../src/shared/grid/hex';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { styleOf } from '../../workers/game/state/unit';
import { afterHit, asleep, EAST, planted, scenario, windingUp } from '../fixtures/scenario';

const FIELD = `
  . . . . . . . . .
   . . . . . . . . .
  . . . . . . . . .
   . . . @ . . . m .
  . . . . . . . . .
   . . . . . . . . .
  . . . . . . . . .`;

const kindsIn = (game) => game.view.monsters.map(({ kind }) => kind);

/** One scenario for each row of the table. */
const SCENARIOS = {
  guard() {
    const game = scenario('@ # . . . . . . . . m', { m: { state: 'patrol' } });
    const cells = Array.from({ length: 6 }, () => game.wait().m.cell);
    expect(cells).toEqual([7, 6, 9, 10, 7, 6]);
    expect(scenario(FIELD, { m: 'guard' }).wait().marked).toHaveLength(3);
  },
  hound() {
    const game = scenario('x . . . @ . . . m', { m: 'hound' }).move('x').wait();
    expect(game.marked).toContain(game.at.x);
    expect(game.act('strike', 'm').m.health).toBe(0);
  },
  archer() {
    const game = scenario('@ . . . m x1', { m: 'archer' }).wait();
    expect([game.m.cell, game.marked]).toEqual([game.at.x, [0, 1, 2, 3, 4]]);
  },
  ram() {
    const hit = scenario('. x @ y . m', { m: windingUp('ram') }).wait();
    expect([hit.hero.cell, hit.hero.health]).toEqual([hit.at.x, afterHit('ram')]);
    const missed = scenario(': @ . . m\n. x . . .', { m: windingUp('ram') })
      .move('x')
      .wait();
    expect([missed.m.health, missed.hero.health]).toEqual([0, 10]);
  },
  sentry() {
    const game = scenario('@ . m . . . . . + . . . . g', { m: 'sentry', g: asleep() }).wait();
    expect(game.stateOf('m')).toBe('flee');
    expect(game.wait(3).stateOf('g')).not.toBe('asleep');
  },
  revenant() {
    const game = scenario('@1 m', { m: 'revenant' }).act('strike', 'm');
    expect([game.m.health, game.stateOf('m')]).toEqual([2, 'stunned']);
    expect(game.act('strike', 'm').m.health).toBe(0);
    expect(scenario('@2 m2 .', { m: 'revenant' }).act('shove', 'm').m.health).toBe(0);
  },
  lobber() {
    expect(scenario(FIELD, { m: 'lobber' }).wait().marked).toHaveLength(7);
    const game = scenario('x @ : : m', {
      m: windingUp('lobber'),
      shape: planted(Terrain.growth, 1),
    }).move('x');
    expect(game.view).toMatchObject({ marks: [{ maker: game.m.id }] });
    expect(game.wait().hero.health).toBe(afterHit('lobber'));
  },
  climber() {
    const game = scenario('@3 x 2 m', { m: 'climber' }).wait(2);
    expect([game.hero.cell, game.m.cell]).toEqual([game.at.x, game.at['@']]);
    expect(game.hero.health).toBe(afterHit('climber', 6));
    const penned = scenario('@3 m', {
      m: windingUp('climber'),
      shape: (cells, at) => writeLayer(cells, at.m[0], LAYERS.walled, 1),
    }).wait();
    expect([penned.hero.cell, penned.hero.health]).toEqual([penned.at['@'], afterHit('climber')]);
    expect(scenario('@2 m2 .', { m: 'climber' }).act('shove', 'm').m.health).toBe(MONSTERS.climber.health);
  },
  angler() {
    const game = scenario('@ . x . m', { m: windingUp('angler') }).wait();
    expect([game.hero.cell, game.hero.health]).toEqual([game.at.x, afterHit('angler')]);
    expect(scenario('@ ~ ~ m', { m: 'angler' }).wait(2).hero.health).toBe(afterHit('angler', 3));
  },
  puffball() {
    const near = scenario('@ m g', { m: 'puffball' }).act('strike', 'm');
    expect([near.hero.health, near.g.health]).toEqual([8, 1]);
    expect(scenario('@ . m', { m: 'puffball' }).act('throw', 'm').hero.health).toBe(10);
  },
  weaver() {
    const game = scenario('@ : : m', { m: 'weaver' }).wait(2);
    expect([game.hero.health, game.view.hero.points]).toEqual([afterHit('weaver'), 12]);
  },
  ooze() {
    const struck = scenario('@ m .', { m: 'ooze' }).act('strike', 'm');
    expect(struck.view.monsters.map(({ health }) => health)).toEqual([3, 3]);
    expect(kindsIn(scenario('@ m #\n. . .', { m: 'ooze' }).act('shove', 'm'))).toEqual(['ooze']);
  },
  cutpurse() {
    const game = scenario('@ m . .', { m: windingUp('cutpurse', { health: 1 }), items: ['blink'] }).wait();
    expect(game.view.hero.items).toEqual([]);
    expect(game.send(game.run.aim({ cell: game.m.cell }).value.command).view.hero.items).toEqual(['blink']);
  },
  warden() {
    const game = scenario('@2 m2 :', { m: windingUp('warden') });
    expect(game.cannot('shove', 'm')).toBe('It cannot be moved.');
    expect([game.wait().hero.health, elevationAt(game.view.cells, game.at['@'])]).toEqual([
      afterHit('warden'),
      1,
    ]);
  },
  shieldbearer() {
    const dealt = (picture, own) =>
      MONSTERS.shieldbearer.health -
      scenario(picture, { m: { kind: 'shieldbearer', ...own } }).act('strike', 'm').m.health;
    expect([dealt('@ m'), dealt('@ m', { facing: EAST }), dealt('@1 m')]).toEqual([0, 1, 2]);
  },
  lancer() {
    const game = scenario(FIELD, { m: 'lancer' }).wait();
    expect([distance(game.view.cells, game.m.cell, game.hero.cell), game.marked.length]).toEqual([2, 6]);
  },
  tinker() {
    const game = scenario('@ : g m', { m: { kind: 'tinker', health: 1 }, g: { health: 1 } }).wait();
    expect([game.g.health, game.m.health]).toEqual([2, 1]);
  },
  ballista() {
    const game = scenario(FIELD, { m: 'ballista' }).wait();
    expect([game.m.cell, game.marked.length]).toEqual([game.at.m, 17]);
  },
  sapper() {
    const game = scenario('@2 2 m2', { m: windingUp('sapper') }).wait();
    expect(game.view.marks.at(-1)).toMatchObject({ ground: 'cracked', cells: [0, 1], damage: 4 });
  },
  bowler() {
    expect(scenario('@ 1 m2', { m: windingUp('bowler') }).wait().hero.health).toBe(afterHit('bowler', 1));
    const missed = scenario('. @ 1 m2\n. x . .', { m: windingUp('bowler') })
      .move('x')
      .wait();
    expect(terrainAt(missed.view.cells, 0).feature).toBe('boulder');
  },
  goat() {
    const game = scenario('. . . @1 m1', { m: windingUp('goat') }).wait();
    expect([game.hero.cell, game.hero.health]).toEqual([0, afterHit('goat')]);
  },
  naiad() {
    const { cells } = scenario('. @ 1 1 m1', { m: windingUp('naiad') }).wait().view;
    expect([0, 1, 2].map((cell) => terrainAt(cells, cell).ground)).toEqual(['shoal', 'shoal', 'floor']);
  },
  cinder() {
    const game = scenario('x @ m', { m: windingUp('cinder') })
      .move('x')
      .wait();
    expect([terrainAt(game.view.cells, game.m.cell).name, game.wait().m.health]).toEqual([
      'fire',
      MONSTERS.cinder.health,
    ]);
  },
  grenadier() {
    const game = scenario('x @ . . m\n. . . . .', { m: windingUp('grenadier') })
      .move('x')
      .wait();
    expect(game.view.marks.at(-1)).toMatchObject({
      ground: 'litKeg',
      cells: expect.arrayContaining([game.at.x]),
    });
  },
  cairnGiant() {
    const game = scenario('@ . . m .', { m: windingUp('cairnGiant') }).wait();
    expect([0, 1, 2, 3, 4].map((cell) => elevationAt(game.view.cells, cell))).toEqual([0, 0, 1, 1, 1]);
  },
  briarHag() {
    const game = scenario('. . @ . m', { m: 'briarHag' }).wait();
    expect([terrainAt(game.view.cells, 1).name, elevationAt(game.view.cells, 1)]).toEqual(['tall growth', 1]);
    expect(terrainAt(game.wait().view.cells, 2).name).toBe('fire');
  },
  bombardier() {
    const { health } = MONSTERS.bombardier;
    const game = scenario('@ ] . . m\n. . . . .', { m: windingUp('bombardier') });
    expect(scenario('@1 m', { m: 'bombardier' }).act('strike', 'm').m.health).toBe(health - 1);
    expect(game.act('shove', 1).m.health).toBe(health - 6);
  },
  barrowKing() {
    const game = scenario('. . .\n@ m .\n. . .', {
      m: windingUp('barrowKing', { health: MONSTERS.barrowKing.phases[0].atHealth + 1 }),
    }).act('strike', 'm');
    expect([game.m.phase, styleOf(game.m).attack.shape]).toEqual(['wounded', 'sweep']);
    expect(kindsIn(game)).toEqual(['barrowKing', ...MONSTERS.barrowKing.phases[0].summons]);
  },
  tideMother() {
    const { health, phases } = MONSTERS.tideMother;
    const game = scenario('@ m ~', { m: 'tideMother' }).act('shove', 'm');
    expect([game.m.health, game.m.phase]).toEqual([health - 3, undefined]);
    const wounded = scenario('@ : m .', { m: { kind: 'tideMother', health: phases[0].atHealth + 1 } }).act(
      'throw',
      'm',
    );
    expect([wounded.m.phase, styleOf(wounded.m).attack.shape]).toEqual(['wounded', 'sweep']);
  },
  forgeTyrant() {
    const after = (health) =>
      scenario('@ : m', { m: { kind: 'forgeTyrant', health: health + 1 } }).act('throw', 'm').m;
    const [second, third] = MONSTERS.forgeTyrant.phases.map(({ atHealth }) => after(atHealth));
    expect([second.phase, styleOf(second).attack.shape]).toEqual(['wounded', 'star']);
    expect([third.phase, styleOf(third).attack.shape]).toEqual(['desperate', 'blast']);
  },
};

test.each(MONSTER_NAMES)('%s', (name) => SCENARIOS[name]());

test('a pack surrounds the hero', () => {
  const game = scenario(FIELD.replace('. m .', 'm . m'), { m: 'hound' }).wait();
  const [first, second] = game.monsters.m;
  expect(distance(game.view.cells, first.cell, second.cell)).toBe(2);
});

describe('the table', () => {
  const rows = Object.values(MONSTERS);

  test('names only monsters that exist', () => {
    const named = rows.flatMap(({ phases = [] }) => phases.flatMap(({ summons }) => summons));
    expect(named.filter((name) => !MONSTER_NAMES.includes(name))).toEqual([]);
  });

  test('has no monster that is another with other numbers, or looks like another', () => {
    const rules = rows.map(
      ({ attack, traits, tactic, speed, phases }) =>
        `${[attack.shape, attack.effect, traits, tactic, speed > 30, phases?.length]}`,
    );
    for (const marks of [rules, rows.map(({ look }) => look.glyph)]) {
      expect(new Set(marks).size).toBe(rows.length);
    }
  });

  test('has no walker too slow for the dearest step', () => {
    expect(rows.filter(({ speed }) => speed > 0 && speed < 19)).toEqual([]);
  });
});
