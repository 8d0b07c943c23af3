import { expect, test } from 'vitest';
import { MONSTER_NAMES, MONSTERS } from '../../src/shared/content/monsters';
import { isGuardianDepth } from '../../src/shared/content/regions';
import { isWalkable } from '../../src/shared/grid/cells';
import { distance } from '../../src/shared/grid/hex';
import { generateFloor } from '../../workers/dungeon/generate';
import { StepTable } from '../../workers/map/step-table';
import { Search } from '../../workers/search/search';

const floors = Array.from({ length: 135 }, (_, index) => {
  const depth = 1 + (index % 9);
  return { depth, ...generateFloor({ seed: `inhabitants ${index}`, depth }) };
});

test('the keeper is nearest to the stairs down, and on a region’s last floor is its guardian', () => {
  for (const { depth, cells, units, stairsDown } of floors) {
    const gaps = units.map(({ cell }) => distance(cells, cell, stairsDown));
    expect(gaps[0]).toBe(Math.min(...gaps));
    expect(gaps[0]).toBeLessThanOrEqual(3);
    expect(MONSTERS[units[0].kind].traits?.includes('guardian') ?? false).toBe(isGuardianDepth(depth));
  }
});

test('nobody stands where they would cut the floor in two', () => {
  for (const { cells, units, stairsUp } of floors) {
    const open = [...cells.words.keys()].filter((cell) => isWalkable(cells, cell));
    const reached = new Search(new StepTable(cells)).flood(stairsUp, {
      occupied: units.map(({ cell }) => cell),
    });
    expect(reached).toHaveLength(open.length - units.length);
  }
});

test('every monster turns up, and only at its own depths', () => {
  const met = floors.flatMap(({ depth, units }) => units.map(({ kind }) => ({ kind, depth })));
  expect(new Set(met.map(({ kind }) => kind))).toEqual(new Set(MONSTER_NAMES));
  expect(
    met.filter(({ kind, depth }) => depth < MONSTERS[kind].depths[0] || depth > MONSTERS[kind].depths[1]),
  ).toEqual([]);
});
