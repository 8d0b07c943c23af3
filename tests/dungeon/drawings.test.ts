import { describe, expect, test } from 'vitest';
import { livesAt, MONSTERS } from '../../src/shared/content/monsters';
import { REGION_NAMES } from '../../src/shared/content/regions';
import { createCells, elevationAt, isWalkable, terrainAt } from '../../src/shared/grid/cells';
import { cellAt } from '../../src/shared/grid/grid';
import { cellsWithin, DIRECTIONS, distance, neighbour } from '../../src/shared/grid/hex';
import { ARENAS } from '../../workers/dungeon/drawings/arenas';
import { FIRST_ROOMS } from '../../workers/dungeon/drawings/first-rooms';
import { exitsOf, POSTS, paintDrawing } from '../../workers/dungeon/drawn-rooms';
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

const TURNS = DIRECTIONS.flatMap((entry) => [1, -1].map((hand) => ({ entry, hand })));

function standAlone(drawn, radius) {
  const cells = createCells({ shape: 'hex', columns: 30, rows: 20 });
  const centre = cellAt(cells, 15, 10);
  const marks = paintDrawing(cells, centre, drawn);
  const places = [...cells.words.keys()].filter((cell) => cells.words[cell] !== 0);
  expect(places).toEqual(cellsWithin(cells, centre, radius));
  return { cells, places, marks, threshold: neighbour(cells, centre, drawn.entry, radius) };
}

const ENTERED_LOW = ['the galleries', 'the reed beds', 'the bastion'];

describe.each(DRAWINGS)('$drawing.title', ({ drawing, depths, radius, foes }) => {
  test('is entered high unless it is to be stormed, is joined on foot and has a cliff, however it is turned', () => {
    for (const turn of TURNS) {
      const { cells, places, marks, threshold } = standAlone({ drawing, ...turn }, radius);
      const levels = places.filter((cell) => isWalkable(cells, cell)).map((cell) => elevationAt(cells, cell));
      expect(elevationAt(cells, threshold)).toBe(ENTERED_LOW.includes(drawing.title) ? 2 : 4);
      expect(Math.max(...levels) - Math.min(...levels)).toBeLessThanOrEqual(3);
      expect(walkFrom(cells, threshold).size).toBe(countWalkable(cells));
      expect(hasCliff(cells, places)).toBe(true);
      expect(marks.has('x')).toBe(true);
      const posts = drawing.cast.map((_, post) => marks.get(POSTS[post]));
      expect(posts.filter((cell) => distance(cells, cell, threshold) > 1)).toHaveLength(foes);
    }
    if (radius === 3) expect(exitsOf(drawing)).not.toEqual([]);
  });

  test('has its water and lava one level below the lowest shore', () => {
    const { cells, places } = standAlone({ drawing, ...TURNS[0] }, radius);
    for (const cell of places.filter((place) => terrainAt(cells, place).liquid)) {
      const shore = cellsWithin(cells, cell, 1).filter((next) => isWalkable(cells, next));
      expect(elevationAt(cells, cell)).toBe(Math.min(...shore.map((next) => elevationAt(cells, next))) - 1);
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
