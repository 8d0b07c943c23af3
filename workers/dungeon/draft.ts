import { REGIONS, type Region, regionAt } from '../../src/shared/content/regions';
import type { TerrainName } from '../../src/shared/content/terrain';
import { type Cells, createCells, LAYERS, writeLayer } from '../../src/shared/grid/cells';
import { cellAt, cellCount, NO_CELL } from '../../src/shared/grid/grid';
import { DIRECTIONS, type Direction, neighbour } from '../../src/shared/grid/hex';
import type { Placement } from '../../src/shared/grid/level';
import { Terrain } from '../../src/shared/grid/terrain-table';
import type { FloorParameters } from '../../src/shared/protocol/generator';
import { Visits } from '../map/visits';
import type { Random } from '../random';
import type { Drawing } from './drawings/drawing';
import type { Observer, Purpose } from './floor';
import type { Plan } from './plan';
import type { Shape } from './shapes';

/** Corridors and open rooms start at this elevation, and every threshold is within one of it, so no doorway is a cliff. */
export const CORRIDOR_LEVEL = 3;

/** A room of this many cells has space for a wider dais, pit or ring of pillars. */
export const LARGE_ROOM = 52;

/** Places in a region's palette. */
export const Tone = { stone: 0, floors: [1, 2, 3], corridor: 4, earth: [5, 6], accents: [7, 8, 9] } as const;

/** What holds a cell, where it is not a room's id. */
export const Owner = { rock: 0, rim: -1, corridor: -2 } as const;

export function isUndug(owner: number): boolean {
  return owner === Owner.rock || owner === Owner.rim;
}

export interface Room {
  /** From 1. */
  readonly id: number;
  readonly shape: Shape;
  readonly centre: number;
  readonly cells: readonly number[];
  /** How many shut rooms lie between it and the stairs down, the lair included. */
  readonly zone: number;
  /** Only a shut room has this. The passes leave such a room as it was drawn. */
  readonly drawn?: Drawn;
  /** Where the letters of its drawing lie. */
  marks?: ReadonlyMap<string, number>;
  doorways: Doorway[];
  purpose: Purpose;
}

/** A drawing, turned so that the hero comes in at the corner `entry`. */
export interface Drawn {
  readonly drawing: Drawing;
  readonly entry: Direction;
  /** -1 if it is mirrored, and otherwise 1. */
  readonly hand: number;
}

export interface Doorway {
  /** The room's cell that the corridor leads to. */
  readonly threshold: number;
  /** The corridor's cell beside it. */
  readonly mouth: number;
  readonly corridor: Corridor;
  readonly beyond: Room;
}

export interface Corridor {
  readonly cells: readonly number[];
  readonly rooms: readonly [Room, Room];
}

/** A floor in the making, which each pass takes a little further. */
export class Draft {
  readonly depth: number;
  readonly region: Region;
  readonly parameters: FloorParameters;
  readonly plan: Plan;
  readonly random: Random;
  readonly cells: Cells;
  readonly owners: Int32Array;
  readonly visits: Visits;
  readonly units: Placement[] = [];
  rooms: Room[] = [];
  corridors: Corridor[] = [];
  stairsUp = NO_CELL;
  stairsDown = NO_CELL;
  /** Shows the observer a step. Undefined with no observer, so that `report?.(…)` builds no caption. */
  readonly report?: (caption: string, changed?: readonly number[]) => void;

  /** From an even row, and from an odd one. */
  readonly #steps: readonly Int32Array[];
  readonly #rowParity: Uint8Array;

  constructor(depth: number, parameters: FloorParameters, plan: Plan, random: Random, observer?: Observer) {
    const { columns, rows } = parameters;
    this.depth = depth;
    this.region = REGIONS[regionAt(depth)];
    this.parameters = parameters;
    this.plan = plan;
    this.random = random;
    this.cells = createCells({ shape: 'hex', columns, rows });
    this.report =
      observer &&
      ((caption, changed) =>
        observer({ caption, changed: changed ?? null, cells: this.cells, units: this.units }));

    const count = cellCount(this.cells);
    this.owners = new Int32Array(count).fill(Owner.rim);
    this.visits = new Visits(count);
    this.#rowParity = new Uint8Array(count);
    for (let row = 1; row < rows - 1; row++) {
      const start = row * columns;
      this.owners.fill(Owner.rock, start + 1, start + columns - 1);
      this.#rowParity.fill(row & 1, start, start + columns);
    }
    const samples = [cellAt(this.cells, 1, 2), cellAt(this.cells, 1, 1)];
    this.#steps = samples.map((cell) =>
      Int32Array.from(DIRECTIONS, (direction) => neighbour(this.cells, cell, direction) - cell),
    );
  }

  get lair(): Room {
    return this.rooms[0];
  }

  /** What to add to any cell but the rim's for its neighbour in each direction. It needs no bounds test. */
  stepsFrom(cell: number): Int32Array {
    return this.#steps[this.#rowParity[cell]];
  }

  beside(cell: number, direction: number): number {
    return cell + this.stepsFrom(cell)[direction];
  }

  /** Whether all the dug cells beside this one belong to these owners. */
  touchesOnly(cell: number, one: number = Owner.rock, other = one): boolean {
    const steps = this.stepsFrom(cell);
    for (let direction = 0; direction < 6; direction++) {
      const owner = this.owners[cell + steps[direction]];
      if (!isUndug(owner) && owner !== one && owner !== other) return false;
    }
    return true;
  }

  /** Replaces all three layers, so stairs clear the growth that was there. */
  setTerrain(cell: number, terrain: TerrainName): void {
    writeLayer(this.cells, cell, LAYERS.terrain, Terrain[terrain]);
  }

  setElevation(cell: number, elevation: number): void {
    writeLayer(this.cells, cell, LAYERS.elevation, elevation);
  }

  setColour(cell: number, tone: number): void {
    writeLayer(this.cells, cell, LAYERS.colour, tone);
  }

  /** Turns cells back into rock. */
  fill(cells: readonly number[]): void {
    for (const cell of cells) {
      this.owners[cell] = Owner.rock;
      this.cells.words[cell] = 0;
    }
  }
}
