import { LEDGE_DROP } from '../../../src/shared/content/damage';
import { LAYERS, terrainAt } from '../../../src/shared/grid/cells';
import { shiftGround, shiftOf } from '../../game/rules/ground/reshaping';
import { stir } from '../../game/rules/ground/terrain';
import { fallOf } from '../../game/rules/movement/push';
import { say, showImpact } from '../../game/rules/narration/cues';
import type { HazardHooks, TerrainHooks } from '../../game/state/hooks';
import { isInPlay, reshape, type World } from '../../game/state/world';

export const brittle: TerrainHooks = {
  onStand(world, cell): void {
    stir(world, cell, 'cracked');
    say(world, 'The ledge cracks.', 'warning');
  },
};

export const cracked: HazardHooks = {
  threat: (world, cell) => ({
    cells: [cell],
    blowTo: (victim) => fallOf(victim, -shiftOf(world, cell, -LEDGE_DROP)),
  }),
  onDue(world, cells): void {
    say(world, 'The cracked ground drops.');
    showImpact(world, cells);
    for (const cell of cells) {
      reshape(world, cell, LAYERS.surface, 0);
      shiftGround(world, cell, -LEDGE_DROP);
    }
  },
};

/** Cracks a cell, if it is plain ground that is high enough to drop the full distance. Says whether it did. */
export function crack(world: World, cell: number): boolean {
  const { isBareFloor, layers } = terrainAt(world.ground.cells, cell);
  const canCrack =
    isInPlay(world, cell) &&
    (isBareFloor || layers.includes('brittle')) &&
    shiftOf(world, cell, -LEDGE_DROP) === -LEDGE_DROP;
  if (canCrack) stir(world, cell, 'cracked');
  return canCrack;
}
