import { TERRAIN_NAMES, type TerrainName } from '../../../../src/shared/content/terrain';
import { terrainAt } from '../../../../src/shared/grid/cells';
import type { Threat } from '../../state/hooks';
import type { Unit } from '../../state/unit';
import { isInPlay, type World } from '../../state/world';
import { damageOf } from '../combat/damage';
import { react } from './terrain';

// The marks that the ground makes. They land after the monsters' own.

export interface Hazard extends Threat {
  readonly terrain: TerrainName;
  readonly cell: number;
}

/** In the order in which they will land: that of the terrain table, and then of the cells. */
export function hazardsOf(world: World): Hazard[] {
  const { content, ground } = world;
  const hazards: Hazard[] = [];
  for (const cell of ground.restless) {
    if (!isInPlay(world, cell)) continue;
    for (const terrain of terrainAt(ground.cells, cell).layers) {
      const threat = content.terrain[terrain].threat?.(world, cell);
      if (threat) hazards.push({ cells: threat.cells, blowTo: threat.blowTo, terrain, cell });
    }
  }
  const placeOf = ({ terrain }: Hazard): number => TERRAIN_NAMES.indexOf(terrain);
  return hazards.length > 1 ? hazards.sort((first, second) => placeOf(first) - placeOf(second)) : hazards;
}

export function groundMarks(world: World): Set<number> {
  return new Set(hazardsOf(world).flatMap(({ cells }) => cells));
}

/** Those of the ground's marks that would hurt a unit. */
export function cellsThatHurt(world: World, unit: Unit): Set<number> {
  return new Set(
    hazardsOf(world).flatMap((hazard) =>
      hazard.cells.filter((cell) => hazardDamage(world, unit, hazard, cell) > 0),
    ),
  );
}

/** Whether anything lands at the end of this turn. */
export function hasMarks(world: World): boolean {
  return world.monsters.all.some(({ mark }) => mark) || hazardsOf(world).length > 0;
}

/** What a hazard would deal to a victim who stood on this cell. */
export function hazardDamage(world: World, victim: Unit, hazard: Hazard, cell: number): number {
  return damageOf(world, victim, hazard.blowTo(victim), cell);
}

/** Calls `onStand` for the cells under the hero and under the enemies that are chasing the hero. */
export function weighOnGround(world: World): void {
  for (const { cell, menace } of world.monsters.all) if (menace) react(world, cell, 'onStand');
  react(world, world.hero.cell, 'onStand');
}
