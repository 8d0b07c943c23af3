import { TERRAINS, type TerrainName } from '../../../../src/shared/content/terrain';
import { LAYERS, terrainAt } from '../../../../src/shared/grid/cells';
import type { Push, Reaction, TerrainHooks } from '../../state/hooks';
import { reshape, type World } from '../../state/world';
import { say } from '../narration/cues';

export function hooksAt({ content, ground }: World, cell: number): TerrainHooks[] {
  return terrainAt(ground.cells, cell).layers.map((name) => content.terrain[name]);
}

/** Lets each layer of a cell react. */
export function react(world: World, cell: number, reaction: Reaction): void {
  if (terrainAt(world.ground.cells, cell).isBareFloor) return;
  for (const hooks of hooksAt(world, cell)) hooks[reaction]?.(world, cell);
}

/** Pushes the boulder or keg on a cell, if there is one. */
export function pushLoose(world: World, cell: number, push: Push): void {
  for (const { onPush } of hooksAt(world, cell)) onPush?.(world, cell, push);
}

/** Puts a terrain in its layer of a cell. If it is a hazard, it is marked now and acts next turn. */
export function stir(world: World, cell: number, terrain: TerrainName): void {
  const { layer, code } = TERRAINS[terrain];
  reshape(world, cell, LAYERS[layer], code);
  world.context.stirred = [...world.context.stirred, { cell, terrain }];
}

/** Whether a cell has a terrain, and has had it since the turn began. */
export function isDue({ ground, context }: World, cell: number, terrain: TerrainName): boolean {
  return (
    terrainAt(ground.cells, cell).layers.includes(terrain) &&
    !context.stirred.some((stirred) => stirred.cell === cell && stirred.terrain === terrain)
  );
}

/** Whether Explore should go to a cell for its terrain. It is asked of every cell that a search reaches. */
export function isWorthVisiting(world: World, cell: number): boolean {
  const { layers } = terrainAt(world.ground.cells, cell);
  return layers.some((name) => world.content.terrain[name].isWorthVisiting?.(world, cell));
}

/** Lets the ground under the hero react, and names any place that the hero has entered. */
export function enterTerrain(world: World): void {
  const { hero, floor, map } = world;
  const entered = map.placesAt(hero.cell).filter(({ cell }) => !floor.placesEntered.includes(cell));
  for (const { cell, name } of entered) {
    floor.placesEntered = [...floor.placesEntered, cell];
    say(world, `You enter ${name}.`);
  }
  for (const hooks of hooksAt(world, hero.cell)) hooks.onEnter?.(world, hero.cell);
}
