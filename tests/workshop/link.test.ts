import { expect, test } from 'vitest';
import { GENERATOR_VERSION } from '../../src/shared/seed';
import { readEnds, readLink, writeLink } from '../../src/ui/modes/workshop/link';

const grid = { shape: 'hex', columns: 80, rows: 60 };

test('a link gives back the floor, the method and the query that it was written from', () => {
  const recipe = { depth: 4, parameters: { columns: 80, rows: 60, roomChance: 50 } };
  const choices = {
    algorithm: 'greedy',
    heuristic: 'euclidean',
    weight: 0,
    speed: 7,
    diagonals: false,
    race: 'jps',
  };
  const ends = { start: 0, goal: 4799 };
  const link = writeLink({ recipe, tab: 'edit', choices, query: { grid, ends } });
  expect(link).toMatchObject({ size: '80x60', depth: '4', from: '0,0', to: '79,59' });
  expect(readLink(link, {})).toEqual({ recipe, tab: 'edit', choices });
  expect(readEnds(link, grid)).toEqual(ends);
});

test('defaults are left out, but the generator is named', () => {
  const state = { recipe: { depth: 1, parameters: {} }, tab: 'walk', choices: { speed: 24 }, query: null };
  expect(writeLink(state)).toEqual({ generator: `${GENERATOR_VERSION}` });
});

test('a bad value is named and left out, and the rest is kept', () => {
  const warnings = {};
  const state = readLink({ depth: '10', speed: 'fast', weight: '2', tab: 'none' }, warnings);
  expect(state).toEqual({
    recipe: { depth: 1, parameters: {} },
    tab: 'walk',
    choices: { weight: 2 },
  });
  expect(Object.values(warnings).join(' ')).toMatch(/depth must be.*speed must be.*tab must be/);
  expect(() => readEnds({ from: '1,1', to: '80,1' }, grid)).toThrow('to at 80,1 is off the 80x60 map');
});
