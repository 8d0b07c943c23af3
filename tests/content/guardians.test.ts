import { describe, expect, test } from 'vitest';
import { MONSTERS } from '../../src/shared/content/monsters';
import { GUARDIANS } from '../../src/shared/content/monsters/guardians';
import { RELICS } from '../../src/shared/content/relics';
import { elevationAt, terrainAt } from '../../src/shared/grid/cells';
import { CONTENT } from '../../workers/content/content';
import { ARENAS } from '../../workers/dungeon/drawings/arenas';
import { generateFloor } from '../../workers/dungeon/generate';
import { rouse } from '../../workers/game/ai/mind';
import { beginRun } from '../../workers/game/rules/floors';
import { freeBeside } from '../../workers/game/rules/shapes';
import { observe } from '../../workers/game/rules/sightings';
import { changePhase } from '../../workers/game/rules/wounds';
import { Run } from '../../workers/run';
import { lookFrom, scenario, windingUp } from '../fixtures/scenario';

/** The first few floors that a guardian keeps. */
function floorsOf(kind, count) {
  const floors = [];
  for (let seed = 0; floors.length < count; seed++) {
    const floor = generateFloor({ seed: `${seed}`, depth: MONSTERS[kind].depths[0] });
    if (floor.units[0].kind === kind) floors.push(floor);
  }
  return floors;
}

/** A hero who cannot die stands in the arena, and does nothing, while the guardian fights in one of its phases. */
function standIdle(floor, health) {
  const [lair] = floor.rooms;
  const units = floor.units.filter(({ cell }) => lair.cells.includes(cell));
  const world = beginRun(CONTENT, 'idle', { hero: 'delver', level: { ...floor, units } });
  const [guardian] = world.monsters.holding('keeper');
  lookFrom(world, freeBeside(world, floor.stairsDown)[0]);
  observe(world);
  guardian.health = health;
  for (const monster of world.monsters.holding('solid')) rouse(world, monster);
  changePhase(world, guardian);
  // In a later phase the escort goes, so that only the guardian can be to blame for its summons.
  for (const other of world.monsters.all.filter(
    ({ keeper, summoned }) => guardian.phase && !keeper && !summoned,
  )) {
    world.monsters.remove(other);
    world.occupants.delete(other.cell);
  }
  const summons = world.monsters.holding('summoned');
  const heights = lair.cells.map((cell) => elevationAt(world.ground.cells, cell));
  const run = new Run(world);
  for (let turn = 0; turn < 12; turn++) {
    Object.assign(world.hero, { health: 99, extraHealth: 99 });
    run.send({ type: 'wait' });
  }
  const reshaped = lair.cells.filter(
    (cell, place) => elevationAt(world.ground.cells, cell) !== heights[place],
  );
  return { lost: health - guardian.health, summons, reshaped };
}

describe.each(Object.keys(GUARDIANS))('%s', (kind) => {
  const floors = floorsOf(kind, 5);
  const { health, phases } = MONSTERS[kind];

  test('keeps the stairs in its own arena, with an escort that varies', () => {
    for (const { rooms, stairsDown } of floors)
      expect(rooms.find(({ cells }) => cells.includes(stairsDown)).name).toBe(ARENAS[kind].title);
    const escorts = floors.map(
      ({ units }) =>
        `${units
          .slice(1, 7)
          .map((unit) => unit.kind)
          .sort()}`,
    );
    expect(new Set(escorts).size).toBeGreaterThan(2);
  });

  test('changes the heights of its arena, and left alone keeps most of its health and all its summons', () => {
    for (const floor of floors) {
      const fresh = standIdle(floor, health);
      expect(fresh.reshaped.length).toBeGreaterThan(2);
      expect(fresh.lost).toBeLessThan(health / 4);
      const { summons } = standIdle(floor, phases.at(-1).atHealth);
      expect(summons.length).toBeGreaterThan(0);
      expect(summons.filter((unit) => unit.health === 0).map((unit) => unit.kind)).toEqual([]);
    }
  });
});

test('a guardian falls, but is never stunned', () => {
  const game = scenario('@2 m2 x', { m: 'barrowKing' }).act('shove', 'm');
  expect([game.m.health, game.m.dazed]).toEqual([MONSTERS.barrowKing.health - 2, undefined]);
});

test('a guardian and its escort hurt each other only once the hero has moved one of them', () => {
  const cast = { m: windingUp('tideMother'), g: { state: 'stunned' } };
  const spared = scenario('@ g . m', cast);
  expect(spared.run.examine(1).lines).toContain('Marked for 0 damage.');
  expect(spared.wait().g.health).toBe(3);
  expect(scenario('@ g . m', cast).act('shove', 'g').g.health).toBe(0);
  expect(scenario('@ m . a', { m: 'barrowKing', a: windingUp('archer') }).wait().m.health).toBe(
    MONSTERS.barrowKing.health,
  );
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
    expect(names.map((name) => RELICS[name].rarity)).toEqual(['rare', 'rare', 'rare']);
    game.send({ type: 'choose', relic: names[1] });
    expect([game.view.hero.relics, game.view.hero.maxHealth, game.view.status.choices]).toEqual([
      [names[1]],
      13,
      [],
    ]);
  });

  test('offers the capstone of a family that the hero has built', () => {
    expect(prizesWith(['claws', 'crest', 'plumbLine']).names).toContain('wings');
  });
});
