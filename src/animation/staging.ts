import type { TerrainRow } from '../shared/content/terrain-row';
import { type Cells, terrainAt } from '../shared/grid/cells';
import { heightAbove } from '../shared/grid/edges';
import { CLIFF } from '../shared/grid/steps';
import type { Cue } from '../shared/protocol/cues';

export type PitDeath = 'fall' | 'splash' | 'hiss';
export type Death = PitDeath | 'crunch' | 'shatter';

/** A cue with what can be told only from the cues round it and from the ground. Recordings need not store any of it. */
export type StagedCue = Cue & {
  /** On a death. If that is in a pit, also on the move and the wound that lead to it. */
  readonly death?: Death;
  /** On a foe's death: how many have died in this command, with this one. */
  readonly kills?: number;
  /** On a gain: it is the pay for a kill. */
  readonly isPay?: boolean;
};

/** A wound of this much, like any death, is a heavy blow. */
export const HEAVY_BLOW = 3;

/** How a foe dies in a pit that is drawn in each material. */
const DEATH_IN: Readonly<Record<NonNullable<TerrainRow['material']>, PitDeath>> = {
  chasm: 'fall',
  water: 'splash',
  lava: 'hiss',
  wallTop: 'fall',
};

export function isPitDeath(death: Death | undefined): death is PitDeath {
  return death === 'fall' || death === 'splash' || death === 'hiss';
}

export function staged(told: readonly Cue[], cells: Cells, heroId: number): StagedCue[] {
  const cues = withPromptDeaths(told);
  const deaths = cues.filter((cue) => cue.type === 'die');
  const kills = deaths.filter(({ id }) => id !== heroId);
  return cues.map((cue, index): StagedCue => {
    if (cue.type === 'gain') return { ...cue, isPay: kills.some(({ cell }) => cell === cue.cell) };
    if (cue.type === 'die') {
      const death =
        pitDeathAt(cells, cue.cell) ?? (isCrushed(cue, cues.slice(0, index), cells) ? 'crunch' : 'shatter');
      return { ...cue, death, kills: kills.indexOf(cue) + 1 };
    }
    if (cue.type !== 'move' && cue.type !== 'hurt') return cue;
    const end = cue.type === 'move' ? cue.path[cue.path.length - 1] : cue.cell;
    const diesThere = deaths.some(({ id, cell }) => id === cue.id && cell === end);
    return diesThere ? { ...cue, death: pitDeathAt(cells, end) } : cue;
  });
}

/** The rules settle deaths once a whole action is over. One who is hit by a boulder should not stand until it has stopped. */
function withPromptDeaths(cues: readonly Cue[]): Cue[] {
  const retimed = cues.map((cue, index) => {
    if (cue.type !== 'die') return cue;
    const last = cues.slice(0, index).findLast((earlier) => 'id' in earlier && earlier.id === cue.id);
    return last?.type === 'hurt' ? { ...cue, beat: last.beat } : cue;
  });
  return retimed.sort((one, other) => one.beat - other.beat);
}

function pitDeathAt(cells: Cells, cell: number): PitDeath | undefined {
  const { lethal, material } = terrainAt(cells, cell);
  return lethal && material ? DEATH_IN[material] : undefined;
}

/** It came down a cliff, or something rolled on to it. */
function isCrushed({ id, cell }: Cue & { type: 'die' }, earlier: readonly Cue[], cells: Cells): boolean {
  return earlier.some((cue) => {
    if (!('path' in cue) || cue.path.at(-1) !== cell) return false;
    return (
      cue.type === 'roll' || (cue.id === id && heightAbove(cells, cue.path.at(-2) ?? cell, cell) >= CLIFF)
    );
  });
}
