import { TERRAIN_NAMES, type TerrainName } from '../../../../src/shared/content/terrain';
import { terrainAt } from '../../../../src/shared/grid/cells';
import type { CellTerrain } from '../../../../src/shared/grid/terrain-table';
import type { Content, HazardHooks, Threat } from '../../state/hooks';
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
  const { ground } = world;
  const hazards: Hazard[] = [];
  for (const cell of ground.restless) {
    if (!isInPlay(world, cell)) continue;
    for (const [terrain, threatOf] of threatsIn(world.content, terrainAt(ground.cells, cell))) {
      const threat = threatOf(world, cell);
      if (threat) hazards.push({ cells: threat.cells, blowTo: threat.blowTo, terrain, cell });
    }
  }
  const placeOf = ({ terrain }: Hazard): number => TERRAIN_NAMES.indexOf(terrain);
  return hazards.length > 1 ? hazards.sort((first, second) => placeOf(first) - placeOf(second)) : hazards;
}

type LayerThreat = readonly [TerrainName, HazardHooks['threat']];
const layerThreats = new Map<CellTerrain, readonly LayerThreat[]>();

/** The layers of a terrain that can ever threaten. Most have none, and this is asked several times a turn. */
function threatsIn(content: Content, terrain: CellTerrain): readonly LayerThreat[] {
  let threats = layerThreats.get(terrain);
  if (!threats) {
    threats = terrain.layers.flatMap((name): LayerThreat[] => {
      const threat = content.terrain[name].threat;
      return threat ? [[name, threat]] : [];
    });
    layerThreats.set(terrain, threats);
  }
  return threats;
}

export function groundMarks(world: World): Set<number> {
  const marked = new Set<number>();
  for (const { cells } of hazardsOf(world)) for (const cell of cells) marked.add(cell);
  return marked;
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
