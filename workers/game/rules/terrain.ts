import type { RelicName } from '../../../src/shared/content/relics';
import { terrainAt } from '../../../src/shared/grid/cells';
import type { TerrainHooks } from '../state/hooks';
import type { World } from '../state/world';
import { attachHooks } from './behaviour';
import { look } from './memory';

function hooksUnderfoot({ content, ground, hero }: World): TerrainHooks[] {
  return terrainAt(ground.cells, hero.cell)
    .layers.map((name) => content.terrain[name])
    .filter((hooks) => hooks !== undefined);
}

/** Whether Explore should go to a cell for its terrain. It is asked of every cell that a search reaches. */
export function isWorthVisiting(world: World, cell: number): boolean {
  const { layers } = terrainAt(world.memory.ground.cells, cell);
  return layers.some((name) => world.content.terrain[name]?.isWorthVisiting?.(world, cell));
}

/** Lets the terrain under the hero react. Says whether anything came of that. */
export function enterTerrain(world: World): boolean {
  let hasReacted = false;
  for (const hooks of hooksUnderfoot(world)) if (hooks.onEnter?.(world, world.hero.cell)) hasReacted = true;
  return hasReacted;
}

export function offerUnderfoot(world: World): RelicName[] {
  return hooksUnderfoot(world).flatMap((hooks) => hooks.offer?.(world, world.hero.cell) ?? []);
}

export function chooseRelic(world: World, relic: RelicName): void {
  const { run, floor, hero } = world;
  run.relics = [...run.relics, relic];
  attachHooks(world, hero);
  floor.undoSteps = [];
  for (const hooks of hooksUnderfoot(world)) hooks.onChoose?.(world, relic);
  look(world);
}
