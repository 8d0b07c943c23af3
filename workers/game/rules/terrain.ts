import type { RelicName } from '../../../src/shared/content/relics';
import { terrainAt } from '../../../src/shared/grid/cells';
import type { TerrainHooks } from '../state/hooks';
import type { World } from '../state/world';
import { attachHooks } from './behaviour';
import { look } from './memory';

export function hooksOfTerrain(world: World, cell: number): TerrainHooks | undefined {
  return world.content.terrain[terrainAt(world.memory.ground.cells, cell)];
}

/** Lets the terrain under the hero react. Says whether anything came of that. */
export function enterTerrain(world: World): boolean {
  const { cell } = world.hero;
  return world.content.terrain[terrainAt(world.ground.cells, cell)]?.onEnter?.(world, cell) ?? false;
}

export function offerUnderfoot(world: World): RelicName[] {
  return hooksOfTerrain(world, world.hero.cell)?.offer?.(world, world.hero.cell) ?? [];
}

export function chooseRelic(world: World, relic: RelicName): void {
  const { run, floor, hero } = world;
  run.relics = [...run.relics, relic];
  attachHooks(world, hero);
  floor.undoSteps = [];
  hooksOfTerrain(world, hero.cell)?.onChoose?.(world, relic);
  look(world);
}
