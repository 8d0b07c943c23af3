import { NO_CELL } from '../../src/shared/grid/grid';
import { distance } from '../../src/shared/grid/hex';
import { type Draft, isUndug, Owner, type Room } from './draft';
import { admitsCorridor, carveCorridor, join } from './rooms';

const NEAR_DOORWAY = 3;
/** What a tunnel is worth, in cells of digging: for each corridor of the way round, and for ending a dead end. */
const WORTH = { corridorSaved: 8, deadEndEnded: 4 };

/** A corridor that could be dug, straight through the rock from one room to another. */
interface Tunnel {
  readonly thresholds: readonly [number, number];
  readonly cells: readonly number[];
  readonly beyond: Room;
}

/** Digs until there is a loop, gives a second exit to each dead end off the route, and by chance adds short cuts. */
export function closeLoops(draft: Draft): void {
  const { rooms, corridors, route, random } = draft;
  for (const room of [...random.shuffled(route), ...rooms.slice(route.length)]) {
    if (room.shape.drawn) continue;
    const isOnRoute = route.includes(room);
    const isNeeded = corridors.length < rooms.length || (room.doorways.length < 2 && !isOnRoute);
    if (!isNeeded && !random.chance(draft.parameters.loopChance)) continue;
    const tunnel = bestTunnel(draft, room);
    if (!tunnel || (!isNeeded && !isOnRoute && stepsBetween(room, tunnel.beyond) === 1)) continue;
    carveCorridor(draft, tunnel.cells);
    join(draft, [room, tunnel.beyond], tunnel.thresholds, tunnel.cells);
    draft.report?.(`A loop closes between rooms ${room.id} and ${tunnel.beyond.id}`, tunnel.cells);
  }
}

/** The tunnel that saves the longest way round; of those, one that also ends a dead end, and then the shortest. */
function bestTunnel(draft: Draft, room: Room): Tunnel | null {
  const { owners } = draft;
  let best: Tunnel | null = null;
  let bestWorth = -Infinity;
  for (const threshold of room.cells) {
    const steps = draft.stepsFrom(threshold);
    for (let direction = 0; direction < 6; direction++) {
      if (owners[threshold + steps[direction]] !== Owner.rock) continue;
      const tunnel = probe(draft, threshold, direction);
      if (!tunnel || isRedundant(draft, room, tunnel) || skipsADoor(room, tunnel.beyond)) continue;
      const worth = worthOf(room, tunnel);
      if (worth <= bestWorth) continue;
      best = tunnel;
      bestWorth = worth;
    }
  }
  return best;
}

function worthOf(room: Room, { beyond, cells }: Tunnel): number {
  const bonus = beyond.doorways.length < 2 ? WORTH.deadEndEnded : 0;
  return WORTH.corridorSaved * stepsBetween(room, beyond) + bonus - cells.length;
}

/** Follows one direction through the rock, for as long as it touches nothing but the room that it leaves. */
function probe(draft: Draft, threshold: number, direction: number): Tunnel | null {
  const { owners, cells, parameters } = draft;
  const home = owners[threshold];
  let cell = threshold;
  for (let length = 1; length <= parameters.maxCorridor; length++) {
    cell = draft.beside(cell, direction);
    if (owners[cell] !== Owner.rock) return null;
    const steps = draft.stepsFrom(cell);
    let touched = NO_CELL;
    for (let side = 0; side < 6; side++) {
      const next = cell + steps[side];
      const owner = owners[next];
      if (isUndug(owner) || (owner === home && length === 1)) continue;
      if (owner === Owner.corridor || owner === home || (touched !== NO_CELL && owner !== owners[touched]))
        return null;
      if (touched === NO_CELL || side === direction) touched = next;
    }
    if (touched === NO_CELL) continue;
    const isUsable = admitsCorridor(cells.words[threshold]) && admitsCorridor(cells.words[touched]);
    if (!isUsable || length < parameters.minCorridor) return null;
    const dug = [draft.beside(threshold, direction)];
    while (dug.length < length) dug.push(draft.beside(dug[dug.length - 1], direction));
    return { thresholds: [threshold, touched], cells: dug, beyond: draft.rooms[owners[touched] - 1] };
  }
  return null;
}

/** Whether a tunnel would lead into a shut room, or round one. */
function skipsADoor(from: Room, to: Room): boolean {
  return to.shape.drawn !== undefined || from.zone !== to.zone;
}

/** Whether a corridor close by already goes to the same room. */
function isRedundant({ cells }: Draft, room: Room, { thresholds, beyond }: Tunnel): boolean {
  const near = Math.min(NEAR_DOORWAY, room.shape.first.length >> 1);
  return room.doorways.some(
    (doorway) => doorway.beyond === beyond && distance(cells, doorway.threshold, thresholds[0]) <= near,
  );
}

/** Corridors between two rooms: 1, 2, or 3 for any more. */
function stepsBetween(from: Room, to: Room): number {
  const adjoins = (room: Room): boolean => room.doorways.some(({ beyond }) => beyond === to);
  if (adjoins(from)) return 1;
  return from.doorways.some(({ beyond }) => adjoins(beyond)) ? 2 : 3;
}
