import { LAYERS } from '../../src/shared/grid/cells';
import { cubeLength, DIRECTIONS, type Direction, rotate, STEP_Q, STEP_R } from '../../src/shared/grid/hex';
import { CLIFF } from '../../src/shared/grid/steps';
import { Terrain, terrainOfGlyph } from '../../src/shared/grid/terrain-table';
import type { FloorParameters } from '../../src/shared/protocol/generator';
import { Tone } from './draft';
import type { Drawing } from './drawings/drawing';
import { admitsCorridor } from './rooms';
import type { DrawnShape, Spot } from './shapes';

export const POSTS = 'ABCDE';
const POSTS_AWAY_FROM_EXITS = 'ABCD';
const WEST = 4;

/** What the letters in a drawing add to plain floor. */
const FLOOR_MARKS: Readonly<Record<string, { tone?: number; road?: true; walled?: true; clutter?: number }>> =
  {
    O: { tone: Tone.stone },
    '*': { tone: Tone.earth[1] },
    ';': { tone: Tone.earth[0] },
    ',': { tone: Tone.earth[0], clutter: 2 },
    r: { road: true },
    p: { walled: true },
    g: { walled: true, road: true },
  };

/** By elevation. Seen from below, a ledge hides its own cliff, so its colour has to show it. */
const LEVEL_TONES = [Tone.stone, Tone.earth[0], ...Tone.floors, Tone.accents[0]];

/** Its place is measured from the middle of the drawing. */
interface DrawnCell extends Spot {
  readonly glyph: string;
  readonly elevation: number;
}

const knownViews = new Map<Drawing, readonly DrawnShape[]>();

/** A drawing turned to each of the six directions, and mirrored in each. */
export function viewsOf(drawing: Drawing): readonly DrawnShape[] {
  const known = knownViews.get(drawing);
  if (known) return known;
  const drawn = readDrawing(drawing);
  const views: DrawnShape[] = [];
  for (let cells of [drawn, drawn.map((cell) => ({ ...cell, q: cell.q + cell.r, r: -cell.r }))]) {
    for (const sixths of DIRECTIONS) {
      views.push(shapeOf(drawing, cells, rotate(WEST, sixths)));
      cells = cells.map((cell) => ({ ...cell, q: -cell.r, r: cell.q + cell.r }));
    }
  }
  knownViews.set(drawing, views);
  return views;
}

/** Whether a drawing keeps to the limits on a room's size. */
export function keepsTo(limits: FloorParameters, drawing: Drawing): boolean {
  const across = viewsOf(drawing)[0].first.length;
  const least = Math.max(limits.minRoomWidth, limits.minRoomHeight);
  return least <= across && across <= Math.min(limits.maxRoomWidth, limits.maxRoomHeight);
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

function shapeOf(drawing: Drawing, drawn: readonly DrawnCell[], entry: Direction): DrawnShape {
  const cells = drawn.toSorted((a, b) => a.r - b.r || a.q - b.q);
  const radius = -cells[0].r;
  const rows = Array.from({ length: 2 * radius + 1 }, (_, row) => row);
  const paved = cells.filter(({ glyph }) => FLOOR_MARKS[glyph]?.road);
  const words = cells.map((cell) => wordOf(cell, paved));
  const placeOf = (mark: string): number => cells.findIndex(({ glyph }) => glyph === mark);
  const isExit = (corner: Direction): boolean => {
    const gapTo = ({ q, r }: Spot): number =>
      cubeLength(q - radius * STEP_Q[corner], r - radius * STEP_R[corner]);
    const isManned = cells.some((cell) => POSTS_AWAY_FROM_EXITS.includes(cell.glyph) && gapTo(cell) <= 1);
    return !isManned && admitsCorridor(words[cells.findIndex((cell) => gapTo(cell) === 0)]);
  };
  return {
    name: drawing.title,
    first: rows.map((row) => -Math.min(row, radius)),
    last: rows.map((row) => Math.min(radius, 2 * radius - row)),
    drawn: {
      drawing,
      words,
      focus: placeOf('x'),
      posts: drawing.cast.map((_, post) => placeOf(POSTS[post])),
      entry,
      exits: [2, 3, 4].map((sixths) => rotate(entry, sixths)).filter(isExit),
    },
  };
}

function wordOf(cell: DrawnCell, paved: readonly DrawnCell[]): number {
  const mark = FLOOR_MARKS[cell.glyph];
  const joins = (direction: number): boolean =>
    paved.some(
      ({ q, r, elevation }) =>
        q === cell.q + STEP_Q[direction] &&
        r === cell.r + STEP_R[direction] &&
        Math.abs(elevation - cell.elevation) < CLIFF,
    );
  const roads = mark?.road
    ? DIRECTIONS.filter(joins).reduce<number>((bits, direction) => bits | (1 << direction), 0)
    : 0;
  return (
    ((terrainOfGlyph(cell.glyph) ?? Terrain.floor) << LAYERS.terrain.shift) |
    (cell.elevation << LAYERS.elevation.shift) |
    ((mark?.clutter ?? 0) << LAYERS.clutter.shift) |
    ((mark?.tone ?? LEVEL_TONES[cell.elevation]) << LAYERS.colour.shift) |
    (roads << LAYERS.roads.shift) |
    (Number(mark?.walled ?? false) << LAYERS.walled.shift)
  );
}
