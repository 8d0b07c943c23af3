import { LAYERS, layerOf } from '../../src/shared/grid/cells';
import { NO_CELL } from '../../src/shared/grid/grid';
import { cellAtCube, type Direction } from '../../src/shared/grid/hex';
import { CLIFF } from '../../src/shared/grid/steps';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { groundCost, isWalkableWord } from '../map/movement';
import { CLOSED } from '../search/edge-table';
import { CORRIDOR_LEVEL, type Draft, isUndug, Owner, type Room, Tone } from './draft';
import type { Purpose } from './floor';
import type { Shape, Spot } from './shapes';

const SOUTH_WEST: Direction = 3;
const NORTH_WEST: Direction = 5;

/** Whether a shape fits here with rock all round it, but for the mouth of its corridor. */
export function roomFits(draft: Draft, shape: Shape, origin: Spot, mouth: number): boolean {
  const { columns, rows } = draft.cells;
  if (origin.r < 1 || origin.r + shape.first.length > rows - 1) return false;
  return shape.first.every((first, r) => {
    const row = origin.r + r;
    const column = origin.q + first + (row >> 1);
    const span = shape.last[r] - first;
    if (column < 1 || column + span > columns - 2) return false;
    const start = row * columns + column;
    const [northWest, southWest] = [draft.beside(start, NORTH_WEST), draft.beside(start, SOUTH_WEST)];
    return (
      isClear(draft, start - 1, span + 3, mouth) &&
      isClear(draft, northWest, span + 2, mouth) &&
      isClear(draft, southWest, span + 2, mouth)
    );
  });
}

function isClear({ owners }: Draft, start: number, length: number, mouth: number): boolean {
  for (let cell = start; cell < start + length; cell++) {
    if (!isUndug(owners[cell]) && cell !== mouth) return false;
  }
  return true;
}

export function carveRoom(draft: Draft, shape: Shape, origin: Spot, purpose: Purpose, zone: number): Room {
  const id = (draft.rooms.at(-1)?.id ?? 0) + 1;
  const plain = floorWord(Tone.floors[1]);
  const cells: number[] = [];
  shape.first.forEach((first, r) => {
    const start = cellAtCube(draft.cells, origin.q + first, origin.r + r);
    for (let cell = start; cell <= start + shape.last[r] - first; cell++) {
      draft.owners[cell] = id;
      draft.cells.words[cell] = shape.drawn?.words[cells.length] ?? plain;
      cells.push(cell);
    }
  });
  const middle = shape.first.length >> 1;
  const centre = cellAtCube(
    draft.cells,
    origin.q + ((shape.first[middle] + shape.last[middle]) >> 1),
    origin.r + middle,
  );
  const room: Room = { id, shape, origin, centre, cells, zone, doorways: [], purpose };
  draft.rooms.push(room);
  return room;
}

export function carveCorridor(draft: Draft, cells: readonly number[]): void {
  for (const cell of cells) {
    draft.owners[cell] = Owner.corridor;
    draft.cells.words[cell] = floorWord(Tone.corridor);
  }
}

/** Records a corridor, whose cells run from beside the first room's threshold to beside the second's. */
export function join(
  draft: Draft,
  rooms: readonly [Room, Room],
  thresholds: readonly [number, number],
  cells: readonly number[],
): void {
  const corridor = { cells, rooms };
  const mouths = [cells[0], cells[cells.length - 1]];
  rooms.forEach((room, end) => {
    room.doorways.push({ threshold: thresholds[end], mouth: mouths[end], corridor, beyond: rooms[1 - end] });
  });
  draft.corridors.push(corridor);
}

function floorWord(tone: number): number {
  const { terrain, elevation, colour } = LAYERS;
  return (Terrain.floor << terrain.shift) | (CORRIDOR_LEVEL << elevation.shift) | (tone << colour.shift);
}

/** Whether a corridor could lead on to a cell with this word. */
export function admitsCorridor(word: number): boolean {
  const rise = Math.abs(layerOf(word, LAYERS.elevation) - CORRIDOR_LEVEL);
  return isWalkableWord(word) && rise < CLIFF && layerOf(word, LAYERS.walled) === 0;
}

/** The rooms that the passes may reshape: all but the drawn ones. */
export function plainRooms(draft: Draft): Room[] {
  return draft.rooms.filter((room) => !room.shape.drawn);
}

/** The plain rooms less the entrance and the shrine, which stay level and clear so that they are soon crossed. */
export function roughRooms(draft: Draft): Room[] {
  return plainRooms(draft).filter(({ purpose }) => purpose !== 'entrance' && purpose !== 'shrine');
}

export function isThreshold(room: Room, cell: number): boolean {
  return room.doorways.some((doorway) => doorway.threshold === cell);
}

/** The first of the cells of most worth, or NO_CELL if there are none. */
export function bestCell(cells: readonly number[], worthOf: (cell: number, place: number) => number): number {
  let best = NO_CELL;
  let bestWorth = -Infinity;
  for (let place = 0; place < cells.length; place++) {
    const worth = worthOf(cells[place], place);
    if (worth <= bestWorth) continue;
    best = cells[place];
    bestWorth = worth;
  }
  return best;
}

/**
 * Makes a change to a room, and takes it back unless every doorway and walkable cell still connects.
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
  const { words } = draft.cells;
  if (!room.doorways.every(({ threshold }) => admitsCorridor(words[threshold]))) return false;
  let walkable = 0;
  let start = room.cells[0];
  for (const cell of room.cells) {
    if (!isWalkableWord(words[cell])) continue;
    walkable++;
    start = cell;
  }
  // Stairs need somewhere to stand, even in the smallest room.
  return 2 * walkable > room.cells.length && floodRoom(draft, room, start).length === walkable;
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

/** A ragged patch of up to `size` cells that `accepts`, grown from `start`. None may be on the rim. */
export function spread(
  draft: Draft,
  start: number,
  size: number,
  accepts: (cell: number) => boolean,
): number[] {
  const patch: number[] = [];
  const edge = accepts(start) ? [start] : [];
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
      if (accepts(next)) edge.push(next);
    }
  }
  return patch;
}

/** A patch inside one room, clear of its thresholds. */
export function patchIn(
  draft: Draft,
  room: Room,
  size: number,
  start = draft.random.pick(room.cells),
): number[] {
  return spread(draft, start, size, (cell) => draft.owners[cell] === room.id && !isThreshold(room, cell));
}
