import type { OmenName } from '../../../src/shared/content/omens';
import type { TerrainName } from '../../../src/shared/content/terrain';
import type { Cue } from '../../../src/shared/protocol/cues';

/** What lasts only as long as one command. None of it is saved. */
export interface CommandContext {
  /** The command is only being tried, on what the hero knows, so there is nothing to find out and nothing to draw by chance. */
  readonly isSimulated: boolean;
  /** Whether cues are kept. */
  isNarrated: boolean;
  readonly cues: Cue[];
  beat: number;
  /** The id of the monster that the last line was about, which the next can call "it". */
  subject: number | undefined;
  /** The hero's steps so far. */
  steps: number;
  /** How many remembered sleepers the hero has found to be gone or awake. */
  missingSleepers: number;
  /** The kills so far in this turn that count toward pay. */
  kills: number;
  /** What has been lit, cracked or first seen in this turn. It was not marked, so it is not due yet. */
  stirred: readonly { readonly cell: number; readonly terrain: TerrainName }[];
  /** The cells to which the hero has moved a monster or a keg in this turn, or where a monster has been turned. */
  displaced: readonly number[];
  /** The hero has come upon something to choose. */
  hasNewChoice: boolean;
  hasDescended: boolean;
  /** The one chosen on descending. */
  omen: OmenName | undefined;
}

export function createContext(isSimulated: boolean): CommandContext {
  return {
    isSimulated,
    isNarrated: !isSimulated,
    cues: [],
    beat: 0,
    subject: undefined,
    steps: 0,
    missingSleepers: 0,
    kills: 0,
    stirred: [],
    displaced: [],
    hasNewChoice: false,
    omen: undefined,
    hasDescended: false,
  };
}
