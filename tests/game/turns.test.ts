import { describe, expect, test } from 'vitest';
import { LAYERS, writeLayer } from '../../src/shared/grid/cells';
import { Run } from '../../workers/run';
import { drawnMap } from '../fixtures/drawn-map';
import { afterHit, asleep, EAST, relicsOnOffer, scenario, WEST, windingUp } from '../fixtures/scenario';

const DUEL = `
  . . . x .
   y z @ g .
  . . . x .`;

describe('marks', () => {
  test('a hunter moves, then marks an arc of three, which lands a turn later', () => {
    const game = scenario(`
      . . x . . .
       . @ . . g .
      . . x . . .`).wait();
    expect([game.marked, game.hero.health]).toEqual([[game.all.x[0], game.at['@'], game.all.x[1]], 10]);
    expect(game.wait().hero.health).toBe(8);
  });

  test('a mark hits whoever stands there, monsters too, and never hurts in passing', () => {
    const game = scenario('y . @ m . a\n. . . . . .', { a: windingUp('archer'), m: asleep() });
    game.move(game.at.y + 6).wait();
    expect([game.hero.health, game.m.health]).toEqual([10, 2]);
  });

  test('marks land in the order shown, and death erases one that has not', () => {
    const game = scenario('a . g @', { a: windingUp('archer'), g: windingUp('guard', { health: 1 }) });
    expect(game.view.marks.map(({ maker }) => maker)).toEqual([game.a.id, game.g.id]);
    expect([game.wait().g.health, game.hero.health]).toEqual([0, 9]);
  });

  test('a monster that cannot see the hero does not mark', () => {
    expect(scenario('@ + : l', { l: 'lobber' }).wait().marked).toEqual([]);
    expect(scenario('@ . : l', { l: 'lobber' }).wait().marked).not.toEqual([]);
  });

  test('a step out of a melee mark costs 10 more, in the reach as in the walk', () => {
    const game = scenario(DUEL, { g: windingUp() });
    expect(game.view.reach).toContain(game.at.y);
    expect(game.view.reach).not.toContain(game.at.g + 1);
    expect(game.move('z').view.hero.points).toBe(9);
  });

  test('the surcharge is paid once however many mark, and no step costs over 24', () => {
    const twice = scenario('. x .\ng @ g', { g: windingUp() });
    expect(twice.move('x').view.hero.points).toBe(9);
    const rubble = scenario('x1 @ g', {
      g: windingUp(),
      shape: (cells) => writeLayer(cells, 0, LAYERS.clutter, 9),
    });
    expect(rubble.move('x').view.hero.points).toBe(0);
  });

  test('a ranged mark costs nothing to leave', () => {
    expect(scenario('x @ a', { a: windingUp('archer') }).move('x').view.hero.points).toBe(19);
  });

  test('on the flat, footwork never reaches a cell from which to strike unharmed', () => {
    const game = scenario(DUEL, { g: windingUp() });
    const strikes = game.run.queries.openings(['strike']).map((act) => game.run.preview(act).value);
    expect(strikes).toHaveLength(3);
    for (const { effects } of strikes) expect(effects[0]).toMatchObject({ id: 0, damage: 2 });
  });
});

describe('the hero', () => {
  test('pushed at a pit, stays put and takes 3', () => {
    const game = scenario(': @ . r', { r: windingUp('ram') }).wait();
    expect([game.hero.cell, game.hero.health]).toEqual([game.at['@'], afterHit('ram', 3)]);
  });

  test('pushed off a cliff, takes 2 a level and is not stunned', () => {
    const game = scenario('. x @3 3 r3', { r: windingUp('ram') }).wait();
    expect([game.hero.cell, game.hero.health, game.view.hero.points]).toEqual([
      game.at.x,
      afterHit('ram', 6),
      24,
    ]);
  });

  test('dies for good, with a cause', () => {
    const game = scenario('@ g', { g: windingUp(), health: 2 }).wait();
    expect(game.view.status.ending).toEqual({ result: 'died', cause: 'struck by a Guard', killer: 'guard' });
    expect(game.refusal({ type: 'wait' })).toBe('The run is over.');
  });

  test('never regenerates', () => {
    expect(scenario('@ .', { health: 4 }).wait(30).hero.health).toBe(4);
  });
});

describe('threat', () => {
  test('under threat a move stops at this turn’s reach, and only an action ends the turn', () => {
    const game = scenario('g : @ . . . x . y').move('y');
    expect([game.hero.cell, game.view.status.turn]).toEqual([game.at.x, 1]);
    expect(game.refusal({ type: 'move', to: game.at.y })).toMatch(/too few movement points/);
  });

  test('it ends once no monster hunts, though one may still search', () => {
    const game = scenario('g : @ + x').move('x');
    expect(game.view.status.threatened).toBe(true);
    expect([game.wait().stateOf('g'), game.view.status.threatened]).toEqual(['search', false]);
  });
});

