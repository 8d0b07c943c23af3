import { expect, test } from 'vitest';
import { LAST_DEPTH } from '../../src/shared/content/regions';
import { readMap } from '../../workers/formats/map-reader';
import { writeMap } from '../../workers/formats/map-writer';
import { floorsOfRuns, roomsFor } from '../dungeon/played-floors';
import { plottedFloor } from '../dungeon/plotted-floor';
import { expectSoundFloor, SIZES } from '../dungeon/promises';
import { areaAround, hasLoop } from '../dungeon/survey';

test.each(SIZES)('1,000 seeds at %ix%i are sound', (columns, rows) => {
  for (let seed = 0; seed < 1000; seed++) expectSoundFloor(seed, 1 + (seed % LAST_DEPTH), [columns, rows]);
});

test.each([
  [2048, 12],
  [12, 2048],
  [2048, 2048],
])('a floor of %ix%i is sound', (columns, rows) => {
  expectSoundFloor('vast', 7, [columns, rows]);
});

test('the most crowded floor keeps within the limits of a map file', () => {
  const rooms = { maxRoomWidth: 3, maxRoomHeight: 3, loopChance: 100, features: 1_000_000 };
  const floor = plottedFloor({
    seed: 'vast',
    depth: 7,
    parameters: { columns: 2048, rows: 2048, ...rooms },
  });
  expect(readMap(new TextEncoder().encode(writeMap(floor))).units).toHaveLength(floor.units.length);
});

test('9,000 floors of play each have their whole route, a loop, and no hall that shuts', () => {
  for (const floor of floorsOfRuns(1000, 'route').flat()) {
    const { cells, rooms, seed, depth } = floor;
    const open = depth % 3 === 1 ? 'hall' : 'passage';
    expect(
      {
        purposes: rooms.map(({ purpose }) => purpose).join(' '),
        hasLoop: hasLoop(floor),
        isHallOpen: roomsFor(floor, 'hall').every((hall) => areaAround(cells, hall.cells[0]).length > 81),
      },
      `${seed}, depth ${depth}`,
    ).toEqual({
      purposes: expect.stringMatching(`^lair shrine (${open} fight|fight ${open}) entrance( vault)?$`),
      hasLoop: true,
      isHallOpen: true,
    });
  }
});
