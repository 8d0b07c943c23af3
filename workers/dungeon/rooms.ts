import { LAYERS } from '../../src/shared/grid/cells';
import { NO_CELL } from '../../src/shared/grid/grid';
import type { Direction } from '../../src/shared/grid/hex';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { groundCost, isWalkableWord } from '../map/movement';
import { CLOSED } from '../search/edge-table';
import { CORRIDOR_LEVEL, type Draft, Owner, type Room, Tone } from './draft';
import { cellFrom, type Shape } from './shapes';

const ROOM_FLOOR = floorWord(Tone.floors[1]);
const CORRIDOR_FLOOR = floorWord(Tone.corridor);

/** The cells of a shape round this centre, provided that they are rock and have rock all round them. */
export function siteFor(draft: Draft, shape: Shape, centre: number): number[] | undefined {
  if (centre === NO_CELL) return undefined;
  const site: number[] = [];
  for (const { r, first, last } of shape) {
    const start = cellFrom(draft.cells, centre, first, r);
    if (start === NO_CELL) return undefined;
    for (let cell = start; cell <= start + last - first; cell++) {
      if (draft.owners[cell] !== Owner.rock || !draft.touchesOnly(cell)) return undefined;
      site.push(cell);
    }
  }
  return site;
}

export function carveRoom(draft: Draft, room: Room): void {
  for (const cell of room.cells) {
    draft.owners[cell] = room.id;
    draft.cells.words[cell] = ROOM_FLOOR;
  }
  draft.rooms.push(room);
}

/** Digs a corridor along a path, which runs from a cell of the first room to a cell of the second. */
export function carveCorridor(draft: Draft, rooms: readonly [Room, Room], path: readonly number[]): void {
  const cells = path.slice(1, -1);
  for (const cell of cells) {
    draft.owners[cell] = Owner.corridor;
    draft.cells.words[cell] = CORRIDOR_FLOOR;
  }
  const corridor = { cells, rooms };
  rooms.forEach((room, end) => {
    const [threshold, mouth] = end === 0 ? path : path.toReversed();
    room.doorways.push({ threshold, mouth, corridor, beyond: rooms[1 - end] });
  });
  draft.corridors.push(corridor);
}

function floorWord(tone: number): number {
  const { terrain, elevation, colour } = LAYERS;
  return (Terrain.floor << terrain.shift) | (CORRIDOR_LEVEL << elevation.shift) | (tone << colour.shift);
}

/** The rooms that the passes may reshape. The entrance and the shrine stay level and clear, so that they are soon crossed. */
export function roughRooms(draft: Draft): Room[] {
  return draft.rooms.filter(({ drawn, purpose }) => !drawn && purpose !== 'entrance' && purpose !== 'shrine');
}

export function isThreshold(room: Room, cell: number): boolean {
  return room.doorways.some((doorway) => doorway.threshold === cell);
}

/** Whether a cell of a room is still as it was dug, and is no threshold. Passes build only on such cells. */
export function isSpare(draft: Draft, room: Room, cell: number): boolean {
  return draft.owners[cell] === room.id && draft.cells.words[cell] === ROOM_FLOOR && !isThreshold(room, cell);
}

/** The first of the candidates of most worth. */
export function worthiest<Candidate>(
  candidates: readonly Candidate[],
  worthOf: (candidate: Candidate) => number,
): Candidate | undefined {
  let best: Candidate | undefined;
  let bestWorth = -Infinity;
  for (const candidate of candidates) {
    const worth = worthOf(candidate);
    if (worth <= bestWorth) continue;
    best = candidate;
    bestWorth = worth;
  }
  return best;
}

/**
 * Makes a change to a room, and takes it back unless every walkable cell still connects.
 * Every pass that could cut off a route uses this, which is why a whole floor can always be walked.
 */
export function tryChange(draft: Draft, room: Room, change: () => void): boolean {
  const { words } = draft.cells;
  const before = room.cells.map((cell) => words[cell]);
  change();
  if (isConnected(draft, room)) return true;
  room.cells.forEach((cell, place) => {
    words[cell] = before[place];
  });
  return false;
}

function isConnected(draft: Draft, room: Room): boolean {
  const walkable = room.cells.filter((cell) => isWalkableWord(draft.cells.words[cell]));
  // Stairs need somewhere to stand, even in the smallest room.
  return (
    2 * walkable.length > room.cells.length && floodRoom(draft, room, walkable[0]).length === walkable.length
  );
}

/** The cells that can be walked to without leaving the room, nearest first. `onStep` hears how each is reached. */
export function floodRoom(
  draft: Draft,
  room: Room,
  start: number,
  onStep?: (to: number, direction: Direction) => void,
): number[] {
  const { owners, visits } = draft;
  const { words } = draft.cells;
  const { id } = room;
  const reached = [start];
  visits.begin();
  visits.add(start);
  for (let next = 0; next < reached.length; next++) {
    const from = reached[next];
    const steps = draft.stepsFrom(from);
    for (let direction = 0 as Direction; direction < 6; direction++) {
      const to = from + steps[direction];
      if (visits.has(to) || owners[to] !== id) continue;
      if (words[to] !== words[from] && groundCost(words[from], words[to], direction) === CLOSED) continue;
      visits.add(to);
      reached.push(to);
      onStep?.(to, direction);
    }
  }
  return reached;
}

/** A ragged patch of up to `size` of a room's spare cells. */
export function patchIn(
  draft: Draft,
  room: Room,
  size: number,
  start = draft.random.pick(room.cells.filter((cell) => isSpare(draft, room, cell))),
): number[] {
  if (start === undefined) return [];
  const patch: number[] = [];
  const edge = [start];
  draft.visits.begin();
  draft.visits.add(start);
  while (edge.length > 0 && patch.length < size) {
    // Favouring the oldest cells of the edge keeps the patch round.
    const chosen = draft.random.between(0, edge.length >> 1);
    const cell = edge[chosen];
    edge[chosen] = edge[0];
    edge.shift();
    patch.push(cell);
    for (let direction = 0; direction < 6; direction++) {
      const next = draft.beside(cell, direction);
      if (draft.visits.has(next)) continue;
      draft.visits.add(next);
      if (isSpare(draft, room, next)) edge.push(next);
    }
  }
  return patch;
}
