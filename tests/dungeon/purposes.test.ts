import { describe, expect, test } from 'vitest';
import { elevationAt, terrainAt } from '../../src/shared/grid/cells';
import { distance } from '../../src/shared/grid/hex';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { canSee } from '../../workers/map/sight';
import { floorsOfRuns, roomsFor, shareOf } from './played-floors';
import { countTerrain, countWalkable, exitsOf, hasDrop, walkFrom } from './survey';

const floors = floorsOfRuns(40, 'purposes').flat();
const holding = ({ cells }, { cells: room }, feature) =>
  room.filter((cell) => terrainAt(cells, cell).feature === feature);

test('a floor of play is a lair, a shrine, three or four fights, an entrance and at most one vault', () => {
  for (const floor of floors) {
    const { cells, rooms } = floor;
    expect(rooms.map(({ purpose }) => purpose).join(' ')).toMatch(
      /^lair shrine (fight ){3,4}entrance( vault)?$/,
    );
    for (const [purpose, feature] of Object.entries({
      lair: 'stairsDown',
      shrine: 'shrine',
      entrance: 'stairsUp',
    }))
      expect(holding(floor, roomsFor(floor, purpose)[0], feature)).toHaveLength(
        countTerrain(cells, Terrain[feature]),
      );
    expect(countTerrain(cells, Terrain.shrine)).toBe(1);
    const caches = roomsFor(floor, 'fight').flatMap((room) => holding(floor, room, 'cache'));
    expect(caches).toHaveLength(countTerrain(cells, Terrain.cache));
    expect([1, 2]).toContain(caches.length);
    expect(rooms.filter((room) => !hasDrop(cells, room.cells))).toEqual([]);
  }
});

test('it is compact, and the only way to the lair is through every fight and then the shrine', () => {
  for (const floor of floors) {
    const { cells, stairsUp, stairsDown } = floor;
    expect(countWalkable(cells)).toBeGreaterThanOrEqual(170);
    expect(countWalkable(cells)).toBeLessThanOrEqual(400);
    expect(walkFrom(cells, stairsUp).get(stairsDown)).toBeGreaterThanOrEqual(15);
    for (const room of [...roomsFor(floor, 'fight'), ...roomsFor(floor, 'shrine')])
      expect(walkFrom(cells, stairsUp, room.cells).has(stairsDown)).toBe(false);
  }
});

test('all but a few of the plain rooms that are fought in have a cliff', () => {
  const hasCliff = ({ cells }, room) => {
    const ground = room.cells.filter((cell) => terrainAt(cells, cell).walkable);
    return ground.some((top) =>
      ground.some(
        (foot) => distance(cells, top, foot) === 1 && elevationAt(cells, top) - elevationAt(cells, foot) > 1,
      ),
    );
  };
  const found = floors.flatMap((floor) =>
    [...roomsFor(floor, 'fight'), ...roomsFor(floor, 'lair')]
      .filter(({ name }) => !name.startsWith('the '))
      .map((room) => hasCliff(floor, room)),
  );
  expect(shareOf(found, Boolean)).toBeGreaterThan(0.99);
});

test('each drawn room, and no other, is named by the time that the hero is inside it', () => {
  for (const { cells, rooms, places } of floors) {
    const drawn = rooms.filter(({ name }) => name.startsWith('the '));
    expect(places.map(({ name }) => name)).toEqual(drawn.map(({ name }) => name));
    places.forEach(({ cell, radius }, index) => {
      expect(drawn[index].cells).toContain(cell);
      expect(shareOf(drawn[index].cells, (other) => distance(cells, cell, other) <= radius)).toBeGreaterThan(
        0.5,
      );
    });
  }
});

describe('a vault', () => {
  const vaults = floors.flatMap((floor) =>
    roomsFor(floor, 'vault').map((room) => {
      const index = floor.rooms.indexOf(room);
      const [mouth] = floor.corridors.find(({ rooms }) => rooms.includes(index)).cells;
      return { floor, room, index, mouth };
    }),
  );

  test('is on about half of all floors', () => {
    expect(vaults.length / floors.length).toBeGreaterThan(0.41);
    expect(vaults.length / floors.length).toBeLessThan(0.59);
  });

  test('is a dead end with no door, and all of it and nothing else is off limits', () => {
    for (const { floor, room, index, mouth } of vaults) {
      const { cells, stairsUp } = floor;
      expect([exitsOf(floor, index), terrainAt(cells, mouth).isBareFloor]).toEqual([1, true]);
      const offLimits = [...cells.words.keys()].filter((cell) => terrainAt(cells, cell).offLimits);
      expect(offLimits).toEqual(room.cells.filter((cell) => terrainAt(cells, cell).walkable));
      expect(walkFrom(cells, stairsUp, offLimits).size).toBe(countWalkable(cells) - offLimits.length);
    }
  });

  test('shows its chest from its mouth, and from the room outside', () => {
    for (const { floor, room, mouth } of vaults) {
      const [chest] = holding(floor, room, 'vault');
      const seesChest = (cell) => canSee(floor.cells, cell, chest, 8);
      const outside = roomsFor(floor, 'fight').flatMap(({ cells }) => cells);
      expect([seesChest(mouth), outside.some(seesChest)]).toEqual([true, true]);
    }
  });

  test('has the floor’s only ambush: three or four monsters, of which one is just outside', () => {
    const ambushOf = ({ units }) => units.filter(({ state }) => state === 'ambush');
    expect(floors.filter((floor) => ambushOf(floor).length > 0)).toHaveLength(vaults.length);
    for (const { floor, room, mouth } of vaults) {
      expect([3, 4]).toContain(ambushOf(floor).length);
      const outside = ambushOf(floor).filter(({ cell }) => !room.cells.includes(cell));
      expect(outside).toHaveLength(1);
      expect(distance(floor.cells, outside[0].cell, mouth)).toBeLessThanOrEqual(4);
    }
  });
});
