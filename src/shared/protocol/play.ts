import type { Level } from '../grid/level';
import type { Result } from '../refusal';
import type { Command } from './commands';
import type { RunSummary } from './library';
import type { LogEntry } from './log';
import type { Aim, Examination, Forecast, Preview } from './queries';
import type { Standing } from './scores';
import type { Patch, Update } from './view';

/** What it takes to find a run again, even one that has had no command and so is not stored. */
export type RunName = Pick<RunSummary, 'id' | 'seed' | 'hero' | 'kit' | 'difficulty'>;

export function nameOf({ id, seed, hero, kit, difficulty }: RunName): RunName {
  return { id, seed, hero, kit, difficulty };
}

/** A run, and the turn that it had reached when a tab last showed it; 0 if it had had no command. */
export type SeenRun = RunName & { readonly turn: number };

export interface RunRequest {
  readonly seed: string;
  /** The player's choices: no run of another hero, kit or difficulty is resumed. */
  readonly hero?: string;
  readonly kit?: string;
  readonly difficulty?: number;
  /** Those of a new run, where none is chosen. A daily has its own, and a workshop map its own difficulty. */
  readonly usualHero?: string;
  readonly usualDifficulty?: number;
  /** The id of a run to open. If there is none such, the rest of the request applies. */
  readonly run?: string;
  /** If this is the run asked for, and it has been lost or has gone back, the player is told why. */
  readonly seen?: SeenRun;
  /** Takes the run from any other tab that has it. */
  readonly takeOver?: boolean;
  /** Starts afresh even if there is an unfinished run on this seed. */
  readonly restart?: boolean;
  /** A workshop map, played as a game of one floor. */
  readonly level?: Level;
  /** In place of `level`: plays the map of the run with this id. */
  readonly mapOf?: string;
}

/** A new run on the same floors as this one, with the same hero, kit and difficulty. */
export function restartOf({ id, seed, hero, kit, difficulty, isMap }: RunSummary): RunRequest {
  return { seed, hero, kit, difficulty, restart: true, mapOf: isMap ? id : undefined };
}

/** This very run, and no other on its seed. If it was never stored, it begins again under the same id. */
export function returnTo({ id, seed, hero, kit, difficulty }: RunName): RunRequest {
  return { seed, hero, kit, difficulty, run: id, restart: true };
}

/** Narrows a request to the run that a tab had, unless it asks for any other. */
export function preferring(had: RunName | undefined, request: RunRequest): RunRequest {
  if (!had || request.restart || request.level) return request;
  return fits(had, request) && (request.run ?? had.id) === had.id ? returnTo(had) : request;
}

/** Whether a run has the request's seed, and any hero, kit and difficulty that it chooses. A hero alone means no kit. */
export function fits(run: RunName, request: RunRequest): boolean {
  const { seed, hero = run.hero, difficulty = run.difficulty } = request;
  const { kit = request.hero ? undefined : run.kit } = request;
  return seed === run.seed && hero === run.hero && kit === run.kit && difficulty === run.difficulty;
}

/** All that it takes to bring a run from its last save to where the player has it. */
export interface Journal {
  readonly run: RunName;
  /** What the run began with, if it is on a workshop map. */
  readonly map: Pick<RunRequest, 'level' | 'mapOf'>;
  /** The state on opening, and each command since with the state that it led to. */
  readonly entries: { readonly command: Command | null; readonly hash: string }[];
}

/** Whether a journal's steps are stored, still wait for storage, or came too late: another tab has played on. */
export type CatchUp = 'stored' | 'waiting' | 'overtaken';

export interface OpenedRun {
  /** A whole view. */
  readonly patch: Patch;
  readonly summary: RunSummary;
  readonly hash: string;
  readonly resumed: boolean;
  /** Another tab has it, so it can be looked at but not played. */
  readonly isElsewhere: boolean;
  /** For the player, if this is not the run that was asked for, or not where it was left. */
  readonly warning: string | null;
  /** Unless it is on a workshop map. */
  readonly standing?: Standing;
  readonly saved: Result<void>;
}

export interface Played extends Update {
  readonly hash: string;
  /** With the command that ends a run or completes a feat, unless that is on a workshop map. */
  readonly standing?: Standing;
  /** A command is carried out even if storage fails. */
  readonly saved: Result<void>;
}

/** The run being played. */
export interface PlayService {
  open(request: RunRequest, onTakenOver: () => void): Promise<Result<OpenedRun>>;
  send(command: Command): Promise<Result<Played>>;
  /** Takes again any of the journal's steps that this worker lacks, and tries to store them. The run need not be open. */
  catchUp(journal: Journal): Promise<CatchUp>;
  /** Apart from `open`, because reading it takes far longer than loading the run. */
  log(): Promise<LogEntry[]>;
  /** Lets other tabs have the run. */
  close(): Promise<void>;
}

/** What the page can ask of a game. With `traced`, an answer's route carries the trace of its search. */
export interface Questions {
  aim(aim: Aim, traced: boolean): Result<Preview>;
  preview(command: Command, traced: boolean): Result<Preview>;
  forecast(command: Command): Result<Forecast>;
  /** The cells at which an action or an item can be aimed now. */
  targets(tool: Pick<Aim, 'action' | 'item'>): number[];
  examine(cell: number, traced: boolean): Examination;
}
