import { Fog, isKnown, terrainAt } from '../../../../src/shared/grid/cells';
import { NO_CELL, rowOf } from '../../../../src/shared/grid/grid';
import { cellAtCube, cellsWithin, cubeQ, STEP_Q, STEP_R } from '../../../../src/shared/grid/hex';
import { createWorld, type World } from '../../state/world';
import { spawn } from '../combat/spawns';
import { boundsOf, isOpenDoor, setDoor, setFog, shutRoomAt } from '../dungeon/room-shape';
import { react } from '../ground/terrain';
import { emit } from '../hook-dispatch';

// How ground becomes known. The rules use only known ground, so the player can see everything that affects a turn.

/** A look spreads outward from the hero until it has crossed this many cells: nine steps, in the open. */
const CELLS_A_LOOK = 250;

/** Uncovers the ground near the hero, as far as walls and shut doors, with all that is on it. */
export function look(world: World): void {
  if (world.floor.fight || world.run.ending || world.run.ruleset.isRevealed) return;
  const { cells, visits } = world.ground;
  const crossed = [world.hero.cell];
  const uncovered: number[] = [];
  visits.begin();
  visits.add(world.hero.cell);
  // It always finishes the ring that it is on, so that it reaches as far in every direction.
  for (let index = 0; index < Math.min(crossed.length, CELLS_A_LOOK); ) {
    for (const ringEnd = crossed.length; index < ringEnd; index++) {
      const q = cubeQ(cells, crossed[index]);
      const r = rowOf(cells, crossed[index]);
      for (let direction = 0; direction < 6; direction++) {
        const next = cellAtCube(cells, q + STEP_Q[direction], r + STEP_R[direction]);
        if (next === NO_CELL || visits.has(next)) continue;
        visits.add(next);
        if (uncover(world, next)) {
          uncovered.push(next);
          lookThrough(world, next);
        }
        if (!terrainAt(cells, next).encloses || isOpenDoor(cells, next)) crossed.push(next);
      }
    }
  }
  populate(world, uncovered);
}

/** Copies a cell from the map to the known ground. Says whether it was new. */
export function uncover({ map, ground }: World, cell: number): boolean {
  const isNew = !isKnown(ground.cells, cell);
  if (isNew) ground.set(cell, map.cells.words[cell]);
  return isNew;
}

/** Gives newly known cells their monsters, and lets their terrain react. It comes last, because a monster plans its patrol on the ground around it. */
export function populate(world: World, uncovered: readonly number[]): void {
  for (const cell of uncovered.toSorted((first, second) => first - second)) {
    const placed = world.map.spawnAt(cell);
    if (placed) spawn(world, placed);
    react(world, cell, 'onFound');
  }
}

/** If this is an open door with a shut room behind it, uncovers the room, freezes it, and shuts its doors. */
export function lookThrough(world: World, door: number): void {
  const { ground, floor } = world;
  if (!floor.hasShutRooms || !isOpenDoor(ground.cells, door)) return;
  for (const inside of cellsWithin(ground.cells, door, 1)) {
    const room = shutRoomAt(world, inside);
    if (room) uncoverRoom(world, room);
  }
}

function uncoverRoom(world: World, room: readonly number[]): void {
  const { ground } = world;
  const bounds = boundsOf(ground.cells, room);
  for (const cell of [...room, ...bounds]) uncover(world, cell);
  for (const door of bounds.filter((cell) => isOpenDoor(ground.cells, cell)))
    setDoor(world, door, 'shutDoor');
  const inside = createWorld(world, { ...world, monsters: [] });
  populate(inside, room);
  emit(inside, 'onRoomFound', undefined);
  world.frozen = [...world.frozen, ...inside.monsters.all];
  setFog(world, room, Fog.dim);
}
