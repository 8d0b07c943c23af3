import { type Cells, createCells } from '../../src/shared/grid/cells';
import type { Grid } from '../../src/shared/grid/grid';
import { cellOnMap, checkMapSize, type Level, type ScenarioQuery } from '../../src/shared/grid/level';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { quote } from '../../src/shared/quote';
import { Refusal } from '../../src/shared/refusal';
import { glyphTable, UNKNOWN_GLYPH } from './glyphs';

// The .map and .scen files of the Moving AI grid benchmarks.

// E marks a loading point in the warehouse maps of the multi-agent pathfinding competitions.
const TERRAIN_OF_GLYPH = {
  '.': Terrain.floor,
  G: Terrain.floor,
  S: Terrain.floor,
  E: Terrain.floor,
  '@': Terrain.wall,
  O: Terrain.wall,
  T: Terrain.wall,
  W: Terrain.water,
};
const TERRAINS = glyphTable(Object.entries(TERRAIN_OF_GLYPH));
const MAX_LINES = 1_000_000;
const MAX_LINE_LENGTH = 10_000;

interface NumberedText {
  /** From 1, as an editor counts. */
  readonly number: number;
  readonly text: string;
}

/** The lines that are not blank, trimmed. It is lazy, so that a large wrong file is refused without being split. */
function* linesOf(text: string): Generator<NumberedText> {
  let number = 1;
  for (const [whole, line] of text.matchAll(/([^\r\n]*)(?:\r{0,2}\n|\r|$)/g)) {
    if (number > MAX_LINES && whole !== '')
      throw new Refusal(`The file has more than the limit of ${MAX_LINES} lines.`);
    if (line.length > MAX_LINE_LENGTH)
      throw new Refusal(`Line ${number} is longer than the limit of ${MAX_LINE_LENGTH} characters.`);
    if (line.trim() !== '') yield { number, text: line.trim() };
    number++;
  }
}

export function isMovingAiMap(text: string): boolean {
  return /^\s*(type|height|width)\s/i.test(text);
}

export function isScenario(text: string): boolean {
  return /^\s*version\s/i.test(text);
}

export function readMovingAiMap(text: string): Level {
  const lines = linesOf(text);
  const cells = createCells(readHeader(lines));
  let row = 0;
  for (const line of lines) {
    if (row === cells.rows)
      throw new Refusal(`Line ${line.number} is past the map's height of ${cells.rows} rows.`);
    readRow(cells, row++, line);
  }
  if (row < cells.rows)
    throw new Refusal(`The file is cut short: it ends after ${row} of its ${cells.rows} rows.`);
  return { cells, units: [] };
}

function readHeader(lines: Iterator<NumberedText>): Grid {
  const size: { width?: number; height?: number } = {};
  for (let next = lines.next(); !next.done; next = lines.next()) {
    const { number, text } = next.value;
    const [, side, length] = /^(width|height)\s+(\d+)$/.exec(text.toLowerCase()) ?? [];
    if (side === 'width' || side === 'height') size[side] = Number(length);
    else if (/^map$/i.test(text)) {
      if (size.width === undefined || size.height === undefined) {
        throw new Refusal(
          `Line ${number} starts the map, but no ${size.width === undefined ? 'width' : 'height'} was given.`,
        );
      }
      checkMapSize(size.width, size.height);
      return { shape: 'square', columns: size.width, rows: size.height };
    } else if (!/^type\s+octile$/i.test(text)) {
      throw new Refusal(
        `Line ${number} should be "type octile", "height N", "width N" or "map", not ${quote(text)}.`,
      );
    }
  }
  throw new Refusal('The file is cut short: it ends before the line "map".');
}

function readRow(cells: Cells, row: number, { number, text }: NumberedText): void {
  if (text.length !== cells.columns) {
    throw new Refusal(
      `Line ${number} (row ${row}) has ${text.length} cells, but the map's width is ${cells.columns}.`,
    );
  }
  for (let column = 0; column < text.length; column++) {
    const terrain = TERRAINS[text.charCodeAt(column)] ?? UNKNOWN_GLYPH;
    if (terrain === UNKNOWN_GLYPH) {
      const known = Object.keys(TERRAIN_OF_GLYPH).join(' ');
      throw new Refusal(
        `Line ${number} has the unknown glyph ${quote(text[column])} at column ${column}, row ${row}. The glyphs are ${known}.`,
      );
    }
    cells.words[row * cells.columns + column] = terrain;
  }
}

/** The queries of a scenario file, which must be for a grid of this size. The map's name is not checked. */
export function readScenario(text: string, grid: Grid): ScenarioQuery[] {
  const queries: ScenarioQuery[] = [];
  for (const line of linesOf(text)) {
    const version = queries.length === 0 ? /^version\s+(\d+)(\.\d*)?$/i.exec(line.text)?.[1] : undefined;
    if (version === undefined) queries.push(readQuery(line, grid));
    else if (Number(version) > 1) {
      throw new Refusal(
        `Line ${line.number} gives scenario version ${version}, which is newer than version 1.`,
      );
    }
  }
  return queries;
}

function readQuery({ number, text }: NumberedText, grid: Grid): ScenarioQuery {
  const fields = text.split(/\s+/);
  const numbers = fields.map(Number);
  // The map's name can hold spaces and digits, and columns of the user's own can follow the length. So the six
  // whole numbers before the length could start at several places, and the map's size tells which.
  const places = [...fields.keys()]
    .slice(2, -6)
    .filter((place) => numbers.slice(place, place + 6).every(Number.isInteger));
  if (places.length === 0) {
    throw new Refusal(
      `Line ${number} is not a query: ${quote(text)}. It needs 9 fields: bucket, map, width, height, start column and row, goal column and row, length.`,
    );
  }
  const sizeAt = (place: number): string => `${numbers[place]}x${numbers[place + 1]}`;
  const size = `${grid.columns}x${grid.rows}`;
  const first = places.find((place) => sizeAt(place) === size);
  if (!first)
    throw new Refusal(`Line ${number} is for a map of ${sizeAt(places[0])}, but this map is ${size}.`);
  const [startColumn, startRow, goalColumn, goalRow, length] = numbers.slice(first + 2);
  return {
    start: cellOnMap(grid, startColumn, startRow, `Line ${number}: the start`),
    goal: cellOnMap(grid, goalColumn, goalRow, `Line ${number}: the goal`),
    length: Number.isFinite(length) ? length : null,
    map: fields.slice(1, first).join(' ').split(/[\\/]/).at(-1) ?? '',
  };
}
