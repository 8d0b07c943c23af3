import { describe, expect, test } from 'vitest';
import { terrainAt } from '../../src/shared/grid/cells';
import { cellsWithin } from '../../src/shared/grid/hex';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { ARENAS } from '../../workers/dungeon/drawings/arenas';
import { FIRST_ROOMS } from '../../workers/dungeon/drawings/first-rooms';
import { DECKS } from '../../workers/dungeon/plan';
import { floorsOfRuns, roomsFor, shutRooms } from './played-floors';
import { plottedFloor } from './plotted-floor';
import { areaAround, countTerrain, exitsOf, walkFrom } from './survey';

const runs = floorsOfRuns(40, 'purposes');
const floors = runs.flat();
const holding = ({ cells }, { cells: room }, feature) =>
  room.filter((cell) => terrainAt(cells, cell).feature === feature);

test('a floor of play is a lair, a shrine, a hall or a passage, a fight, an entrance and at most one vault', () => {
  for (const floor of floors) {
    const { cells, rooms, depth } = floor;
    const open = depth % 3 === 1 ? 'hall' : 'passage';
    expect(rooms.map(({ purpose }) => purpose).join(' ')).toMatch(
      new RegExp(`^lair shrine (${open} fight|fight ${open}) entrance( vault)?$`),
    );
    const features = { lair: 'stairsDown', shrine: 'shrine', [open]: 'cache', entrance: 'stairsUp' };
    for (const [purpose, feature] of Object.entries(features))
      expect(holding(floor, roomsFor(floor, purpose)[0], feature)).toHaveLength(1);
    expect(countTerrain(cells, Terrain.shrine)).toBe(1);
    expect(countTerrain(cells, Terrain.cache)).toBe(1);
  }
});

test('the only way down is through every room but the vault, and it is short', () => {
  for (const floor of floors) {
    const { cells, stairsUp, stairsDown } = floor;
    expect(walkFrom(cells, stairsUp).get(stairsDown)).toBeLessThanOrEqual(60);
    for (const room of ['fight', 'hall', 'passage', 'shrine'].flatMap((purpose) => roomsFor(floor, purpose)))
      expect(walkFrom(cells, stairsUp, room.cells).has(stairsDown)).toBe(false);
  }
});

test('the hall is too large to be taken for a shut room', () => {
  for (const floor of floors.filter(({ depth }) => depth % 3 === 1))
    expect(areaAround(floor.cells, roomsFor(floor, 'hall')[0].cells[0]).length).toBeGreaterThan(81);
});

test('each shut room is closed by walls and by doors of its own, on large maps too', () => {
  const large = [2, 6, 7].map((depth) =>
    plottedFloor({ seed: 'a', depth, parameters: { columns: 110, rows: 80 } }),
  );
  for (const floor of large) expect(shutRooms(floor).length).toBeGreaterThan(4);
  for (const floor of [...floors, ...large]) {
    const { cells } = floor;
    let doors = 0;
    for (const room of shutRooms(floor)) {
      expect(room.cells).toHaveLength(room.purpose === 'lair' && floor.rooms[0].cells.length > 37 ? 61 : 37);
      expect(areaAround(cells, room.cells[0])).toEqual(room.cells);
      const around = new Set(room.cells.flatMap((cell) => cellsWithin(cells, cell, 1)));
      const own = holding(floor, { cells: [...around] }, 'door').length;
      expect(own).toBe(exitsOf(floor, floor.rooms.indexOf(room)));
      expect(own).toBeLessThanOrEqual(room.purpose === 'fight' ? 2 : 1);
      doors += own;
    }
    expect(doors).toBe(countTerrain(cells, Terrain.door));
  }
});

test('every drawing turns up, none twice in a run, and each is a named place', () => {
  const namesOn = (floor) => shutRooms(floor).map(({ name }) => name);
  for (const floor of floors) expect(floor.places.map(({ name }) => name)).toEqual(namesOn(floor));
  for (const names of runs.map((run) => run.flatMap(namesOn))) expect([...new Set(names)]).toEqual(names);
  const drawings = [...Object.values(DECKS).flat(), ...FIRST_ROOMS, ...Object.values(ARENAS)];
  expect(new Set(floors.flatMap(namesOn))).toEqual(new Set(drawings.map(({ title }) => title)));
});

describe('a vault', () => {
  const vaults = floors.flatMap((floor) => roomsFor(floor, 'vault').map((room) => ({ floor, room })));

  test('is on about a fifth of all floors', () => {
    expect(vaults.length / floors.length).toBeCloseTo(1 / 5, 1);
  });

  test('has a chest, and the only gilded paving on its floor', () => {
    for (const { floor, room } of vaults) {
      const { cells } = floor;
      expect(holding(floor, room, 'vault')).toHaveLength(1);
      const gilded = [...cells.words.keys()].filter((cell) =>
        terrainAt(cells, cell).layers.includes('vaultFloor'),
      );
      expect(gilded.length).toBeGreaterThan(20);
      expect(room.cells).toEqual(expect.arrayContaining(gilded));
    }
  });
});
