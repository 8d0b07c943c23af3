import { distance, rotate } from '../../src/shared/grid/hex';
import { type Draft, Owner, type Room } from './draft';
import { carveCorridor, worthiest } from './rooms';

/** In cells from another corridor to the same room: a tunnel is pointless within `near`, and gains nothing beyond `far`. */
const GAPS = { near: 3, far: 12 };

/** A corridor that could be dug, straight through the rock from a cell of one room to a cell of another. */
interface Tunnel {
  readonly path: readonly number[];
  readonly beyond: Room;
}

/** Digs until there is a loop, gives a second exit to each hall or passage that has one, and by chance adds short cuts. */
export function closeLoops(draft: Draft): void {
  const { rooms, corridors, random } = draft;
  for (const room of random.shuffled(rooms.filter(({ drawn }) => !drawn))) {
    const isDeadEnd = room.doorways.length < 2 && (room.purpose === 'hall' || room.purpose === 'passage');
    const isNeeded = isDeadEnd || corridors.length < rooms.length;
    if (!isNeeded && !random.chance(draft.parameters.loopChance)) continue;
    const tunnel = worthiest(tunnelsFrom(draft, room), (found) => worthOf(draft, room, found));
    if (!tunnel) continue;
    carveCorridor(draft, [room, tunnel.beyond], tunnel.path);
    draft.report?.(`A loop closes between rooms ${room.id} and ${tunnel.beyond.id}`, tunnel.path);
  }
}

/** The best tunnel is short, and far from any other way to the same room. */
function worthOf({ cells }: Draft, room: Room, { path, beyond }: Tunnel): number {
  const gap = room.doorways
    .filter((doorway) => doorway.beyond === beyond)
    .reduce((least, { threshold }) => Math.min(least, distance(cells, threshold, path[0])), GAPS.far);
  return gap > Math.min(GAPS.near, room.shape.length >> 1) ? gap - path.length : -Infinity;
}

function tunnelsFrom(draft: Draft, room: Room): Tunnel[] {
  const tunnels: Tunnel[] = [];
  for (const threshold of room.cells) {
    for (let direction = 0; direction < 6; direction++) {
      if (draft.owners[draft.beside(threshold, direction)] !== Owner.rock) continue;
      const tunnel = probe(draft, room, threshold, direction);
      // No tunnel leads into a shut room, or round one.
      if (tunnel && !tunnel.beyond.drawn && tunnel.beyond.zone === room.zone) tunnels.push(tunnel);
    }
  }
  return tunnels;
}

/** Follows one direction through the rock, until it touches another room, or is stopped by anything else. */
function probe(draft: Draft, room: Room, threshold: number, direction: number): Tunnel | null {
  const { owners, parameters } = draft;
  const path = [threshold];
  for (let length = 1; length <= parameters.maxCorridor; length++) {
    const cell = draft.beside(path[length - 1], direction);
    if (owners[cell] !== Owner.rock) return null;
    path.push(cell);
    const home = length === 1 ? room.id : Owner.rock;
    if (draft.touchesOnly(cell, home)) continue;
    const end = [0, 1, -1]
      .map((turn) => draft.beside(cell, rotate(direction, turn)))
      .find((next) => owners[next] > Owner.rock && owners[next] !== room.id);
    if (end === undefined || length < parameters.minCorridor || !draft.touchesOnly(cell, home, owners[end]))
      return null;
    return { path: [...path, end], beyond: draft.rooms[owners[end] - 1] };
  }
  return null;
}
