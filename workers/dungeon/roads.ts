import { setRoad } from '../../src/shared/grid/cells';
import { type Direction, directionToward, opposite } from '../../src/shared/grid/hex';
import { MAX_ROADS } from '../../src/shared/grid/level';
import type { Corridor, Draft, Room } from './draft';
import { floodRoom } from './rooms';

/** Paves some corridors, and joins their ends across each room. A road only ever opens a step. */
export function layRoads(draft: Draft): void {
  // The largest maps are paved more thinly, or they would have more roads than a map file may hold.
  const chance = draft.region.chances.road / Math.ceil(draft.cells.words.length / MAX_ROADS);
  const paved = new Set(draft.corridors.filter(() => draft.random.chance(chance)));
  for (const { cells } of paved) {
    for (let place = 1; place < cells.length; place++) pave(draft, cells[place - 1], cells[place]);
  }
  for (const room of draft.rooms) {
    for (const { corridor, threshold, mouth } of room.doorways) {
      if (paved.has(corridor)) pave(draft, threshold, mouth);
    }
    if (!room.drawn) crossRoom(draft, room, paved);
  }
}

function crossRoom(draft: Draft, room: Room, paved: ReadonlySet<Corridor>): void {
  const [first, ...others] = room.doorways.filter(({ corridor }) => paved.has(corridor));
  if (others.length === 0) return;
  const wayBack = new Map<number, Direction>();
  floodRoom(draft, room, first.threshold, (to, direction) => wayBack.set(to, opposite(direction)));
  for (const { threshold } of others) {
    for (let cell = threshold; cell !== first.threshold; ) {
      const direction = wayBack.get(cell) as Direction;
      setRoad(draft.cells, cell, direction, true);
      cell = draft.beside(cell, direction);
    }
  }
}

function pave({ cells }: Draft, from: number, to: number): void {
  setRoad(cells, from, directionToward(cells, from, to), true);
}
