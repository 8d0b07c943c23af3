import type { OmenName } from '../../../src/shared/content/omens';
import type { TerrainName } from '../../../src/shared/content/terrain';
import type { Cue } from '../../../src/shared/protocol/cues';

/** What lasts only as long as one command. None of it is saved. */
export interface CommandContext {
  /** The command is only being tried. */
  readonly isSimulated: boolean;
  /** Whether cues are kept. */
  isNarrated: boolean;
  readonly cues: Cue[];
  beat: number;
  /** The id of the monster that the last line was about, which the next can call "it". */
  subject: number | undefined;
  /** The hero's steps so far. */
  steps: number;
  /** Terrain that was lit or cracked in this turn. The player has not seen its mark, so it acts only next turn. */
  stirred: readonly { readonly cell: number; readonly terrain: TerrainName }[];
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
    stirred: [],
    hasNewChoice: false,
    omen: undefined,
    hasDescended: false,
  };
}
