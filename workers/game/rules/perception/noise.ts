import { distance } from '../../../../src/shared/grid/hex';
import { canSee } from '../../../map/sight';
import { become } from '../../ai/mind';
import type { Unit } from '../../state/unit';
import type { World } from '../../state/world';
import { cue, sayOf } from '../narration/cues';

/** How many cells each noise carries. The quietest is the hearing radius shown round a sleeper. */
export const Noise = { quiet: 2, fight: 4, shout: 6, loud: 7 } as const;

/** The cells by which a noise falls short where there is no line of sight. */
const MUFFLING = 2;

/** Monsters that hear it head for the cell `lead`. */
export function makeNoise(world: World, cell: number, radius: number, lead = cell): void {
  if (radius > Noise.quiet) cue(world, { type: 'noise', cell, radius });
  for (const listener of world.monsters.all) {
    if (listener.hearing && !listener.wounds && hears(world, listener, cell, radius))
      hear(world, listener, lead);
  }
}

/** A sleeper wakes, and a patrol goes to look. */
export function hear(world: World, listener: Unit, lead: number): void {
  if (listener.behaviour.stats.isDistracted) return;
  if (listener.slumber) alert(world, listener);
  else if (listener.unaware) {
    sayOf(world, listener, 'hears something, and goes to look', 'warning');
    become(world, listener, 'search');
  }
  listener.quarry = lead;
}

export function hears({ ground: { cells } }: World, listener: Unit, cell: number, radius: number): boolean {
  const gap = distance(cells, cell, listener.cell);
  return gap <= radius - MUFFLING || (gap <= radius && canSee(cells, cell, listener.cell));
}

export function alert(world: World, monster: Unit): void {
  sayOf(world, monster, monster.slumber ? 'wakes' : 'notices you', 'warning');
  become(world, monster, 'alert');
}