describe('states', () => {
  test('a sleeper hears a turn that ends within 2 cells, but not steps', () => {
    const game = scenario('. @ x . g', { g: asleep() }).wait();
    expect(game.run.examine(game.at.g).zone).toEqual([2, 3, 4]);
    expect(game.move('x').stateOf('g')).toBe('asleep');
    expect(game.wait().stateOf('g')).toBe('alert');
  });

  test('a patrol notices a step into its cone, and not one behind it', () => {
    const watching = (facing) =>
      scenario('@ x . . . g', { g: { state: 'patrol', facing } })
        .move('x')
        .stateOf('g');
    expect([watching(WEST), watching(EAST)]).toEqual(['alert', 'patrol']);
  });

  test('a patrol looks before it walks, and is then alert for a turn', () => {
    const game = scenario('@ . . . . . . g', { g: { state: 'patrol' } });
    expect([1, 2, 3].map(() => game.wait().stateOf('g'))).toEqual(['patrol', 'alert', 'hunt']);
  });

  test('a patrol that hears something goes to look, and hunts once it sees the hero', () => {
    const game = scenario(
      `
      h @ . . #
       # # # . #
      # g . . #`,
      { g: { state: 'patrol' }, h: asleep('hound') },
    );
    game.act('strike', 'h').wait(2);
    expect(game.log.filter((line) => /hears|sees/.test(line))).toEqual([
      'The Guard hears something, and goes to look.',
      'The Guard sees you.',
    ]);
    expect(game.marked).toContain(game.hero.cell);
  });

  test('an alert monster loses a phase, then shouts and hunts', () => {
    const game = scenario('@ . g . . . . m', { g: { state: 'alert' }, m: asleep() }).wait();
    expect([game.g.cell, game.stateOf('g'), game.stateOf('m')]).toEqual([game.at.g, 'hunt', 'alert']);
  });

  test.each(['strike', 'shove'])('after a %s an alert monster marks in the same phase', (action) => {
    expect(
      scenario('@ g .', { g: { state: 'alert' } })
        .act(action, 'g')
        .stateOf('g'),
    ).toBe('windUp');
  });

  test('a hunter that loses the hero searches, gives up, and resumes its patrol', () => {
    const game = scenario('. . . . . . . . g : @ + x', {
      g: { state: 'patrol', facing: EAST },
    });
    const { patrol } = game.g;
    game.act('throw', 'g').move('x').wait();
    expect([game.stateOf('g'), game.g.patrol]).toEqual(['search', undefined]);
    expect([game.wait(9).stateOf('g'), game.g.patrol.goal]).toEqual(['patrol', patrol.goal]);
  });

  test('the dying lose their body and their mind, and are gone a turn later', () => {
    const game = scenario('@ g .', { g: windingUp('guard', { health: 1 }) }).act('strike', 'g');
    expect(game.g).toMatchObject({ solid: undefined, mark: undefined, pursuit: undefined });
    expect(game.view.monsters).toMatchObject([{ state: 'dying' }]);
    expect(game.move(game.at.g).wait().view.monsters).toEqual([]);
  });

  test('examine gives a hunter’s rule, state, reach and route', () => {
    const game = scenario('@ . . . . . . g');
    const { title, lines, zone, route } = game.run.examine(game.at.g, true);
    expect([title, zone, route.path.at(-1)]).toEqual(['Guard', [7, 6, 5, 4, 3], game.at['@']]);
    expect(lines[1]).toMatch(/^It is hunting/);
    expect(route.trace.closed.length).toBe(route.expanded);
  });
});

describe('stairs', () => {
  test('they lead to a new floor and a little healing, whoever is left alive', () => {
    const game = scenario('< @ > g', { g: asleep(), health: 5 }).move(2).send({ type: 'descend' });
    expect([game.view.floor.depth, game.view.hero.health]).toEqual([2, 6]);
  });

  test('none lead down from the last floor', () => {
    expect(scenario('< @ >', { depth: 9 }).move(2).refusal({ type: 'descend' })).toMatch(/Kill its guardian/);
  });

  test('killing the last guardian wins', () => {
    const game = scenario('@ g', { g: { kind: 'forgeTyrant', health: 1 }, depth: 9 }).act('strike', 'g');
    expect(game.view.status.ending).toMatchObject({ result: 'won', cause: 'defeated the Forge Tyrant' });
  });
});

describe('treasure', () => {
  test('a shrine offers three common relics, and sells them one by one', () => {
    const game = scenario('@ _', { hero: 'corsair', shards: 99 }).move(1);
    const offer = relicsOnOffer(game);
    expect(new Set(offer).size).toBe(3);
    expect(game.refusal({ type: 'choose', relic: 'quiver' })).toMatch(/not at a shrine/);
    game.send({ type: 'choose', relic: offer[1] });
    expect([game.view.hero.relics, relicsOnOffer(game), game.view.status.turn]).toEqual([
      [offer[1]],
      [offer[0], offer[2]],
      1,
    ]);
  });

  test('a cache gives one consumable, once', () => {
    expect(scenario('@ ! x').move('x').move('@').view.hero.items).toHaveLength(1);
  });
});

describe('a workshop map', () => {
  const start = (picture, shape = 'hex') => {
    const { cells, at } = drawnMap(picture);
    const units = (at.g ?? []).map((cell) => ({ cell, facing: 0, kind: 'guard' }));
    return Run.start({ seed: 'map', level: { cells: { ...cells, shape }, units } });
  };

  test('is won by leaving it', () => {
    const run = start('< . >');
    run.send({ type: 'stairs' });
    expect(run.send({ type: 'descend' }).value.patch.status.ending.result).toBe('won');
  });

  test.each([
    ['. >', /no stairs up/],
    ['< .', /no stairs down/],
    ['< : >', /no route from the stairs up/],
  ])('"%s" is refused for what it lacks', (picture, reason) => {
    expect(() => start(picture)).toThrow(reason);
  });

  test('on squares is refused', () => {
    expect(() => start('< >', 'square')).toThrow(/hex/);
  });
});
