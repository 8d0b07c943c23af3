import type { HeroName } from '../content/heroes';
import type { ItemName } from '../content/items';
import type { RegionName } from '../content/regions';
import type { RelicName } from '../content/relics';
import { Refusal } from '../refusal';
import type { Cells } from './cells';
import { cellAt, type Grid, MAX_SIDE, NO_CELL } from './grid';
import type { Direction } from './hex';

export const MAX_ROADS = 1_000_000;
export const MAX_UNITS = 250_000;
export const MAX_STARTING_HEALTH = 99;
export const MAX_STARTING_ITEMS = 100;
export const MAX_CARRIED_SHARDS = 99;
export const MAX_PLACES = 50_000;
export const MAX_PLACE_RADIUS = 64;
export const MAX_PLACE_NAME = 60;
export const MAX_GOAL_TURNS = 99;
export const MAX_PUZZLE_MONSTERS = 100;

/** One in `windUp` has marked the hero already. If it cannot from where it stands, it hunts. */
export const STARTING_STATES = ['asleep', 'patrol', 'alert', 'hunt', 'windUp'] as const;
export type StartingState = (typeof STARTING_STATES)[number];

export interface Placement {
  readonly cell: number;
  readonly facing: Direction;
  /** A monster's name in the content table. Without one, a plain unit. */
  readonly kind?: string;
  /** By default, the state that its kind starts in. One in `ambush` is not on the board until a vault is opened. */
  readonly state?: StartingState | 'ambush';
  /** By default its kind's full health. A value above that raises its maximum. */
  readonly health?: number;
  /** The extra shards that its death pays, however it dies. */
  readonly shards?: number;
}

/** A part of a map whose name is said when the hero first comes within `radius` of `cell`. */
export interface Place {
  readonly cell: number;
  readonly radius: number;
  readonly name: string;
}

/** How the hero starts on a map. Whatever is left out is as in an ordinary run. */
export interface StartingHero {
  readonly kind?: HeroName;
  /** A value above the hero's maximum raises the maximum. */
  readonly health?: number;
  readonly relics?: readonly RelicName[];
  readonly items?: readonly ItemName[];
}

/** What a map file holds, the generator makes and the editor edits: ground, and who stands on it. */
export interface Level {
  readonly cells: Cells;
  readonly units: readonly Placement[];
  readonly places?: readonly Place[];
  readonly region?: RegionName;
  readonly hero?: StartingHero;
  /** Makes it a puzzle, which is won by killing every monster within so many turns, unhurt. */
  readonly goal?: { readonly turns: number };
}

/** One line of a scenario file. */
export interface ScenarioQuery {
  readonly start: number;
  readonly goal: number;
  /** The optimal length that the file claims, if it gives a number. */
  readonly length: number | null;
  /** The file name of the map that it says it is for. */
  readonly map: string;
}

export function checkMapSize(columns: number, rows: number): void {
  if ([columns, rows].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE)) return;
  throw new Refusal(
    `The map's size is ${columns}x${rows}, but the limit is from 1 to ${MAX_SIDE} cells a side.`,
  );
}

/** The cell at coordinates that a user gave. If it is off the map, the refusal starts with `what`. */
export function cellOnMap(grid: Grid, column: number, row: number, what: string): number {
  const cell = cellAt(grid, column, row);
  if (cell !== NO_CELL) return cell;
  throw new Refusal(`${what} at ${column},${row} is off the ${grid.columns}x${grid.rows} map.`);
}

/** The largest area, and the largest group, on which doors shut. Anything more plays as a hall does. */
export const SHUT_ROOM = { mostCells: 81, mostFoes: 8 } as const;
