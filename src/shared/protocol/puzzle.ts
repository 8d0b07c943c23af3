import type { Level } from '../grid/level';
import type { Result } from '../refusal';
import type { Command } from './commands';
import type { LogEntry } from './log';
import type { Patch, Update } from './view';

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];
export const DEFAULT_GRADE: Grade = 'medium';

/** Where practice begins: on a puzzle's map, or at a moment of a run. The page never looks into a snapshot. */
export type Start =
  { readonly level: Level } | { readonly snapshot: unknown; readonly endsWhenClear?: boolean };

/** A shut room, as its doors shut. */
export interface RoomFight {
  readonly start: Start;
  readonly depth: number;
  readonly par: number | null;
}

export interface Puzzle {
  readonly title: string;
  readonly level: Level;
  /** What follows `#map=` in a link to it, or `TOO_LARGE_FOR_LINK`. */
  readonly linkText: string;
  /** The same for the same map, whatever its title. */
  readonly fingerprint: string;
}

export type PuzzleSource =
  | { readonly lesson: string }
  | { readonly linkText: string }
  | { readonly title: string; readonly level: Level };

/** The start of one turn of a run, and commands to play from there. */
export interface Episode {
  readonly depth: number;
  readonly turn: number;
  readonly start: Start;
  readonly line: readonly Command[];
}

export interface PostMortem {
  /** The turn of the death. */
  readonly turn: number;
  /** A way out leaves the hero alive at the end of this turn, or off the floor. */
  readonly horizon: number;
  /** The latest that was found. */
  readonly wayOut: Episode | null;
  /** The later turns, latest first: those from which there was none, and those whose search ran out of budget. */
  readonly hopeless: readonly number[];
  readonly undecided: readonly number[];
  readonly positions: number;
}

export interface Review {
  /** The run was on a workshop map, which its seed does not give. */
  readonly isOnMap: boolean;
  /** Null unless the hero died. */
  readonly postMortem: PostMortem | null;
}

export interface OpenedPractice {
  /** A whole view. */
  readonly patch: Patch;
  readonly log: readonly LogEntry[];
}

/** A game that is neither saved nor scored, and in which any command can be taken back. */
export interface PracticeService {
  load(source: PuzzleSource): Promise<Result<Puzzle>>;
  loadFight(linkText: string): Promise<Result<RoomFight>>;
  /** Begins again, and takes these commands. */
  open(start: Start, commands: readonly Command[]): Result<OpenedPractice>;
  send(command: Command): Result<Update>;
}
