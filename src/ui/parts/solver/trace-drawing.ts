import { type Overlay, SearchState } from '../../../render/board';
import type { Expansion } from '../../../shared/protocol/solver';
import { entryFor } from '../content/entries';
import { lineOverlay, turnsIn } from './line-drawing';

/** The turns that lead to a position, and who stands where in it. */
export function expansionOverlay({ line, hero, foes }: Expansion): Overlay {
  return {
    ...lineOverlay(turnsIn(line)),
    ghosts: [hero, ...foes].map(({ kind, cell, facing }, place) => ({
      cell,
      facing,
      look: entryFor('unit', kind).look,
      ink: place === 0 ? 'start' : 'goal',
    })),
  };
}

/** A cell is closed if the hero has stood on it at this depth limit, and on the frontier if a turn from `current` ends there. */
export function washOf(
  trace: readonly Expansion[],
  current: Expansion,
  cellCount: number,
): Uint8Array<ArrayBuffer> {
  const states = new Uint8Array(cellCount);
  for (const { limit, hero } of trace.slice(0, trace.indexOf(current) + 1))
    if (limit === current.limit) states[hero.cell] = SearchState.closed;
  for (const cell of current.open) states[cell] = SearchState.frontier;
  return states;
}
