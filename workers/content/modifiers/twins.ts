import type { MonsterName } from '../../../src/shared/content/monsters';
import { terrainAt } from '../../../src/shared/grid/cells';
import { freeBeside } from '../../game/rules/shapes';
import { spawn } from '../../game/rules/spawns';
import { changeMaxHealth, type Unit } from '../../game/state/unit';
import type { World } from '../../game/state/world';

/** The monsters that could have a twin: not the keeper, and not a carrier. */
export function commoners(world: World): Unit[] {
  return world.monsters.holding('solid').filter(({ keeper, shards }) => !keeper && !shards);
}

/** Gives one of every so many monsters a twin. */
export function twinOneIn(world: World, count: number): void {
  for (const monster of commoners(world).filter((_monster, index) => index % count === 0))
    addTwin(world, monster);
}

/** Puts another of a monster's kind beside it, if there is room. */
export function addTwin(world: World, { kind, cell, facing, extraHealth = 0 }: Unit): void {
  const free = freeBeside(world, cell).find((near) => terrainAt(world.ground.cells, near).isBareFloor);
  if (free === undefined) return;
  const twin = spawn(world, { kind: kind as MonsterName, cell: free, facing });
  if (extraHealth > 0) changeMaxHealth(twin, extraHealth);
}
