import { TERRAINS } from '../../../../src/shared/content/terrain';
import {
  type Cells,
  Fog,
  fogAt,
  isKnown,
  isShutDoor,
  isWalkable,
  LAYERS,
  terrainAt,
  withLayer,
} from '../../../../src/shared/grid/cells';
import { edgeAt, isBarred, isCrossable } from '../../../../src/shared/grid/edges';
import { NO_CELL } from '../../../../src/shared/grid/grid';
import { cellsWithin, DIRECTIONS, neighbour } from '../../../../src/shared/grid/hex';
import { SHUT_ROOM } from '../../../../src/shared/grid/level';
import type { World } from '../../state/world';

// What makes a part of a map a shut room. It is the same for a generated floor and a painted one.

/** The cells of the area round one that walls and doors close, if `belongs` holds for them all and they are few enough. */
function areaAround(cells: Cells, start: number, belongs: (cell: number) => boolean): number[] | undefined {
  if (terrainAt(cells, start).encloses) return undefined;
  const area = new Set([start]);
  for (const cell of area) {
    if (!belongs(cell) || area.size > SHUT_ROOM.mostCells) return undefined;
    for (const next of cellsWithin(cells, cell, 1)) if (!terrainAt(cells, next).encloses) area.add(next);
  }
  return [...area].sort((first, second) => first - second);
}

/** The cells of the unexplored room round this one, if it is a room that shuts. */
export function shutRoomAt({ map, ground }: World, start: number): number[] | undefined {
  const room = areaAround(map.cells, start, (cell) => !isKnown(ground.cells, cell));
  if (!room) return undefined;
  const foes = room.filter((cell) => map.spawnAt(cell)).length;
  const floor = room.filter((cell) => isWalkable(map.cells, cell));
  const doors = boundsOf(map.cells, room).filter((cell) => isOpenDoor(map.cells, cell));
  const isFight = foes > 0 && foes <= SHUT_ROOM.mostFoes && foes < floor.length;
  return isFight && !doors.some((door) => map.spawnAt(door)) && isJoined(map.cells, floor, doors)
    ? room
    : undefined;
}

/** Whether the hero can get from any cell to every other and to every door, so that the room can be cleared and left. */
function isJoined(cells: Cells, floor: readonly number[], doors: readonly number[]): boolean {
  const reached = new Set([floor[0]]);
  for (const cell of reached) {
    if (doors.includes(cell)) continue;
    for (const direction of DIRECTIONS)
      if (isCrossable(edgeAt(cells, cell, direction))) reached.add(neighbour(cells, cell, direction));
  }
  return [...floor, ...doors].every((cell) => reached.has(cell));
}

/** The walls and doors round a room. */
export function boundsOf(cells: Cells, room: readonly number[]): number[] {
  const near = new Set(room.flatMap((cell) => cellsWithin(cells, cell, 1)));
  return [...near].filter((cell) => terrainAt(cells, cell).encloses);
}

/** The cells of the room that waits behind a shut door, or round one of its own cells. Empty if there is none. */
export function roomBehind(cells: Cells, door: number): number[] {
  const inside = cellsWithin(cells, door, 1).find((cell) => fogAt(cells, cell) === Fog.dim);
  return (inside !== undefined && areaAround(cells, inside, () => true)) || [];
}

/** The doors of waiting rooms that the hero could go through from this cell. */
export function doorsBeside(cells: Cells, cell: number): number[] {
  const doors: number[] = [];
  for (const direction of DIRECTIONS) {
    const door = neighbour(cells, cell, direction);
    if (door === NO_CELL || !isShutDoor(cells, door)) continue;
    if (!isBarred(cells, cell, door) && roomBehind(cells, door).length > 0) doors.push(door);
  }
  return doors;
}

export function isOpenDoor(cells: Cells, cell: number): boolean {
  return terrainAt(cells, cell).feature === 'door' && isWalkable(cells, cell);
}

export function setDoor({ ground }: World, door: number, state: 'door' | 'shutDoor'): void {
  ground.set(door, withLayer(ground.cells.words[door], LAYERS.feature, TERRAINS[state].code));
}

export function setFog({ ground }: World, room: readonly number[], fog: Fog): void {
  for (const cell of room) ground.set(cell, withLayer(ground.cells.words[cell], LAYERS.fog, fog));
}
