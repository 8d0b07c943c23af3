import type { Position } from '../../animation/pose';
import type { RegionName } from '../../shared/content/regions';
import { type Cells, elevationAt, Fog, fogAt, terrainAt } from '../../shared/grid/cells';
import { NO_CELL } from '../../shared/grid/grid';
import { DIRECTIONS, neighbour, rotate } from '../../shared/grid/hex';
import { centreX, centreZ } from '../../shared/grid/position';
import { CLIFF } from '../../shared/grid/steps';
import { type CellBounds, including } from '../cell-bounds';

/** One elevation level, in world units. Every cell's height is a multiple of half a unit. */
export const LEVEL = 5;
/** Where the map's rim ends, and the height of rock, which is not drawn. */
export const DEEPEST = -24;
export const HIGHEST = 64;

/** Directions as they lie on screen. */
const FAR_SIDES = [0, 5];
export const NEAR_SIDES = [2, 3];

const TALL_WALL = 11;
/** A wall's own elevation is that of its top, which is about this many levels above its foot. */
const WALL_LEVELS = 2;
const CUT_WALL = 3.5;
/** In play, a wall with open ground on this many sides stands as a block. */
const JUTTING_SIDES = 5;

/** `coarse` is plain prisms, with no small props. `flat` is one quad, for square grids and from far away. */
export type Detail = 'fine' | 'coarse' | 'flat';

/** What must be drawn afresh. */
interface MapChanges {
  /** Round the cells that have other words, those that have only moved up or down, and those with another part in the search. */
  readonly altered: CellBounds | null;
  readonly shifted: CellBounds | null;
  readonly searched: CellBounds | null;
  /** Every chunk must be built again. */
  readonly isReshaped: boolean;
}

export const NO_CHANGES: MapChanges = { altered: null, shifted: null, searched: null, isReshaped: false };

/** How high each cell is drawn. The shader is handed these heights, so picking and travel agree with it. */
export class HeightField {
  readonly cells: Cells;
  readonly region: RegionName;
  detail: Detail = 'fine';
  /** The viewpoint's sixths of a turn, which decide which walls stand in front. */
  turns = 0;
  /** That is, in play. The ground then has thin walls along its edges, and the cells of those walls are not drawn. */
  readonly isTorchlit: boolean;
  /** The cells of the room that stands alone, if one does. */
  room: ReadonlySet<number> | null = null;
  /** How far all else has sunk out of sight, from 0 to 1. */
  sunk = 0;
  /** Since the last frame. */
  changes = NO_CHANGES;
  /** How far each cell that is on its way to a new height still is above it. */
  readonly lags = new Map<number, number>();
  /** What each cell's fog is fading from, if it has just changed. */
  readonly formerFog = new Map<number, Fog>();

  constructor(cells: Cells, region: RegionName = 'crypt', isTorchlit = false) {
    this.cells = cells;
    this.region = region;
    this.isTorchlit = isTorchlit;
  }

  get flat(): boolean {
    return this.detail === 'flat';
  }

  get isSouthNearer(): boolean {
    return this.turns < 2 || this.turns > 4;
  }

  note(change: 'altered' | 'shifted' | 'searched', cells: readonly number[]): void {
    if (cells.length > 0)
      this.changes = { ...this.changes, [change]: including(this.changes[change], this.cells, cells) };
  }

  viewAs(detail: Detail, turns: number): void {
    if (detail !== this.detail || turns !== this.turns) this.changes = { ...this.changes, isReshaped: true };
    this.detail = detail;
    this.turns = turns;
  }

  /** Rock, unknown cells and all beyond the rim draw nothing of their own. */
  isVoid(cell: number): boolean {
    return cell === NO_CELL || terrainAt(this.cells, cell).blank || this.isThinWall(cell);
  }

