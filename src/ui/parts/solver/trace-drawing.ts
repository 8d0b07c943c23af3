import { Playhead } from '../../../client/playhead';
import { type Overlay, SearchState } from '../../../render/board';
import type { Expansion } from '../../../shared/protocol/solver';
import { entryFor } from '../content/entries';
import { lineOverlay, turnsIn } from './line-drawing';

/** A place in the solver's trace. Its owner draws whatever it points to. */
export class TracePlayhead extends Playhead {
  length = 0;

  protected move(): void {}
}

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

/** Closed where the hero has stood in a position of this round, and frontier where this one's turns lead. */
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
