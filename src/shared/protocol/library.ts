import type { FeatCounts } from '../content/feats';
import type { Result } from '../refusal';
import type { RUN_SUMMARY } from './library-schema';
import type { Step } from './recording';
import type { Output } from './schemas';
import type { Scores, Standing } from './scores';

export interface RunSummary extends Output<typeof RUN_SUMMARY> {
  /** Only a run in play has these, unless it is on a workshop map. */
  readonly featCounts?: FeatCounts;
}

/** The runs that can be resumed, in the order in which Continue or a seed picks them. They come the latest first. */
export function resumable(runs: readonly RunSummary[]): RunSummary[] {
  const rank = ({ isSetAside = false }: RunSummary): number => Number(isSetAside);
  return runs.filter(({ canResume }) => canResume).sort((one, other) => rank(one) - rank(other));
}

/** Whether a file holds the same state of a run as the browser does, an earlier one or a later one. */
export type Kinship = 'same' | 'earlier' | 'later';

export interface ImportedRun extends RunSummary {
  /** The same run, if it was here already. Nothing is added for the same state of it. */
  readonly kin?: { readonly kinship: Kinship; readonly run: RunSummary };
}

export interface Shelf {
  /** The latest first. */
  readonly runs: readonly RunSummary[];
  readonly scores: Scores;
  /** The id of the run that this tab has open. */
  readonly inPlay: string | null;
  /** Whether storage could be read. Runs that exist only in memory are listed either way. */
  readonly storage: Result<void>;
}

export interface RecordedFight {
  readonly linkText: string;
  /** Whether the fight's run has ended. */
  readonly hasEnded: boolean;
}

export interface NamedFile {
  readonly name: string;
  readonly blob: Blob;
}

/** What was asked of the rules when they failed, for a bug report. */
export interface Fault {
  readonly request: string;
  readonly error: string;
}

/** The runs that the browser keeps for the player. */
export interface LibraryService {
  list(): Promise<Shelf>;
  /** Undefined for a run that has no score. */
  standingOf(run: RunSummary): Promise<Standing | undefined>;
  steps(id: string): Promise<Result<readonly Step[]>>;
  /** The fight at a place on a run's card, as what follows `#fight=` in a link. It is refused until that room is over. */
  fight(id: string, place: number): Promise<Result<RecordedFight>>;
  /** A run that can be resumed goes as a run file, and any other as a recording. */
  exportRun(id: string, fault?: Fault): Promise<Result<NamedFile>>;
  /** Every best, daily result and feat, those of deleted runs included. */
  exportScores(): Promise<NamedFile>;
  /** Adds a run file or a recording beside the other runs. A file of scores is merged, and gives null. */
  importRun(file: File): Promise<Result<ImportedRun | null>>;
  deleteRun(id: string): Promise<Result<void>>;
}