  /** Whether it is drawn only as a wall along its neighbours' edges. All that lies round a room that stands alone is. */
  isThinWall(cell: number): boolean {
    if (this.sunk === 1) return !this.room?.has(cell);
    if (!this.isTorchlit || !this.#isMasonry(cell)) return false;
    const isGround = (other: number): boolean =>
      other !== NO_CELL && !terrainAt(this.cells, other).blank && !this.#isMasonry(other);
    const openSides = DIRECTIONS.filter((way) => isGround(neighbour(this.cells, cell, way))).length;
    return openSides < JUTTING_SIDES || this.room?.has(cell) === false;
  }

  /** Whether it is drawn as a block of wall. */
  isWall(cell: number): boolean {
    return this.#isMasonry(cell) && !this.isVoid(cell);
  }

  isOpen(cell: number): boolean {
    return !this.isVoid(cell) && !this.isWall(cell);
  }

  /** Only firm ground has terraces: banks and the faces of walls are sheer. */
  isSlope(from: number, to: number): boolean {
    if (this.detail !== 'fine' || !this.#isFirm(from) || !this.#isFirm(to)) return false;
    const rise = Math.abs(elevationAt(this.cells, from) - elevationAt(this.cells, to));
    return rise > 0 && rise < CLIFF;
  }

  /** Whether something on top of this cell would hide open ground from the viewer. */
  isInFrontOfGround(cell: number): boolean {
    return this.#isOpenToward(cell, FAR_SIDES);
  }

  heightOf(cell: number): number {
    if (this.flat) return 0;
    const height = this.#standingHeight(cell);
    if (this.sunk === 0 || this.room?.has(cell)) return height;
    return DEEPEST + Math.round((height - DEEPEST) * (1 - this.sunk) * 2) / 2;
  }

  #standingHeight(cell: number): number {
    if (cell === NO_CELL) return DEEPEST;
    // The fog's edge fades out level with the lowest known ground, so that it hides nothing.
    if (fogAt(this.cells, cell) === Fog.unknown) return this.#lowestBeside(cell, this.isOpen);
    const { ground, liquid, sunken = 0 } = terrainAt(this.cells, cell);
    if (this.isVoid(cell)) return DEEPEST;
    if (ground === 'wall') return this.#wallHeight(cell);
    const height = elevationAt(this.cells, cell) * LEVEL;
    // One cell of water or lava would be hidden at the bottom of its well, so it is drawn brimming.
    if (liquid && !this.#neighbours(cell).some(this.#isSunken, this))
      return Math.max(height, this.#lowestBeside(cell, this.#isFirm)) - sunken;
    return height - sunken + (this.lags.get(cell) ?? 0);
  }

  /** Where overlays lie on a cell. */
  placeOf(cell: number): Position {
    return { x: centreX(this.cells, cell), y: this.#markHeight(cell), z: centreZ(this.cells, cell) };
  }

  /** On the cell's surface, but across the mouth of a chasm, and at ground level on rock. */
  #markHeight(cell: number): number {
    if (this.flat) return 0;
    const { material } = terrainAt(this.cells, cell);
    if (this.isVoid(cell)) return Math.max(this.heightOf(cell), 0);
    if (material !== 'chasm') return this.heightOf(cell);
    return Math.max(this.#lowestBeside(cell, this.#isFirm), elevationAt(this.cells, cell) * LEVEL);
  }

  /** The height of the lowest neighbour of a kind, or DEEPEST if there is none. */
  #lowestBeside(cell: number, isOfKind: (this: HeightField, cell: number) => boolean): number {
    const others = this.#neighbours(cell).filter(isOfKind, this);
    return others.length > 0 ? Math.min(...others.map(this.heightOf, this)) : DEEPEST;
  }

  #neighbours(cell: number): number[] {
    return DIRECTIONS.map((way) => neighbour(this.cells, cell, way));
  }

  #isSunken(cell: number): boolean {
    return cell !== NO_CELL && terrainAt(this.cells, cell).sunken !== undefined;
  }

  #isFirm(cell: number): boolean {
    return this.isOpen(cell) && !this.#isSunken(cell);
  }

  /** As in a doll's house, a wall stands tall behind a room and is cut low in front of it. */
  #wallHeight(cell: number): number {
    let ground = 0;
    for (const direction of DIRECTIONS) {
      const other = neighbour(this.cells, cell, direction);
      if (this.isOpen(other)) ground = Math.max(ground, elevationAt(this.cells, other));
    }
    const isCut = this.isInFrontOfGround(cell) && (this.isTorchlit || !this.#isOpenToward(cell, NEAR_SIDES));
    if (isCut) return ground * LEVEL + CUT_WALL;
    return Math.max(ground, elevationAt(this.cells, cell) - WALL_LEVELS) * LEVEL + TALL_WALL;
  }

  #isMasonry(cell: number): boolean {
    return cell !== NO_CELL && terrainAt(this.cells, cell).material === 'wallTop';
  }

  #isOpenToward(cell: number, sides: readonly number[]): boolean {
    return sides.some((side) => this.isOpen(neighbour(this.cells, cell, rotate(side, this.turns))));
  }
}
