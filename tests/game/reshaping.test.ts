import { expect, test } from 'vitest';
import { HERO_NAMES } from '../../src/shared/content/heroes';
import { ITEMS } from '../../src/shared/content/items';
import { GUARDIAN_NAMES, MONSTER_NAMES, MONSTERS } from '../../src/shared/content/monsters';
import { TERRAIN_NAMES } from '../../src/shared/content/terrain';
import { isWalkable, terrainAt } from '../../src/shared/grid/cells';
import { cellsWithin, DIRECTIONS } from '../../src/shared/grid/hex';
import { CONTENT } from '../../workers/content/content';
import { generateFloor } from '../../workers/dungeon/generate';
import { admit, createMonster } from '../../workers/game/ai/mind';
import { landHazards } from '../../workers/game/rules/combat/resolve-attacks';
import { settleWounds } from '../../workers/game/rules/combat/wounds';
import { beginRun } from '../../workers/game/rules/dungeon/floors';
import { pushLoose, react } from '../../workers/game/rules/ground/terrain';
import { emit } from '../../workers/game/rules/hook-dispatch';
import { uncover } from '../../workers/game/rules/perception/look';
import { brokenInvariant } from '../../workers/game/saving/invariants';
import { createContext } from '../../workers/game/state/context';
import { place } from '../../workers/game/state/world';
import { Random } from '../../workers/random';
import { sampleOr } from '../fixtures/sample';

const ARENA_TRAITS = GUARDIAN_NAMES.flatMap((name) => MONSTERS[name].traits);

/** Every means of changing the ground, aimed at or near a cell. */
const MEANS = [
  ...Object.values(CONTENT.attacks).map((effect) => (world, cell, random) => {
    const cells = cellsWithin(world.ground.cells, cell, 1).filter(() => random.chance(70));
    const maker = createMonster(random.pick(MONSTER_NAMES), world.hero.cell, 0);
    effect(world, { maker, mark: { direction: random.pick(DIRECTIONS), centre: cell, cells }, victims: [] });
  }),
  ...['raise', 'lower', 'firepot'].map(
    (name) => (world, cell) => CONTENT.items[name].apply(world, cell, ITEMS[name]),
  ),
  ...[...new Set(ARENA_TRAITS)].map((trait) => (world, cell, random) => {
    if (world.occupants.has(cell)) return;
    const unit = admit(
      world,
      {
        ...createMonster('guard', cell, 0),
        traits: [trait],
        arenaTurns: 6 * random.between(0, 2) + random.pick([0, 0, 2, 4]),
      },
      'hunt',
    );
    emit(world, 'onMonsterTurn', { unit }, unit);
    world.monsters.remove(unit);
    world.occupants.delete(cell);
  }),
  (world) => emit(world, 'onLand', { foe: undefined }),
  (world, cell) => cellsWithin(world.ground.cells, cell, 2).map((near) => react(world, near, 'onStand')),
  ...DIRECTIONS.map((direction) => (world, cell) => {
    for (const near of cellsWithin(world.ground.cells, cell, 3))
      pushLoose(world, near, { direction, cells: 1 });
  }),
];

function reachable({ ground, hero }) {
  return new Set(ground.search('scaling').flood(hero.cell, { speed: Infinity }));
}

test('whatever is done to the ground, the stairs and every treasure can be reached', () => {
  const seen = new Set();
  for (let seed = 0; seed < sampleOr(9, 27); seed++) {
    const random = Random.named('reshaping', seed);
    const hero = { kind: random.pick(HERO_NAMES), relics: ['meteor'] };
    const floor = generateFloor({ seed: `${seed}`, depth: 1 + (seed % 9) });
    // With no monsters no door shuts, so the whole floor is in play.
    const world = beginRun(CONTENT, `${seed}`, { hero: hero.kind, level: { ...floor, units: [], hero } });
    const { cells } = world.ground;
    const all = [...cells.words.keys()];
    for (const cell of all) uncover(world, cell);
    const restore = () =>
      [world.hero, ...world.monsters.holding('solid')].map((unit) =>
        Object.assign(unit, { health: 99, extraHealth: 99 }),
      );

    for (let step = 0; step < 300; step++) {
      restore();
      world.context = createContext(false);
      if (step % 10 === 0)
        place(
          world,
          world.hero,
          random.pick([...reachable(world)].filter((cell) => !world.occupants.has(cell))),
        );

      const near = cellsWithin(cells, world.hero.cell, 3).filter((cell) => isWalkable(cells, cell));
      random.pick(MEANS)(world, random.pick(near), random);
      settleWounds(world);
      for (const cell of near) for (const layer of terrainAt(cells, cell).layers) seen.add(layer);
      world.context = createContext(false);
      world.floor.tide = step % 6;
      landHazards(world);

      const reached = reachable(world);
      const goals = all.filter((cell) => isWalkable(cells, cell) && terrainAt(cells, cell).feature);
      const where = `seed ${seed}, step ${step}`;
      expect(
        [floor.stairsDown, ...goals].filter((cell) => !reached.has(cell)),
        where,
      ).toEqual([]);
      expect(brokenInvariant(world), where).toBeNull();
    }
  }
  const changed = ['boulder', 'litKeg', 'cracked', 'fire', 'seam', 'shoal', 'growth'];
  expect(TERRAIN_NAMES.filter((name) => changed.includes(name) && !seen.has(name))).toEqual([]);
});
