import { MONSTERS } from '../../../../src/shared/content/monsters';
import { isWalkable } from '../../../../src/shared/grid/cells';
import { admit, become, createMonster } from '../../ai/mind';
import type { Spawn } from '../../state/floor-map';
import type { Unit } from '../../state/unit';
import type { World } from '../../state/world';
import { groundMarks } from '../ground/hazards';

export function spawn(world: World, { kind, cell, facing, state, health, shards }: Spawn): Unit {
  const monster = createMonster(kind, cell, facing);
  monster.shards = shards;
  if (health !== undefined && health > monster.health) monster.extraHealth = health - monster.health;
  monster.health = health ?? monster.health;
  admit(world, monster, state ?? MONSTERS[kind].starts);
  if (monster.mark) monster.facing = monster.mark.direction;
  else if (state === 'windUp') become(world, monster, 'hunt');
  return monster;
}

/** Puts a monster on the nearest free cell to its own that the ground has not marked, if there is any. */
export function spawnNear(world: World, placed: Spawn): Unit | undefined {
  const { ground, occupants } = world;
  const marked = groundMarks(world);
  const isFree = (cell: number): boolean =>
    !occupants.has(cell) && !marked.has(cell) && isWalkable(ground.cells, cell);
  const cell = ground.search('scaling').nearest(placed.cell, isFree, { speed: Infinity }).path.at(-1);
  return cell === undefined ? undefined : spawn(world, { ...placed, cell });
}
