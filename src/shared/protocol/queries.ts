import type { StatusName } from '../content/statuses';
import type { CellChanges } from '../grid/cells';
import type { Command } from './commands';
import type { Route } from './trace';
import type { MarkView, MonsterView } from './view';

/**
 * A player's pointing at a cell, which the worker turns into a command. Bare, it strikes a foe, pushes
 * a boulder or a keg, enters a room that is waiting, and otherwise moves. A `step` comes from a direction key, and never takes a longer way round.
 */
export interface Aim {
  readonly cell: number;
  readonly action?: string;
  readonly item?: string;
  readonly step?: boolean;
}

/** What a command would do to one unit. */
export interface Effect {
  readonly id: number;
  readonly from: number;
  readonly to: number;
  /** Negative heals. */
  readonly damage: number;
  readonly killed: boolean;
  /** The statuses that it gains. */
  readonly statuses: readonly StatusName[];
}

/** The real rules, run up to the landing of this turn's marks. */
export interface Preview {
  readonly command: Command;
  /** The hero's walk, if there is one. It may run past `stop`, into later turns. */
  readonly route: Route | null;
  /** Where the hero would stand afterwards. */
  readonly stop: number;
  readonly effects: readonly Effect[];
  /** The cells whose terrain or height its action would change, with their new words. */
  readonly changes: CellChanges;
  /** The shards that it would pay. */
  readonly pay: number;
  /** Damage that the marks would do if the hero ended the turn at `stop`, for a command that does not end it. */
  readonly exposure: number;
  /** The health that it would cost the hero, with that exposure. */
  readonly harm: number;
  /** Whether the hero would die. */
  readonly fatal: boolean;
  /** The cells of the foes that it would wake, apart from those that it hurts. */
  readonly woken: readonly number[];
  /** The cells within which an item acts. */
  readonly area: readonly number[];
  /** All that would happen, in the log's words. */
  readonly summary: string;
  /** One line, such as "Shove the Guard. Kills it, for 2 shards. You take no damage." */
  readonly brief: string;
}

/**
 * How things would stand after a command and the monsters' turn. A command that
 * does not end the turn is followed by a wait.
 */
export interface Forecast {
  /** Where the hero would stand. */
  readonly stop: number;
  /** The hero's health by then. */
  readonly health: number;
  /** The living monsters, but for any on ground that the command would uncover. */
  readonly monsters: readonly MonsterView[];
  readonly marks: readonly MarkView[];
  /** No walk or action would then leave the hero unhurt, though an item might. */
  readonly cornered: boolean;
  /** The damage of the best such answer. */
  readonly leastHarm: number;
}

/** All that there is to know of a cell and whoever stands there. */
export interface Examination {
  readonly cell: number;
  readonly title: string;
  readonly lines: readonly string[];
  /** A monster's hearing radius, cone of sight or reach, by its state. */
  readonly zone: readonly number[];
  /** Where a monster means to go. */
  readonly route: Route | null;
}
