import { describe, expect, test } from 'vitest';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { asleep, planted, scenario, walled, windingUp } from '../fixtures/scenario';

const TOUGH = { kind: 'lancer', health: 4 };
const STURDY = { kind: 'guard', health: 7, extraHealth: 4 };

describe('strike', () => {
  test.each([
    ['on the flat', '@ g', 'hunt', 1],
    ['from below', '@ g1', 'hunt', 1],
    ['from above', '@1 g', 'hunt', 2],
    ['at a sleeper', '@ g', 'asleep', 1],
  ])('%s', (_name, picture, state, damage) => {
    expect(scenario(picture, { g: { ...TOUGH, state } }).act('strike', 'g').g.health).toBe(4 - damage);
  });

  test('reaches across neither a cliff nor a parapet', () => {
    expect(scenario('@2 g').cannot('strike', 'g')).toMatch(/out of reach/);
    expect(scenario('@ g', { shape: walled('g') }).cannot('strike', 'g')).toMatch(/out of reach/);
  });

  test('a click on a far foe walks up and strikes from the previewed cell', () => {
    const game = scenario('@ . . x g');
    const { command, stop, summary } = game.run.aim({ cell: game.at.g }).value;
    expect([stop, summary]).toEqual([
      game.at.x,
      'Strike the Guard. It is struck and takes 1 damage. You take no damage.',
    ]);
    expect(game.send(command).g.health).toBe(2);
  });
});

describe('shove', () => {
  test('moves a foe one cell over a flat or a slope, and its mark with it', () => {
    const game = scenario('@ g x1', { g: windingUp() }).act('shove', 'g');
    expect(game.preview.effects).toMatchObject([{ to: game.at.x, damage: 0 }]);
    expect(game.hero.health).toBe(10);
  });

  test.each([
    ['a wall', '@ g #', {}],
    ['the rim', '@ g', {}],
    ['a rising cliff', '@ g 2', {}],
    ['a parapet', '@ g x', { shape: walled('x') }],
    ['a body', '@ g m', { m: asleep() }],
  ])('against %s leaves it where it is, 1 the worse', (_name, picture, options) => {
    const game = scenario(picture, { g: windingUp(), ...options }).act('shove', 'g');
    expect([game.g.cell, game.g.health, game.hero.health]).toEqual([game.at.g, 2, 8]);
  });

  test('off a cliff deals 2 a level, erases its mark and stuns it for one phase', () => {
    const game = scenario('@3 g3 x', { g: windingUp('guard', STURDY) }).act('shove', 'g');
    expect([game.g.cell, game.g.health, game.stateOf('g'), game.hero.health]).toEqual([
      game.at.x,
      1,
      'stunned',
      10,
    ]);
    expect(game.wait().stateOf('g')).not.toBe('stunned');
  });

  test('off a cliff onto another enemy hurts both, and knocks the lower one aside', () => {
    const game = scenario('@2 g2 h x', { g: STURDY, h: STURDY }).act('shove', 'g');
    expect(game.preview.effects.filter(({ id }) => id > 0)).toMatchObject([
      { to: game.at.h, damage: 4, statuses: ['stunned'] },
      { to: game.at.x, damage: 4, statuses: [] },
    ]);
  });

  test('onto an enemy that has no room trades their places, and each kill pays as a fall', () => {
    const game = scenario('@2 g2 h #', { h: 'guard' }).act('shove', 'g');
    expect([game.g.cell, game.h.cell, game.view.hero.shards]).toEqual([2, 1, 4]);
  });

  test('over the hero’s head leaves the hero’s cell alone, when whoever is below has no room', () => {
    const game = scenario('g2 @2 h', { hero: 'wrestler', h: { kind: 'warden', health: 5 } }).act(
      'heave',
      'g',
    );
    expect([game.h.cell, game.hero.cell, game.h.health]).toEqual([game.at.g, game.at['@'], 1]);
    expect(game.run.brokenInvariant()).toBeNull();
  });

  test('by an enemy drops the hero onto whoever is below', () => {
    const game = scenario('s2 @2 g x', { s: windingUp('shieldbearer') }).wait();
    expect([game.hero.cell, game.hero.health, game.g.health]).toEqual([game.at.g, 4, 0]);
  });

  test.each([':', '~', '='])('into %s kills', (hazard) => {
    const game = scenario(`@ g ${hazard}`).act('shove', 'g');
    expect([game.g.health, game.run.state.kills.pit]).toEqual([0, 1]);
  });

  test('at a foe in a doorway knows the ground behind it', () => {
    const game = scenario('@ g :', { shape: planted(Terrain.door, 1) });
    const { summary } = game.run.aim({ cell: game.at.g, action: 'shove' }).value;
    expect(summary).toBe(
      'Shove the Guard. It is sent into the chasm. It dies. You earn 1 shard. You take no damage.',
    );
  });
});

describe('throw', () => {
  test('hits the first foe on an axis within 3, plus the height above it', () => {
    expect(scenario('@ . . g').act('throw', 'g').g.health).toBe(2);
    expect(scenario('@ . . . g').cannot('throw', 'g')).toMatch(/out of range/);
    expect(scenario('@2 . . . . g').act('throw', 'g').g.health).toBe(1);
    expect(scenario('@ m g', { m: 'guard' }).cannot('throw', 'g')).toMatch(/in the way/);
    expect(scenario('@ .\n. g').cannot('throw', 'g')).toMatch(/straight line/);
  });

  test('the spear comes back only once there is no threat', () => {
    const game = scenario('@ . g', { g: { health: 2 } }).act('throw', 'g');
    expect(game.cannot('throw', 'g')).toMatch(/get it back/);
    game.act('strike', 'g');
    expect(game.view.hero.actions).toContainEqual({ name: 'throw', unavailable: null });
  });
});

