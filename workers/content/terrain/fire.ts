import { FIRE_DAMAGE } from '../../../src/shared/content/damage';
import { LAYERS, terrainAt } from '../../../src/shared/grid/cells';
import { heightAbove } from '../../../src/shared/grid/edges';
import { cellsWithin } from '../../../src/shared/grid/hex';
import { harm } from '../../game/rules/combat/damage';
import { react, stir } from '../../game/rules/ground/terrain';
import { showImpact } from '../../game/rules/narration/cues';
import type { Blow, HazardHooks, TerrainHooks } from '../../game/state/hooks';
import { reshape, unitsOn, type World } from '../../game/state/world';

const BURN: Blow = { kind: 'fire', amount: FIRE_DAMAGE, phrase: 'burned' };

export const growth: TerrainHooks = { onBurn: (world, cell) => stir(world, cell, 'fire') };

export const flames: HazardHooks = {
  threat: (_world, cell) => ({ cells: [cell], blowTo: () => BURN }),
  onDue(world, burning): void {
    showImpact(world, burning);
    for (const victim of unitsOn(world, burning)) harm(world, victim, BURN);
    const reached = new Set(burning.flatMap((cell) => spreadFrom(world, cell)));
    for (const cell of burning) reshape(world, cell, LAYERS.surface, 0);
    for (const cell of reached) react(world, cell, 'onBurn');
  },
};

/** Sets fire to a cell, even one of bare floor. */
export function setAlight(world: World, cell: number): void {
  if (terrainAt(world.ground.cells, cell).isBareFloor) stir(world, cell, 'fire');
  else react(world, cell, 'onBurn');
}

/** The cells round a fire, and those round any growth among them that is higher than it, unless they are lower again. */
function spreadFrom({ ground: { cells } }: World, fire: number): number[] {
  const near = cellsWithin(cells, fire, 1);
  const uphill = near.filter(
    (cell) => heightAbove(cells, cell, fire) > 0 && terrainAt(cells, cell).layers.includes('growth'),
  );
  return [
    ...near,
    ...uphill.flatMap((cell) =>
      cellsWithin(cells, cell, 1).filter((far) => heightAbove(cells, far, cell) >= 0),
    ),
  ];
}
