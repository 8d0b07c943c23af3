import type { Aim, Command, Examination, Preview } from './commands';
import type { Level } from './level';
import type { Result } from './refusal';
import type { Update } from './view';

export interface RunRequest {
  readonly seed: string;
  readonly hero?: string;
  /** Starts afresh even if there is an unfinished run on this seed. */
  readonly restart?: boolean;
  /** A workshop map, played as a game of one floor. */
  readonly level?: Level;
}

export interface OpenedRun {
  /** Its patch is a whole view. */
  readonly update: Update;
  readonly resumed: boolean;
}

/** The run being played. With `traced`, an answer's route carries the trace of its search. */
export interface PlayService {
  open(request: RunRequest): Promise<Result<OpenedRun>>;
  send(command: Command): Promise<Result<Update>>;
  aim(aim: Aim, traced: boolean): Result<Preview>;
  preview(command: Command, traced: boolean): Result<Preview>;
  /** The cells at which an action or an item can be aimed now. */
  targets(tool: Pick<Aim, 'action' | 'item'>): number[];
  examine(cell: number, traced: boolean): Examination;
}
