import { describe, expect, test } from 'vitest';
import { TERRAINS } from '../../src/shared/content/terrain';
import { conditionsOf } from '../../src/shared/content/wording';
import { elevationAt, LAYERS, terrainAt, writeLayer } from '../../src/shared/grid/cells';
import { asleep, scenario, windingUp } from '../fixtures/scenario';

/** A foe that stays where it is put, with health to spare. */
const POST = { kind: 'ballista', state: 'stunned', health: 20, extraHealth: 16 };
const FRAIL = { ...POST, health: 1 };

/** The first row of the map, as it would be drawn. */
function row(
  {
    world: {
      ground: { cells },
    },
  },
  length = cells.columns,
) {
  return Array.from(
    { length },
    (_, cell) => terrainAt(cells, cell).glyph + (elevationAt(cells, cell) || ''),
  ).join(' ');
}

/** A `shape` that adds one layer of terrain to a cell. */
const adding = (name, cell) => (cells) =>
  writeLayer(cells, cell, LAYERS[TERRAINS[name].layer], TERRAINS[name].code);
/** A second row, so that no cell of the first is the only way. */
const wide = (picture) => `${picture}\n${'. '.repeat(picture.split(' ').length)}`;
const play = (picture, options) => scenario(wide(picture), { ...options });

function atTide(turns, game) {
  game.world.floor.tide = turns;
  return game.refreshed();
}

describe('momentum', () => {
  test.each([
    ['on the flat', '@ g . . .', 2],
    ['down a slope', '@1 g1 . . .', 3],
    ['down two', '@2 g2 1 . . .', 4],
    ['up a slope', '@ g 1 1 1', 2],
  ])('a foe is pushed %s', (_how, picture, end) => {
    expect(
      scenario(picture).run.preview({ type: 'act', action: 'shove', target: 1 }).value.effects[0].to,
    ).toBe(end);
  });

  test('it carries the hero too, but not a charge', () => {
    expect(scenario('. . @1 g1', { g: windingUp('shieldbearer') }).wait().hero.cell).toBe(0);
    const game = scenario('. . . . . 1 @1 g1\n. . . . . 1 x1 1', { g: windingUp('ram') }).move('x');
    expect(game.run.preview({ type: 'wait' }).value.effects[0].to).toBe(2);
  });
});

describe('a boulder', () => {
  test('rolls until a wall or higher ground stops it', () => {
    expect(row(play('@ & . . #').act('shove', 1))).toBe('. . . & #');
    expect(row(play('@ & . 1 1').act('shove', 1))).toBe('. . & .1 .1');
  });

  test('hits harder for each level that it has come down, and breaks on a survivor', () => {
    const dealt = (picture) => 20 - play(picture, { g: POST }).act('shove', 1).g.health;
    expect(['@ & . g', '@1 &1 . g', '@3 &3 . g'].map(dealt)).toEqual([2, 3, 5]);
    expect(row(play('@ & . g', { g: POST }).act('shove', 1))).toBe('. . . .');
  });

  test('rolls on through those that it kills, and each pays as a fall', () => {
    const game = play('@ & g g . #', { g: FRAIL }).act('shove', 1);
    expect([row(game), game.view.hero.shards]).toEqual(['. . . . & #', 2 + 2]);
  });

  test('fills a pit', () => {
    expect(row(scenario('@1 &1 1 : 1').act('shove', 1))).toBe('.1 .1 .1 .1 .1');
  });

  test('breaks where it would close a way', () => {
    expect(row(scenario('@ & . . 1 1').act('shove', 1))).toBe('. . . . .1 .1');
  });

  test('can be heaved, and hooked on to the hero', () => {
    expect(row(play('# . . @ &', { hero: 'wrestler' }).act('heave', 4))).toBe('# & . . .');
    expect(play('@ . &', { hero: 'corsair' }).act('hook', 2).hero.health).toBe(2);
  });

  test('is set rolling by a pushed foe, a charge and a bash', () => {
    expect(row(play('@ g & . #').act('shove', 'g'))).toBe('. . . & #');
    const charged = scenario('# . & @ . g\n. . . x . .', { g: windingUp('ram') })
      .move('x')
      .wait();
    expect(row(charged)).toBe('# & . . . .');
    const bashed = scenario('g & . #\n@ . . .', { g: windingUp('shieldbearer') }).wait();
    expect(row(bashed)).toBe('. . & #');
  });

  test('takes no notice of a weapon, and a bare click pushes it', () => {
    const game = play('@ & . #');
    expect(game.cannot('strike', 1)).toBe('There is no enemy there.');
    expect(game.run.aim({ cell: 1 }).value).toMatchObject({
      command: { action: 'shove' },
      summary: expect.stringContaining('Shove the boulder.'),
      changes: { cells: [1, 2] },
    });
  });
});

