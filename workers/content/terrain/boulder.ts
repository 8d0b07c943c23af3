import { BOULDER_DAMAGE } from '../../../src/shared/content/damage';
import { elevationAt, LAYERS, terrainAt } from '../../../src/shared/grid/cells';
import { edgeAt, heightAbove, takesBlows } from '../../../src/shared/grid/edges';
import { cellsWithin, neighbour } from '../../../src/shared/grid/hex';
import { Terrain } from '../../../src/shared/grid/terrain-table';
import { harm } from '../../game/rules/combat/damage';
import { rollsOn } from '../../game/rules/combat/shapes';
import { canBlock } from '../../game/rules/ground/reshaping';
import { stir } from '../../game/rules/ground/terrain';
import { knockOn } from '../../game/rules/movement/push';
import { say, showImpact } from '../../game/rules/narration/cues';
import { makeNoise, Noise } from '../../game/rules/perception/noise';
import type { TerrainHooks } from '../../game/state/hooks';
import { reshape, type World } from '../../game/state/world';
import { showRoll } from './loose';
import { clearFeature } from './stocks';

export const boulder: TerrainHooks = {
  onPush(world, start, force): void {
    const { cells } = world.ground;
    const { direction, over, culprit } = force;
    let path = over === undefined ? [start] : [start, over];
    let [cell, levels] = [over ?? start, 0];
    clearFeature(world, start);
    for (;;) {
      const next = neighbour(cells, cell, direction);
      if (edgeAt(cells, cell, direction) === 'pit') {
        showRoll(world, 'boulder', [...path, next]);
        fill(world, next);
        return;
      }
      if (!rollsOn(cells, cell, direction) || terrainAt(cells, next).loose) break;
      levels += heightAbove(cells, cell, next);
      cell = next;
      path.push(cell);
      const victim = world.occupants.get(cell);
      if (!victim) continue;
      showRoll(world, 'boulder', path);
      path = [cell];
      harm(world, victim, {
        kind: 'boulder',
        attacker: culprit,
        amount: BOULDER_DAMAGE + levels,
        phrase: 'crushed by a boulder',
      });
      if (victim.health > 0) break;
    }
    showRoll(world, 'boulder', path);
    comeToRest(world, cell, start);
    if (!world.occupants.has(cell) || cell === over) knockOn(world, cell, force);
    makeNoise(world, cell, Noise.loud);
  },
};

/** A boulder breaks if it would stop on a unit or block the only route. */
function comeToRest(world: World, cell: number, start: number): void {
  if (cell === start || canBlock(world, cell)) {
    stir(world, cell, 'boulder');
    say(world, cell === start ? 'The boulder has no room to roll.' : 'The boulder rolls to a stop.');
    return;
  }
  showImpact(world, [cell]);
  say(world, 'The boulder breaks.');
}

/** The new ground is level with the lowest shore. */
function fill(world: World, pit: number): void {
  const { cells } = world.ground;
  const shores = cellsWithin(cells, pit, 1).filter((cell) => takesBlows(cells, cell));
  say(world, `The boulder fills the ${terrainAt(cells, pit).name}.`);
  reshape(world, pit, LAYERS.elevation, Math.min(...shores.map((cell) => elevationAt(cells, cell))));
  reshape(world, pit, LAYERS.terrain, Terrain.floor);
}
