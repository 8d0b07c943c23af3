import { counted } from '../counted';
import type { Level } from '../grid/level';
import type { Result } from '../refusal';
import type { Command } from './commands';
import type { Grade, Review, Start } from './puzzle';
import type { UnitView, Update } from './view';

/** The positions that a search tries before it gives up. It is a count, so every machine gives the same answer. */
export const DEFAULT_BUDGET = 300_000;

export interface Solution {
  /** Null if the budget ran out before either could be shown. */
  readonly solved: boolean | null;
  /** The fewest turns that win. */
  readonly turns: number | null;
  /** The commands of one such win. */
  readonly line: readonly Command[] | null;
  /**
   * How many first turns begin a win in the fewest turns. Two differ if their action, its target or the cell that it
   * is taken from does. Null if they were not all counted.
   */
  readonly firstMoves: number | null;
  readonly positions: number;
  /** It is proved that there is no win in this many turns or fewer. */
  readonly ruledOut: number;
  readonly gaveUp: boolean;
}

/** What the page and the command line both say of a puzzle whose goal is proved to be out of reach. */
export function impossibleText(turns: number): string {
  return `This puzzle cannot be won in ${counted(turns, 'turn')} under today’s rules. It may have been made under older ones.`;
}

export type Piece = Pick<UnitView, 'kind' | 'cell' | 'facing'>;

/** A position whose turns the solver has tried. */
export interface Expansion {
  /** The number of turns in which it was looking for a win. */
  readonly limit: number;
  /** The commands that lead to it. */
  readonly line: readonly Command[];
  readonly hero: Piece;
  readonly foes: readonly Piece[];
  /** How many turns were tried from it, and how many of them win at once. */
  readonly tried: number;
  readonly won: number;
  /** Where each turn that does not lose leaves the hero. */
  readonly open: readonly number[];
}

/** A short way to clear a shut room unhurt, with no consumables. Both are null if the search found none. */
export type RoomLine = Pick<Solution, 'turns' | 'line'>;

export interface Traced {
  /** The first expansions, in order, and how many there were in all. */
  readonly trace: readonly Expansion[];
  readonly expansions: number;
}

export type TracedSolution = Solution & Traced;

/** Called with the number of positions tried so far. */
export type Progress = (positions: number) => void;

/** Each of these may take seconds, so the page calls them in a second worker, and ends that to cancel. */
export interface SolverService {
  generate(seed: string, grade: Grade, onProgress: Progress): Result<Level>;
  /** A win from where these commands leave a puzzle. */
  advise(start: Start, commands: readonly Command[], onProgress: Progress): Result<Solution>;
  prove(level: Level, onProgress: Progress): Result<TracedSolution>;
  /** The search that gives a room its par. */
  clearRoom(start: Start, onProgress: Progress): Result<RoomLine & Traced>;
  /** The title's fight at this place in its endless round: a whole view, and then each command's update. */
  stage(place: number): Result<Update[]>;
  /** Takes a finished run as the library exports it. */
  review(recording: Blob, onProgress: Progress): Promise<Result<Review>>;
}
