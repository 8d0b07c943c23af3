import { expect, test } from 'vitest';
import { TERRAIN_NAMES, TERRAINS } from '../../src/shared/content/terrain';
import { isSoundWord, LAYERS, terrainAt, terrainOf } from '../../src/shared/grid/cells';
import { Terrain, terrainOfGlyph } from '../../src/shared/grid/terrain-table';
import { CONTENT } from '../../workers/content/content';
import { planted, scenario } from '../fixtures/scenario';

test.each(TERRAIN_NAMES)('%s has a glyph of its own, and a code of its own that fits its layer', (name) => {
  const { layer, code, glyph } = TERRAINS[name];
  expect(code).toBeLessThanOrEqual(LAYERS[layer].mask);
  expect(terrainOf(terrainOfGlyph(glyph)).layers).toEqual(layer === 'ground' ? [name] : ['floor', name]);
});

test('a cell has the properties of its highest layer that states them', () => {
  expect(terrainOf(Terrain.stairsDown | Terrain.growth)).toMatchObject({
    layers: ['floor', 'growth', 'stairsDown'],
    name: 'stairs down',
    walkable: true,
    opaque: true,
    encloses: false,
  });
  expect(terrainOf(Terrain.pillar | Terrain.growth).walkable).toBe(false);
});

test('a word is unsound if any layer has a code with no row, or its clutter is over 9', () => {
  const words = ['feature', 'surface'].map((name) => LAYERS[name].mask << LAYERS[name].shift);
  expect([...words, 15 * 2 ** LAYERS.clutter.shift].filter(isSoundWord)).toEqual([]);
});

test('every layer reacts to the hero, from the bottom up, and a taken cache leaves the surface', ({
  onTestFinished,
}) => {
  const heard = [];
  const listener = (name) => ({
    onEnter(world, cell) {
      heard.push([name, terrainAt(world.ground.cells, cell).feature]);
      return false;
    },
  });
  const game = scenario('@ . .', { shape: planted(Terrain.cache | Terrain.growth, 1) });
  const original = { ...CONTENT.terrain };
  Object.assign(CONTENT.terrain, { floor: listener('floor'), growth: listener('growth') });
  onTestFinished(() => {
    Object.assign(CONTENT.terrain, original);
  });
  game.run.send({ type: 'move', to: 1 });
  expect(heard.slice(-2)).toEqual([
    ['floor', 'cache'],
    ['growth', 'cache'],
  ]);
  expect(game.world.run.items).toHaveLength(1);
  expect(terrainAt(game.world.ground.cells, 1).layers).toEqual(['floor', 'growth']);
});

test('a cache gives one consumable, once', () => {
  const game = scenario('@ ! x').move(1);
  expect([game.view.hero.items.length, game.move('x').move(1).view.hero.items.length]).toEqual([1, 1]);
});
