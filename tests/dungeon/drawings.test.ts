import { describe, expect, test } from 'vitest';
import { livesAt, MONSTERS } from '../../src/shared/content/monsters';
import { REGION_NAMES } from '../../src/shared/content/regions';
import { createCells, elevationAt, isWalkable } from '../../src/shared/grid/cells';
import { cellAtCube, distance, neighbour } from '../../src/shared/grid/hex';
import { ARENAS } from '../../workers/dungeon/drawings/arenas';
import { FIRST_ROOMS } from '../../workers/dungeon/drawings/first-rooms';
import { viewsOf } from '../../workers/dungeon/drawn-rooms';
import { DECKS } from '../../workers/dungeon/plan';
import { countWalkable, hasCliff, walkFrom } from './survey';

const DRAWINGS = [
  ...FIRST_ROOMS.map((drawing) => ({ drawing, depths: [1], radius: 3, foes: 3 })),
  ...REGION_NAMES.flatMap((region, index) =>
    DECKS[region].map((drawing) => ({
      drawing,
      depths: [1, 2, 3].map((floor) => 3 * index + floor),
      radius: 3,
      foes: 5,
    })),
  ),
  ...Object.entries(ARENAS).map(([kind, drawing]) => ({
    drawing,
    depths: MONSTERS[kind].depths,
    radius: 4,
    foes: 3,
  })),
];

function standAlone({ first, last, drawn }, radius) {
  const cells = createCells({ shape: 'hex', columns: 30, rows: 20 });
  const places = first.flatMap((west, r) =>
    Array.from({ length: last[r] - west + 1 }, (_, step) => cellAtCube(cells, 10 + west + step, 2 + r)),
  );
  expect([places.length, drawn.words.length]).toEqual(Array(2).fill(3 * radius * (radius + 1) + 1));
  for (const [place, cell] of places.entries()) cells.words[cell] = drawn.words[place];
  const threshold = neighbour(cells, places[places.length >> 1], drawn.entry, radius);
  return { cells, places, threshold };
}

const ENTERED_LOW = ['the galleries', 'the reed beds', 'the bastion'];

describe.each(DRAWINGS)('$drawing.title', ({ drawing, depths, radius, foes }) => {
  test('is entered high unless it is to be stormed, is joined on foot and has a cliff, however it is turned', () => {
    for (const view of viewsOf(drawing)) {
      const { cells, places, threshold } = standAlone(view, radius);
      const levels = places.filter((cell) => isWalkable(cells, cell)).map((cell) => elevationAt(cells, cell));
      expect(elevationAt(cells, threshold)).toBe(ENTERED_LOW.includes(drawing.title) ? 2 : 4);
      expect(Math.max(...levels) - Math.min(...levels)).toBeLessThanOrEqual(3);
      expect(walkFrom(cells, threshold).size).toBe(countWalkable(cells));
      expect(hasCliff(cells, places)).toBe(true);
      expect(view.drawn.focus).toBeGreaterThanOrEqual(0);
      expect(view.drawn.posts.filter((place) => distance(cells, places[place], threshold) > 1)).toHaveLength(
        foes,
      );
      if (radius === 3) expect(view.drawn.exits).not.toEqual([]);
    }
  });

  test('has a kind for each post on each of its floors, and at most two that shoot', () => {
    for (const depth of depths)
      for (const kinds of drawing.cast)
        expect(
          kinds.some((kind) => livesAt(kind, depth)),
          `${kinds}`,
        ).toBe(true);
    const shoots = (kind) => MONSTERS[kind].attack.range > 2 && MONSTERS[kind].attack.shape !== 'charge';
    expect(drawing.cast.filter((kinds) => kinds.some(shoots)).length).toBeLessThanOrEqual(2);
  });
});
