import { MONSTERS } from '../../../src/shared/content/monsters';
import { columnOf, type Grid, MAX_SIDE, rowOf } from '../../../src/shared/grid/grid';
import { admit, become, createMonster } from '../ai/mind';
import type { Dormant, DormantSpawn } from '../state/run-state';
import type { Unit } from '../state/unit';
import type { World } from '../state/world';

// On a large map, monsters and named places stay dormant until the hero comes near, so a turn costs only what is near.

/** A sector's side. The hero cannot walk and see so far in one turn, even on a road. */
const SECTOR = 40;
/** One spare, so that the sectors beside the first and last of a row do not wrap. */
const SECTORS_A_ROW = Math.ceil(MAX_SIDE / SECTOR) + 1;

export function bySector(grid: Grid, dormant: readonly Dormant[]): Map<number, Dormant[]> {
  const sectors = new Map<number, Dormant[]>();
  for (const placed of dormant) {
    const sector = sectorOf(grid, placed.cell);
    const others = sectors.get(sector) ?? [];
    others.push(placed);
    sectors.set(sector, others);
  }
  return sectors;
}

export function wakeSectorsNearHero(world: World): void {
  const { dormant, floor } = world;
  if (dormant.size === 0) return;
  const centre = sectorOf(world.ground.cells, world.hero.cell);
  for (const row of [centre - SECTORS_A_ROW, centre, centre + SECTORS_A_ROW]) {
    for (const sector of [row - 1, row, row + 1]) {
      for (const placed of dormant.get(sector) ?? []) {
        if ('name' in placed) floor.places = [...floor.places, placed];
        else if (!world.occupants.has(placed.cell)) spawn(world, placed);
      }
      dormant.delete(sector);
    }
  }
}

export function spawn(
  world: World,
  { kind, cell, facing, state, health, shards }: DormantSpawn,
  role?: Partial<Unit>,
): Unit {
  const monster = { ...createMonster(kind, cell, facing), shards, ...role };
  monster.health = Math.min(health ?? Infinity, monster.health);
  admit(world, monster, state ?? MONSTERS[kind].starts);
  if (monster.mark) monster.facing = monster.mark.direction;
  else if (state === 'windUp') become(world, monster, 'hunt');
  return monster;
}

function sectorOf(grid: Grid, cell: number): number {
  return Math.floor(rowOf(grid, cell) / SECTOR) * SECTORS_A_ROW + Math.floor(columnOf(grid, cell) / SECTOR);
}