describe('a keg', () => {
  test('is marked when it is hit, and bursts a turn later, leaving a crater', () => {
    const game = scenario('@3 3 [3 g3', { g: POST }).act('throw', 2);
    expect([game.g.health, game.view.marks.at(-1)]).toMatchObject([
      20,
      { ground: 'litKeg', cells: [1, 2, 3], damage: 3 },
    ]);
    expect([game.wait().g.health, row(game)]).toEqual([17, '.3 .2 .1 .2']);
  });

  test('bursts at once if it falls, off a cliff or with its ground', () => {
    expect(scenario('@2 [2 . g', { g: POST }).act('shove', 1).g.health).toBe(17);
    expect(scenario('@3 3 [3 g3', { g: POST, items: ['lower'] }).use('lower', 2).g.health).toBe(17);
  });

  test('is lit by a push, and is lost in a pit', () => {
    expect(row(play('@ [ . . .').act('shove', 1))).toBe('. . . ] .');
    expect(row(play('@ [ ~').act('shove', 1))).toBe('. . ~');
  });

  test('that is lit can be pushed away, and still bursts in that turn', () => {
    const game = play('@ ] . . g', { g: POST }).act('shove', 1);
    expect([game.hero.health, game.g.health]).toEqual([10, 17]);
  });

  test('is lit by a monster’s attack', () => {
    expect(row(play('@ [ g', { g: windingUp('archer') }).wait())).toBe('. ] .');
  });
});

describe('a brittle ledge', () => {
  test('cracks under the hero, and drops a turn later', () => {
    const game = scenario('@3 -3').move(1).wait();
    expect(game.view.marks).toMatchObject([{ ground: 'cracked', cells: [1], damage: 4 }]);
    expect([game.wait().hero.health, row(game)]).toEqual([6, '.3 .1']);
  });

  test('drops a foe that is after the hero, but bears a sleeper', () => {
    const on = (g) => scenario('@2 2 2 2 2 g2', { g, shape: adding('brittle', 5) }).wait(2).g.health;
    expect([on({ kind: 'ballista' }), on(asleep('ballista'))]).toEqual([0, 4]);
  });
});

describe('fire', () => {
  test('burns, spreads through growth, and clears it', () => {
    const game = play('@ . ^ * * . *').wait();
    expect(row(game)).toBe('. . . ^ * . *');
    expect(row(game.wait(2))).toBe('. . . . . . *');
    expect(play('@ ^').move(1).wait().hero.health).toBe(8);
  });

  test('goes two cells uphill, and one down', () => {
    expect(row(play('@1 1 * * ^1 *2 *3 *3').wait())).toBe('.1 .1 * ^ .1 ^2 ^3 *3');
  });

  test('is started by a Firepot', () => {
    expect(row(play('@ . . . * *', { items: ['firepot'] }).use('firepot', 3))).toBe('. . . . ^ *');
  });
});

describe('the tide', () => {
  test('turns on a shown count in a fight, and stands still outside one', () => {
    const game = play('@ ; ~ g', { g: POST, health: 10, relics: ['hourglass'] });
    const seen = [0, 1, 2].map(() =>
      [...conditionsOf({ statuses: game.wait().view.hero.statuses }), row(game)].join(),
    );
    expect(seen).toEqual([
      'Tide rises in 2 turns,. ; ~ .',
      'Tide rises in 1 turn,. ; ~ .',
      'Tide falls in 3 turns,. } ~ .',
    ]);
    expect(row(atTide(5, game).wait())).toBe('. ; ~ .');
    expect(row(play('@ ; ~').wait(6))).toBe('. ; ~');
  });

  test('drowns a foe, and hurts the hero, whose cell stays dry', () => {
    const shape = (cells) => [0, 2].map((cell) => adding('shoal', cell)(cells));
    const game = atTide(2, play('@ . g', { g: POST, shape })).wait();
    expect([game.hero.health, game.g.health, row(game)]).toEqual([7, 0, '; . }']);
  });

  test('leaves the only way open', () => {
    expect(row(atTide(2, scenario('@ ; ; . ; ;')).wait())).toBe('. ; ; . } }');
  });
});

test('a seam melts into lava', () => {
  const game = scenario('@1 1 g1', { g: POST, shape: adding('seam', 2) }).wait();
  expect([game.g.health, row(game)]).toEqual([0, '.1 .1 =']);
});

