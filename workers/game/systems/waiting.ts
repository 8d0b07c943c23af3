import { MONSTERS } from '../../../src/shared/content/monsters';
import { columnOf, type Grid, MAX_SIDE, rowOf } from '../../../src/shared/grid';
import { admit, createMonster } from '../mind';
import type { Unit } from '../unit';
import type { Waiter, World } from '../world';

// On a large map, monsters wait as bare placements until the hero comes near, so a turn costs only what is near.

/** A sector's side. The hero cannot walk and see so far in one turn, even on a road. */
const SECTOR = 40;
/** One spare, so that the sectors beside the first and last of a row do not wrap. */
const SECTORS_A_ROW = Math.ceil(MAX_SIDE / SECTOR) + 1;

export function bySector(grid: Grid, waiters: readonly Waiter[]): Map<number, Waiter[]> {
  const sectors = new Map<number, Waiter[]>();
  for (const waiter of waiters) {
    const sector = sectorOf(grid, waiter.cell);
    const others = sectors.get(sector) ?? [];
    others.push(waiter);
    sectors.set(sector, others);
  }
  return sectors;
}

export function admitThoseNear(world: World): void {
  const { waiting } = world;
  if (waiting.size === 0) return;
  const centre = sectorOf(world.ground.cells, world.hero.cell);
  for (const row of [centre - SECTORS_A_ROW, centre, centre + SECTORS_A_ROW]) {
    for (const sector of [row - 1, row, row + 1]) {
      for (const waiter of waiting.get(sector) ?? [])
        if (!world.occupants.has(waiter.cell)) spawn(world, waiter);
      waiting.delete(sector);
    }
  }
}

export function spawn(
  world: World,
  { kind, cell, facing, state, health }: Waiter,
  role?: Partial<Unit>,
): void {
  const monster = { ...createMonster(kind, cell, facing), ...role };
  monster.health = health ?? monster.health;
  admit(world, monster, state ?? MONSTERS[kind].starts);
}

function sectorOf(grid: Grid, cell: number): number {
  return Math.floor(rowOf(grid, cell) / SECTOR) * SECTORS_A_ROW + Math.floor(columnOf(grid, cell) / SECTOR);
}
