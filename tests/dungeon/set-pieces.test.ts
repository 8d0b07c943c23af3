import { describe, expect, test } from 'vitest';
import { MONSTERS } from '../../src/shared/content/monsters';
import { FLOORS_PER_REGION, REGION_NAMES, regionAt } from '../../src/shared/content/regions';
import { createCells } from '../../src/shared/grid/cells';
import { cellAtCube } from '../../src/shared/grid/hex';
import { ARENAS } from '../../workers/dungeon/drawings/arenas';
import { generateFloor } from '../../workers/dungeon/generate';
import { DRAWINGS, turnsOf } from '../../workers/dungeon/set-pieces';
import { countWalkable, hasDrop, walkFrom } from './survey';

function standAlone({ first, last, words }) {
  const cells = createCells({ shape: 'hex', columns: 40, rows: 20 });
  const places = first.flatMap((west, r) =>
    Array.from({ length: last[r] - west + 1 }, (_, step) => cellAtCube(cells, 16 + west + step, 2 + r)),
  );
  expect(places, 'the outline is convex').toHaveLength(words.length);
  for (const [place, cell] of places.entries()) cells.words[cell] = words[place];
  return { cells, places };
}

describe.each(REGION_NAMES)('the %s', (region) => {
  const { rooms, vaults } = DRAWINGS[region];
  const arenas = Object.entries(ARENAS).flatMap(([kind, arena]) =>
    regionAt(MONSTERS[kind].depths[0]) === region ? arena : [],
  );

  test.each([...rooms, ...vaults, ...arenas])(
    '$title can be walked and has a drop, whichever way it is turned',
    (drawing) => {
      for (const shape of turnsOf(drawing)) {
        expect(shape.first.every(Number.isInteger), 'each row is staggered by two').toBe(true);
        const { cells, places } = standAlone(shape);
        expect(walkFrom(cells, places[shape.focus]).size).toBe(countWalkable(cells));
        expect(hasDrop(cells, places)).toBe(true);
      }
    },
  );

  test('has at least five set pieces, and all of them turn up in play', () => {
    const depth = 1 + FLOORS_PER_REGION * REGION_NAMES.indexOf(region);
    const floors = Array.from({ length: 40 }, (_, seed) => generateFloor({ seed: `${seed}`, depth }));
    const names = floors.flatMap((floor) => floor.rooms.map(({ name }) => name));
    expect(rooms.length).toBeGreaterThanOrEqual(5);
    expect(names).toEqual(expect.arrayContaining([...rooms, ...vaults].map(({ title }) => title)));
  });
});