describe('each pair that can meet', () => {
  const shoved = (picture, options) => row(play(picture, options).act('shove', 1));
  const waited = (picture, options) => row(play(picture, options).wait());
  const tidal = (picture, options) => row(atTide(2, play(picture, options)).wait());
  const healthOnceShoved = (picture, tide = 0) =>
    atTide(tide, scenario(picture, { g: POST })).act('shove', 1).g.health;

  test.each([
    ['momentum, boulder: the further cell knocks it on', () => shoved('@1 g1 . & . #'), '.1 .1 . . & #'],
    ['momentum, keg: it slides a cell further', () => shoved('@1 [1 . . . .'), '.1 .1 . . ] .'],
    ['momentum, ledge: a foe slides on to the crack', () => healthOnceShoved('@3 g3 2 /2'), 16],
    ['momentum, fire: a foe slides into it', () => healthOnceShoved('@1 g1 . ^'), 18],
    ['momentum, tide: a foe slides on to the shoal', () => healthOnceShoved('@1 g1 . ;', 2), 0],
    ['boulder, boulder: the push passes on', () => shoved('@ & . & . #'), '. . & . & #'],
    ['boulder, keg: the keg is knocked on, and lit', () => shoved('@ & . [ . . .'), '. . & . . ] .'],
    ['keg, boulder: the boulder is knocked on', () => shoved('@ [ . & . #'), '. . ] . & #'],
    [
      'boulder, ledge: it drops with the ledge',
      () => waited('@2 2 &2', { shape: adding('cracked', 2) }),
      '.2 .2 &',
    ],
    ['boulder, fire: it rolls through', () => shoved('@ & ^ . #'), '. . . & #'],
    ['boulder, tide: it fills tidewater for good', () => shoved('@ & }'), '. . .'],
    [
      'boulder, tide: it keeps its shoal dry',
      () => tidal('@ ; &', { shape: adding('shoal', 2) }).at(-1),
      '&',
    ],
    [
      'boulder, seam: it keeps its cell from melting',
      () => waited('@ . &', { shape: adding('seam', 2) }),
      '. . &',
    ],
    ['keg, keg: one lights the next', () => waited('@ . ] [ ['), '. . . ] ['],
    [
      'keg, ledge: it falls, and bursts at once',
      () => waited('@4 4 [4 4', { shape: adding('cracked', 2) }),
      '.4 .3 . .3',
    ],
    ['keg, ledge: the burst comes first', () => waited('@5 5 ]5 /5'), '.5 .4 .3 .2'],
    ['keg, fire: a burst lights growth', () => waited('@ . ] * *'), '. . . ^ *'],
    ['fire, keg: it is lit', () => waited('@ . ^ ['), '. . . ]'],
    ['keg, tide: it is lost in tidewater', () => shoved('@ [ }'), '. . }'],
    ['seam, keg: lava lights it', () => waited('@ . | ['), '. . = ]'],
    ['ledge, fire: each lands on its own cell', () => waited('@2 2 /2 ^2 *2'), '.2 .2 . .2 ^2'],
    [
      'ledge, tide: the shoal drops, and then floods',
      () => tidal('@2 2 /2', { shape: adding('shoal', 2) }),
      '.2 .2 }',
    ],
    ['fire, tide: the tide puts it out', () => tidal('@ . ^ *', { shape: adding('shoal', 3) }), '. . . }'],
    ['seam, fire: lava lights growth', () => waited('@ . | *'), '. . = ^'],
  ])('%s', (_name, attempt, outcome) => {
    expect(attempt()).toBe(outcome);
  });
});

describe('marked ground', () => {
  test('is avoided by a hunter that can attack from elsewhere, and braved by one that cannot, but never by a guardian', () => {
    const groundUnder = (picture, g) => {
      const game = scenario(picture, {
        g,
        shape: (cells) => [1, 2].map((cell) => adding('growth', cell)(cells)),
        items: ['firepot'],
      }).use('firepot', 1);
      return terrainAt(game.view.cells, game.g.cell).name;
    };
    expect(groundUnder('@1 1 1 1 g1\n1 1 1 1 1', 'hound')).toBe('floor');
    expect(groundUnder('@1 1 1 1 g1', 'hound')).toBe('fire');
    expect(groundUnder('@1 1 1 1 g1', { kind: 'barrowKing', traits: [] })).toBe('floor');
  });

  test('is waited out by a long walk, which never ends a turn on it', () => {
    const game = scenario('@ . . . ^ . . . x').move('x');
    expect([game.hero.cell, game.hero.health]).toEqual([game.at.x, 10]);
  });

  test('is left by a leap, but not waited on for a climb', () => {
    const walked = (picture) => scenario(picture, { shape: adding('cracked', 0) }).move('x');
    expect(walked('@4 2 x2').hero.cell).toBe(2);
    expect(walked('@2 4 x4').log).toEqual([
      'You stop, because the ground under you is marked. Move off it or wait.',
    ]);
  });
});
