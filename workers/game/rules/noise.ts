import type { Cells } from '../../../src/shared/grid/cells';
import { distance } from '../../../src/shared/grid/hex';
import { canSee } from '../../map/sight';
import { become } from '../ai/mind';
import type { Unit } from '../state/unit';
import { heroSees, SIGHT_RADIUS, type World } from '../state/world';
import { cue, sayOf } from './narration';

/** How many cells each noise carries. The quietest is the hearing radius shown round a sleeper. */
export const Noise = { quiet: 3, fight: 5, shout: 7, loud: 8 } as const;

/** The cells by which a noise falls short where there is no line of sight. */
const MUFFLING = 2;

/** Those who hear it make for `lead`. */
export function makeNoise(world: World, cell: number, radius: number, lead = cell): void {
  const { cells } = world.ground;
  if (radius > Noise.quiet && world.context.isNarrated && heroSees(world, cell))
    cue(world, { type: 'noise', cell, radius });
  for (const listener of world.monsters.holding('hearing')) {
    if (!listener.wound && hears(cells, listener, cell, radius)) hear(world, listener, lead);
  }
}

export function hear(world: World, listener: Unit, lead: number): void {
  if (listener.unaware) alert(world, listener);
  listener.quarry = lead;
}

function hears(cells: Cells, listener: Unit, cell: number, radius: number): boolean {
  const gap = distance(cells, cell, listener.cell);
  return gap <= radius - MUFFLING || (gap <= radius && canSee(cells, cell, listener.cell, SIGHT_RADIUS));
}

export function hearsHero(world: World, listener: Unit, cell: number, radius: number): boolean {
  return !world.hero.behaviour.stats.isSilent && hears(world.ground.cells, listener, cell, radius);
}

export function makeHeroNoise(world: World, cell: number, radius: number): void {
  if (!world.hero.behaviour.stats.isSilent) makeNoise(world, cell, radius);
}

export function alert(world: World, monster: Unit): void {
  sayOf(world, monster, monster.slumber ? 'wakes' : 'notices you', 'warning');
  become(world, monster, 'alert');
}
