import type { Shape } from '../content/monsters/kind';
import type { RegionName } from '../content/regions';
import { applyChanges, type CellChanges, type Cells, createCells, UNKNOWN_WORD } from '../grid/cells';
import type { Direction } from '../grid/hex';
import type { ClearedRoom } from '../par';
import type { Command } from './commands';
import type { Cue } from './cues';

// All that the player knows, as plain data. Content goes by name, so that a recording outlives the tables.

export const STATE_NAMES = [
  'asleep',
  'patrol',
  'alert',
  'hunt',
  'windUp',
  'stunned',
  'search',
  'flee',
  'dying',
] as const;
export type StateName = (typeof STATE_NAMES)[number];

export interface StatusView {
  /** A row of the table of statuses, or of the tide's. */
  readonly name: string;
  /** The turns that are left, if it runs out. */
  readonly turns?: number;
}

export interface UnitView {
  readonly id: number;
  /** A row of the hero or monster table. */
  readonly kind: string;
  readonly cell: number;
  readonly facing: Direction;
  readonly health: number;
  readonly maxHealth: number;
  /** What it would lose if the hero waited. Left out if that is the sum of the marks on its cell. */
  readonly loss?: number;
  /** Left out if there are none. */
  readonly statuses?: readonly StatusView[];
}

export interface HeroView extends UnitView {
  readonly points: number;
  readonly speed: number;
  readonly shards: number;
  readonly relics: readonly string[];
  /** Consumables carried, one entry each. */
  readonly items: readonly string[];
  /** This hero's aimed actions, each with the reason why it is not to be had now, or null. */
  readonly actions: readonly { readonly name: string; readonly unavailable: string | null }[];
}

export interface MonsterView extends UnitView {
  readonly state: StateName;
  /** It is out of play: in a room that the hero has not entered, or outside the room that the hero is shut in. */
  readonly frozen?: true;
  /** What it pays on top, however it dies. */
  readonly shards?: number;
}

export interface MarkView {
  /** The monster's id; or null if the ground makes the mark. */
  readonly maker: number | null;
  /** The shape of that monster's attack. */
  readonly shape?: Shape;
  /** The terrain that makes it, if no monster does. */
  readonly ground?: string;
  readonly cells: readonly number[];
  /** What it deals to the hero where the hero stands; or, if that cell is not marked, at most. */
  readonly damage: number;
  /** What it deals on each cell: to the foe there, or else to the hero. Left out if that is `damage` on them all. */
  readonly amounts?: readonly number[];
}

export interface Ending {
  /** A puzzle is `lost` by a hero who is hurt, or who runs out of turns. */
  readonly result: 'won' | 'died' | 'lost';
  /** A phrase such as "struck by a Guard". */
  readonly cause: string;
  /** The kind of monster behind a death, if there was one. */
  readonly killer: string | null;
}

/** Something that the hero can choose now, or could but for its price. */
export interface Choice {
  readonly kind: 'relic' | 'prize' | 'cure' | 'swap' | 'vault' | 'room' | 'omen';
  /** The relic, item or omen that it gives; empty for a cure or a room. */
  readonly name: string;
  readonly title: string;
  readonly text: string;
  /** A relic's, if it has one. */
  readonly drawback?: string;
  /** The kinds of monster that would ambush the hero for taking it. */
  readonly guards?: readonly string[];
  /** Its price. */
  readonly shards: number;
  readonly maxHealth: number;
  /** Why it cannot be had now, or null. */
  readonly unavailable: string | null;
  readonly command: Command;
}

export interface Fight {
  /** Null for a guardian, or if the solver found no line. */
  readonly par: number | null;
  /** Counts from 1. */
  readonly turn: number;
}

export interface Status {
  readonly turn: number;
  readonly threatened: boolean;
  /** Null unless the hero is shut in a room. */
  readonly fight: Fight | null;
  readonly canUndo: boolean;
  readonly stairsOpen: boolean;
  /** Those of the shrine, cache or vault under the hero; then the rooms at whose doors the hero stands; then the omens, if the hero can descend. */
  readonly choices: readonly Choice[];
  /** What descending would leave behind, in sentences. */
  readonly reminders: readonly string[];
  readonly kills: number;
  readonly ending: Ending | null;
  /** Only in a puzzle. It counts this turn. */
  readonly turnsLeft?: number;
}

export interface FloorView {
  readonly columns: number;
  readonly rows: number;
  readonly depth: number;
  readonly region: RegionName;
  readonly difficulty: number;
  /** The one chosen for this floor. */
  readonly omen: string | null;
  /** Only on a daily's seed. */
  readonly twist?: string;
  readonly kit?: string;
}

export interface View {
  readonly floor: FloorView;
  readonly cells: Cells;
  readonly hero: HeroView;
  /** All those on known ground, in id order. The dead stay for a turn, as `dying`, and may share a cell. */
  readonly monsters: readonly MonsterView[];
  /** In the order in which they will land. */
  readonly marks: readonly MarkView[];
  /** Where the hero can still walk this turn. */
  readonly reach: readonly number[];
  /** The cells of the room that the hero is shut in, or else of the rooms at whose doors the hero stands. */
  readonly room: readonly number[];
  readonly status: Status;
  /** The shut rooms that the run has cleared, in order. */
  readonly card: readonly ClearedRoom[];
}

/**
 * The resulting values of whatever changed; JSON holds it unaltered. A patch with `floor` is a whole view:
 * it has every field, and its cells are laid over an unknown map.
 */
export type Patch = Partial<Omit<View, 'cells'>> & { readonly cells?: CellChanges };

export interface Update {
  readonly patch: Patch;
  readonly cues: readonly Cue[];
}

/** The view after a patch. Its cells are the old view's, changed in place, unless the patch is a whole view. */
export function applyPatch(view: View | null, patch: Patch): View {
  const cells = patch.floor ? unknownCells(patch.floor) : view?.cells;
  if (!cells) throw new Error('The first patch must be a whole view.');
  if (patch.cells) applyChanges(cells, patch.cells);
  return { ...view, ...patch, cells } as View;
}

/** The monsters that are alive and in play. */
export function foesOf({ monsters }: Pick<View, 'monsters'>): MonsterView[] {
  return monsters.filter(({ state, frozen }) => state !== 'dying' && !frozen);
}

/** All that is marked to land on each cell. */
export function damageByCell(marks: readonly MarkView[]): Map<number, number> {
  const totals = new Map<number, number>();
  for (const { cells, damage, amounts } of marks) {
    for (const [index, cell] of cells.entries())
      totals.set(cell, (totals.get(cell) ?? 0) + (amounts?.[index] ?? damage));
  }
  return totals;
}

/** What a unit would lose if the hero waited; undefined if nothing is coming its way. */
export function lossOf({ cell, loss }: UnitView, { marks }: Pick<View, 'marks'>): number | undefined {
  return loss ?? damageByCell(marks).get(cell);
}

function unknownCells({ columns, rows }: FloorView): Cells {
  const cells = createCells({ shape: 'hex', columns, rows });
  cells.words.fill(UNKNOWN_WORD);
  return cells;
}
