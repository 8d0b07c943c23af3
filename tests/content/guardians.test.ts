import { describe, expect, test } from 'vitest';
import { MONSTERS } from '../../src/shared/content/monsters';
import { GUARDIANS } from '../../src/shared/content/monsters/guardians';
import { RELICS } from '../../src/shared/content/relics';
import { elevationAt, terrainAt } from '../../src/shared/grid/cells';
import { Run } from '../../workers/run';
import { plottedFloor } from '../dungeon/plotted-floor';
import { scenario, windingUp } from '../fixtures/scenario';

/** The first few floors that a guardian keeps. */
function floorsOf(kind, count) {
  const floors = [];
  for (let seed = 0; floors.length < count; seed++) {
    const floor = plottedFloor({ seed: `${seed}`, depth: MONSTERS[kind].depths[0] });
    if (floor.units.some((unit) => unit.kind === kind)) floors.push(floor);
  }
  return floors;
}

/** A hero who cannot die goes into the arena and does nothing, alone with the guardian. */
function standIdle(floor, kind) {
  const { cells: arena } = floor.rooms.find(({ cells }) => cells.includes(floor.stairsDown));
  const units = floor.units.filter((unit) => unit.kind === kind);
  const run = Run.start({ seed: 'idle', level: { ...floor, units, hero: { health: 99 } } });
  while (run.send({ type: 'explore' }).ok);
  run.send(run.aim({ cell: floor.stairsDown }).value.command);
  run.send({ type: 'move', to: run.queries.view.reach.at(-1) });
  for (let turn = 0; turn < 8; turn++) run.send({ type: 'wait' });
  const { cells, view } = run.queries;
  const reshaped = arena.filter((cell) => elevationAt(cells, cell) !== elevationAt(floor.cells, cell));
  return { ...view, reshaped };
}

test.each(Object.keys(GUARDIANS))(
  '%s fights in a shut room, reshapes it, and does not defeat itself',
  (kind) => {
    for (const floor of floorsOf(kind, 5)) {
      const { status, hero, monsters, reshaped } = standIdle(floor, kind);
      expect(status.fight).toEqual({ par: null, turn: 9 });
      expect(hero.health).toBeLessThan(95);
      expect(reshaped.length).toBeGreaterThan(2);
      expect(monsters[0].health).toBeGreaterThan(0.7 * MONSTERS[kind].health);
    }
  },
);

test('a guardian falls, but is never stunned', () => {
  const game = scenario('@2 m2 x', { m: 'barrowKing' }).act('shove', 'm');
  expect([game.m.health, game.m.dazed]).toEqual([MONSTERS.barrowKing.health - 4, undefined]);
});

test('a guardian and other monsters hurt each other as any two would', () => {
  expect(scenario('@ g . m', { m: windingUp('tideMother'), g: { state: 'stunned' } }).wait().g.health).toBe(
    0,
  );
  const { m } = scenario('@ m . a', { m: 'barrowKing', a: windingUp('archer') }).wait();
  expect(m.health).toBe(MONSTERS.barrowKing.health - 1);
});

test('its summons die with it, and pay nothing for that', () => {
  const game = scenario('. . . .\n@ m . .\n. . . .', { m: { kind: 'barrowKing', health: 2 } }).act(
    'strike',
    'm',
  );
  expect(game.view.monsters.map(({ health }) => health)).toEqual([1, 1, 1]);
  game.send(game.run.aim({ cell: game.m.cell }).value.command);
  expect([game.view.monsters.map(({ health }) => health), game.view.hero.shards]).toEqual([[0, 0, 0], 0]);
});

describe('a guardian’s trophy', () => {
  const prizesWith = (relics) => {
    const game = scenario('. @ m', { m: { kind: 'barrowKing', health: 1, phase: 'wounded' }, relics }).act(
      'strike',
      'm',
    );
    const cell = [0, 2].find((near) => terrainAt(game.view.cells, near).feature === 'trophy');
    return { game: game.move(cell), names: game.view.status.choices.map(({ name }) => name) };
  };

  test('offers three rare relics, of which one can be taken', () => {
    const { game, names } = prizesWith([]);
    expect(names.map((name) => RELICS[name].rarity).sort()).toEqual(['capstone', 'rare', 'rare']);
    const { hero, status } = game.send({ type: 'choose', relic: names[1] }).view;
    expect([hero.relics, status.choices]).toEqual([[names[1]], []]);
  });

  test('offers the capstone of the hero’s largest family', () => {
    expect(prizesWith(['claws', 'crest', 'horn']).names).toContain('wings');
  });
});

test('its summons do not appear on ground that is about to drop', () => {
  const game = scenario('2 @2 m2 /2 2 2\n2 /2 /2 /2 2 2', {
    m: { kind: 'barrowKing', health: 2, traits: [] },
  });
  expect(game.act('strike', 'm').view.monsters.map(({ health }) => health)).toEqual([1, 1, 1]);
});
