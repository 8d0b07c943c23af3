import { regionAt } from '../../src/shared/content/regions';
import { createCells, LAYERS, withLayer } from '../../src/shared/grid/cells';
import { cellAt, type Grid } from '../../src/shared/grid/grid';
import { checkMapSize, type Level } from '../../src/shared/grid/level';
import { Terrain } from '../../src/shared/grid/terrain-table';
import type { FloorRequest } from '../../src/shared/protocol/generator';
import type { Scenario } from '../../src/shared/protocol/workshop';
import { generateFloor } from '../dungeon/generate';
import { newId } from '../storage/database';
import { EditedMap } from './edited-map';
import { NEW_UNIT_FACING } from './edits';

/** A map in the workshop, with its name and where it came from. */
export interface OpenedMap {
  /** Its key in storage, given before it is first stored. */
  id: string;
  title: string;
  /** What it was generated from, before any edits. */
  readonly floor: FloorRequest | null;
  readonly map: EditedMap;
  /** It was generated in this worker, so with its history undone it is exactly `floor`. */
  readonly isGenerated?: boolean;
  /** Every change to it is stored. */
  isKept?: boolean;
  scenario?: Scenario;
}

/** Lighter than bare stone, so that overlays stand out on a new map. */
const PALE_FLOOR = withLayer(Terrain.floor, LAYERS.colour, 2);

export function openLevel(
  title: string,
  level: Level,
  floor: FloorRequest | null = null,
  isEdited = false,
): OpenedMap {
  const region = level.region ?? (floor && regionAt(floor.depth));
  return {
    id: newId(),
    title,
    floor,
    map: new EditedMap({ ...level, ...(region && { region }) }, isEdited),
  };
}

export function openFloor(request: FloorRequest): OpenedMap {
  const { cells, units, places, stairsUp } = generateFloor(request);
  const level = { cells, places, units: [...units, { cell: stairsUp, facing: NEW_UNIT_FACING }] };
  return { ...openLevel(`${request.seed}, depth ${request.depth}`, level, request), isGenerated: true };
}

export function openBlank(grid: Grid): OpenedMap {
  checkMapSize(grid.columns, grid.rows);
  const cells = createCells(grid);
  cells.words.fill(grid.shape === 'hex' ? PALE_FLOOR : Terrain.floor);
  const unit = { cell: cellAt(grid, grid.columns >> 2, grid.rows >> 1), facing: NEW_UNIT_FACING };
  // Squares are for the search lab, where a unit would only be in the way.
  return openLevel('New map', { cells, units: grid.shape === 'hex' ? [unit] : [] });
}
