import type { RegionName } from '../../src/shared/content/regions';
import { LAYERS } from '../../src/shared/grid/cells';
import { DIRECTIONS, rotate, STEP_Q, STEP_R } from '../../src/shared/grid/hex';
import { CLIFF } from '../../src/shared/grid/steps';
import { Terrain, terrainOfGlyph } from '../../src/shared/grid/terrain-table';
import type { FloorParameters } from '../../src/shared/protocol/generator';
import { Tone } from './draft';
import { CAVES_DRAWINGS } from './drawings/caves';
import { CRYPT_DRAWINGS } from './drawings/crypt';
import type { Drawing, RegionDrawings } from './drawings/drawing';
import { FOUNDRY_DRAWINGS } from './drawings/foundry';
import type { Shape, Spot } from './shapes';

export const DRAWINGS: Readonly<Record<RegionName, RegionDrawings>> = {
  crypt: CRYPT_DRAWINGS,
  caves: CAVES_DRAWINGS,
  foundry: FOUNDRY_DRAWINGS,
};

/** What the letters in a drawing add to plain floor. */
const FLOOR_MARKS: Readonly<Record<string, { tone: number; road?: true; walled?: true; clutter?: number }>> =
  {
    '.': { tone: Tone.floors[0] },
    '%': { tone: Tone.accents[1] },
    $: { tone: Tone.accents[1] },
    '*': { tone: Tone.earth[1] },
    ';': { tone: Tone.earth[0] },
    '&': { tone: Tone.floors[0] },
    '[': { tone: Tone.floors[0] },
    '-': { tone: Tone.accents[0] },
    ',': { tone: Tone.earth[0], clutter: 2 },
    a: { tone: Tone.accents[0] },
    b: { tone: Tone.accents[1] },
    m: { tone: Tone.floors[0] },
    x: { tone: Tone.accents[2] },
    r: { tone: Tone.corridor, road: true },
    p: { tone: Tone.accents[0], walled: true },
    g: { tone: Tone.accents[0], walled: true, road: true },
    X: { tone: Tone.accents[2], walled: true },
  };

const EAST = 1;

interface DrawnCell extends Spot {
  readonly glyph: string;
  readonly elevation: number;
}

const turnedDrawings = new Map<Drawing, readonly Shape[]>();

/** Each drawing in those of its six turns that keep to the limits on a room's size. */
export function turnsWithin(limits: FloorParameters, drawings: readonly Drawing[]): (readonly Shape[])[] {
  return drawings
    .map((drawing) => turnsOf(drawing).filter((shape) => keepsTo(limits, shape)))
    .filter((turns) => turns.length > 0);
}

export function keepsTo(limits: FloorParameters, { first, last }: Shape): boolean {
  const width = first.reduce((widest, q, r) => Math.max(widest, last[r] - q + 1), 0);
  const isWideEnough = width >= limits.minRoomWidth && first.length >= limits.minRoomHeight;
  return isWideEnough && width <= limits.maxRoomWidth && first.length <= limits.maxRoomHeight;
}

/** By the direction that the drawing's east is turned to. */
export function turnsOf(drawing: Drawing): readonly Shape[] {
  const known = turnedDrawings.get(drawing);
  if (known) return known;
  let cells = readDrawing(drawing);
  const turns: Shape[] = [];
  for (const sixths of DIRECTIONS) {
    turns[rotate(EAST, sixths)] = shapeOf(drawing.title, cells);
    cells = cells.map((cell) => ({ ...cell, q: -cell.r, r: cell.q + cell.r }));
  }
  turnedDrawings.set(drawing, turns);
  return turns;
}

/** Cells are four characters apart, so each row is staggered from the last by two. */
function readDrawing({ picture }: Drawing): DrawnCell[] {
  const lines = picture.split('\n').filter((line) => line.trim());
  const indent = lines[0].search(/\S/);
  return lines.flatMap((line, r) =>
    [...line.matchAll(/(\S)(\d)/g)].map(({ 1: glyph, 2: digit, index }) => ({
      q: (index - indent - 2 * r) / 4,
      r,
      glyph,
      elevation: Number(digit),
    })),
  );
}

function shapeOf(name: string, drawn: readonly DrawnCell[]): Shape {
  const cells = drawn.toSorted((a, b) => a.r - b.r || a.q - b.q);
  const first: number[] = [];
  const last: number[] = [];
  for (const { q, r } of cells) {
    first[r - cells[0].r] ??= q;
    last[r - cells[0].r] = q;
  }
  const paved = cells.filter(({ glyph }) => FLOOR_MARKS[glyph]?.road);
  const focus = cells.findIndex(({ glyph }) => 'xX$'.includes(glyph));
  const bed = cells.findIndex(({ glyph }) => glyph === 'm');
  return {
    name,
    first,
    last,
    focus,
    ...(bed >= 0 && { bed }),
    words: cells.map((cell) => wordOf(cell, paved)),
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
    ((mark?.tone ?? Tone.stone) << LAYERS.colour.shift) |
    (roads << LAYERS.roads.shift) |
    (Number(mark?.walled ?? false) << LAYERS.walled.shift)
  );
}