describe('leap', () => {
  test('is harmless but loud', () => {
    const game = scenario('@3 x . . . . . g', { g: asleep() }).act('leap', 'x');
    expect([game.hero.cell, game.hero.health, game.stateOf('g')]).toEqual([game.at.x, 10, 'hunt']);
  });

  test('deals 2 a level to a foe below, and moves it aside', () => {
    const game = scenario('@3 g x', { g: STURDY }).act('leap', 'g');
    expect([game.hero.cell, game.g.cell, game.g.health]).toEqual([game.at.g, game.at.x, 1]);
  });

  test('needs a cliff, and trades places with a foe that has no room', () => {
    expect(scenario('@1 x').cannot('leap', 'x')).toMatch(/top of a cliff/);
    const game = scenario('@3 g #', { g: STURDY }).act('leap', 'g');
    expect([game.hero.cell, game.g.cell, game.g.health]).toEqual([1, 0, 1]);
  });
});

test('a climb takes one turn, whatever its height, and is out of the way of a mark', () => {
  const game = scenario('g @ x7', { g: windingUp() }).act('climb', 'x');
  expect([game.hero.cell, game.hero.health, game.view.status.turn]).toEqual([game.at.x, 10, 2]);
});

test('a monster’s attack deals 1 more from higher ground too', () => {
  const healthAfter = (picture) => scenario(picture, { g: windingUp() }).wait().hero.health;
  expect(['@1 g', '@ g', '@ g1'].map(healthAfter)).toEqual([8, 8, 7]);
});

test('an action that would change nothing says so', () => {
  const briefOf = (picture, action, cast) => scenario(picture, cast).run.aim({ cell: 1, action }).value.brief;
  expect(briefOf('@ & #', 'shove')).toBe('Shove the boulder. That has no effect. You take no damage.');
  const crossfire = scenario('h @ g', { g: windingUp('archer'), h: 'archer' });
  expect(crossfire.run.aim({ cell: crossfire.at.g, action: 'strike' }).value.brief).toMatch(
    /^(?=.*The Archer takes 1)(?=.*Another Archer takes 1)/,
  );
  expect(briefOf('@ m', 'strike', { m: 'shieldbearer' })).toMatch(/That has no effect/);
  expect(scenario('@ & #').act('shove', 1).log).toEqual(['The boulder has no room to roll.']);
});

describe('the other heroes', () => {
  test('the Wrestler heaves a foe to the cell behind, or over the edge there', () => {
    const onFlat = scenario('x @ g', { hero: 'wrestler', g: windingUp() }).act('heave', 'g');
    expect([onFlat.g.cell, onFlat.hero.health]).toEqual([onFlat.at.x, onFlat.view.hero.maxHealth]);
    expect(scenario(': @ g', { hero: 'wrestler' }).act('heave', 'g').g.health).toBe(0);
    expect(scenario('# @ g', { hero: 'wrestler' }).cannot('heave', 'g')).toMatch(/no room/);
    expect(scenario('@ . g', { hero: 'wrestler' }).cannot('throw', 'g')).toBe('You cannot throw.');
  });

  test('the Corsair springs back from a kick, unless the foe does not give way', () => {
    const free = scenario('x @ g .', { hero: 'corsair' }).act('kick', 'g');
    expect(free.hero.cell).toBe(free.at.x);
    const walledIn = scenario('x @ g #', { hero: 'corsair' }).act('kick', 'g');
    expect(walledIn.hero.cell).toBe(walledIn.at['@']);
  });

  test('the Corsair hooks a foe over the edge between them', () => {
    expect(scenario('@ . ~ g', { hero: 'corsair' }).act('hook', 'g').g.health).toBe(0);
    expect(scenario('@ . g3', { hero: 'corsair', g: STURDY }).act('hook', 'g').g.health).toBe(1);
    expect(scenario('@2 2 g', { hero: 'corsair' }).cannot('hook', 'g')).toMatch(/holds it back/);
  });
});

test('a push at a distant foe comes from the side that kills', () => {
  const game = scenario('@ . . . .\n. . g . .\n. . . : .', { g: asleep() });
  expect(game.run.aim({ cell: game.at.g, action: 'shove' }).value.brief).toMatch(/It dies/);
});

test('a push at a foe beside you goes straight ahead', () => {
  const game = scenario('. . . . .\n. @ g . .\n. . . : .', { g: asleep() });
  const aim = { cell: game.at.g, action: 'shove' };
  expect(game.run.aim(aim).value.command).toEqual({ type: 'act', action: 'shove', target: game.at.g });
});

test('in a fight, a click on a foe below is a leap if no strike could reach it in this turn', () => {
  const game = scenario('g @2 2 2 2 2 2 1 0\n. . . . . . . . .\na . . . . . . . .', {
    a: windingUp('archer'),
  });
  expect(game.run.aim({ cell: game.at.g }).value.command).toMatchObject({ action: 'leap' });
});
