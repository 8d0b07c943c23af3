import { type Cells, LAYERS, setRoad, terrainOf, writeLayer } from '../../src/shared/grid/cells';
import {
  cubeLength,
  directionToward,
  distance,
  neighbour,
  opposite,
  rotate,
  STEP_Q,
  STEP_R,
} from '../../src/shared/grid/hex';
import { CLIFF } from '../../src/shared/grid/steps';
import { Terrain, terrainOfGlyph } from '../../src/shared/grid/terrain-table';
import { CORRIDOR_LEVEL, type Draft, type Drawn, Tone } from './draft';
import type { Drawing } from './drawings/drawing';
import type { Spot } from './shapes';

export const POSTS = 'ABCDE';
const POSTS_AWAY_FROM_EXITS = 'ABCD';
const WEST = 4;

/** What the letters in a drawing add to plain floor. */
const FLOOR_MARKS: Readonly<Record<string, { tone?: number; road?: true; walled?: true; clutter?: number }>> =
  {
    O: { tone: Tone.stone },
    '~': { tone: Tone.stone },
    '=': { tone: Tone.stone },
    '*': { tone: Tone.earth[1] },
    ';': { tone: Tone.earth[0] },
    ',': { tone: Tone.earth[0], clutter: 2 },
    r: { road: true },
    p: { walled: true },
    g: { walled: true, road: true },
  };

/** By elevation. Seen from below, a ledge hides its own cliff, so its colour has to show it. */
const LEVEL_TONES = [Tone.stone, Tone.earth[0], ...Tone.floors, Tone.accents[0]];

interface DrawnCell extends Spot {
  readonly glyph: string;
  readonly elevation: number;
}

export function cellsAcross({ picture }: Drawing): number {
  return picture.trim().split('\n').length;
}

/** The corners that could lead on, in sixths of a turn from the way in. */
export function exitsOf(drawing: Drawing): number[] {
  const cells = readDrawing(drawing);
  const radius = -cells[0].r;
  return [2, 3, 4].filter((sixths) => {
    const corner = rotate(WEST, sixths);
    return cells.every(({ q, r, glyph, elevation }) => {
      const gap = cubeLength(q - radius * STEP_Q[corner], r - radius * STEP_R[corner]);
      if (gap <= 1 && POSTS_AWAY_FROM_EXITS.includes(glyph)) return false;
      return (
        gap > 0 || (terrainOf(terrainFor(glyph)).walkable && Math.abs(elevation - CORRIDOR_LEVEL) < CLIFF)
      );
    });
  });
}

export function paintShutRooms(draft: Draft): void {
  for (const room of draft.rooms) {
    if (!room.drawn) continue;
    room.marks = paintDrawing(draft.cells, room.centre, room.drawn);
    for (const { mouth } of room.doorways) draft.setTerrain(mouth, 'door');
  }
}

/** Copies a drawing on to the map, and returns the cell of each glyph in it. */
export function paintDrawing(
  cells: Cells,
  centre: number,
  { drawing, entry, hand }: Drawn,
): Map<string, number> {
  const east = opposite(entry);
  const southEast = rotate(east, hand);
  const marks = new Map<string, number>();
  const paved: number[] = [];
  for (const { q, r, glyph, elevation } of readDrawing(drawing)) {
    const cell = neighbour(cells, neighbour(cells, centre, east, q), southEast, r);
    const { tone = LEVEL_TONES[elevation], clutter = 0, walled, road } = FLOOR_MARKS[glyph] ?? {};
    cells.words[cell] = terrainFor(glyph);
    writeLayer(cells, cell, LAYERS.elevation, elevation);
    writeLayer(cells, cell, LAYERS.colour, tone);
    writeLayer(cells, cell, LAYERS.clutter, clutter);
    writeLayer(cells, cell, LAYERS.walled, walled ? 1 : 0);
    marks.set(glyph, cell);
    if (!road) continue;
    for (const other of paved.filter((near) => distance(cells, cell, near) === 1))
      setRoad(cells, cell, directionToward(cells, cell, other), true);
    paved.push(cell);
  }
  return marks;
}

function readDrawing({ picture }: Drawing): DrawnCell[] {
  const lines = picture.trim().split('\n');
  const radius = lines.length >> 1;
  return lines.flatMap((line, row) =>
    [...line.matchAll(/(\S)(\d)/g)].map(([, glyph, digit], place) => ({
      q: place - Math.min(row, radius),
      r: row - radius,
      glyph,
      elevation: Number(digit),
    })),
  );
}

function terrainFor(glyph: string): number {
  return terrainOfGlyph(glyph) ?? Terrain.floor;
}
