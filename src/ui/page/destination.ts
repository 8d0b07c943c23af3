import type { Level } from '../../shared/grid/level';
import type { RunRequest } from '../../shared/protocol/play';
import type { Review } from '../../shared/protocol/puzzle';
import type { Result } from '../../shared/refusal';
import type { LinkParameters } from './query';

/** Resumes the unfinished run on this seed, unless the request says otherwise. */
export interface RunDestination extends RunRequest {
  readonly mode: 'play';
  /** The run was just on show, so no notice says that it was resumed. */
  readonly again?: boolean;
}

/** A lesson, a puzzle, a room's fight or a run's last way out, as its `parameters` name it in the address. */
export interface PuzzleDestination {
  readonly mode: 'puzzle';
  readonly seed: string;
  readonly parameters?: LinkParameters;
  /** A puzzle that has no link yet. */
  readonly painted?: { readonly title: string; readonly level: Level };
  /** The run's review, if it has just been worked out. */
  readonly review?: Review;
}

export interface WatchDestination {
  readonly mode: 'watch';
  readonly seed: string;
  readonly run: string;
  /** Where playback had got to, if the recording is being returned to. */
  readonly from?: Watched;
}

/** Where the playback of a recording has got to. */
export interface Watched {
  readonly run: string;
  readonly position: number;
  readonly pace: number;
  readonly isPlaying: boolean;
}

/** A mode, and what it is to open. */
export type Destination =
  | { readonly mode: 'start' | 'puzzles'; readonly seed: string }
  | RunDestination
  | PuzzleDestination
  | WatchDestination
  /** Without `parameters`, those in the address apply. */
  | { readonly mode: 'workshop'; readonly seed: string; readonly parameters?: LinkParameters };

/** Where the map on show comes from, for the workshop to open it. It has one field at most. */
export interface MapSource {
  /** A floor of the seed's dungeon. */
  readonly depth?: number;
  /** The id of a run on a workshop map. */
  readonly run?: string;
  /** A puzzle, as a link holds it. */
  readonly map?: string;
}

/** What a mode has on show. */
export interface Place {
  /** Opens it again as it is now. */
  readonly destination: Destination;
  /** A link that shows someone else the same, or the reason why none can. */
  readonly link: Result<LinkParameters>;
  readonly source: MapSource;
}
