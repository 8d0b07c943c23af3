import type { Corridor, Draft, Room } from './draft';
import { treasureCount } from './treasure';

/** Fills in the rooms with one exit, smallest first, until each that is left can hold a treasure. */
export function removeDeadEnds(draft: Draft): void {
  const isSpare = (room: Room): boolean => room.doorways.length === 1 && room.purpose === 'passage';
  const deadEnds = draft.rooms.filter(isSpare).sort((a, b) => b.cells.length - a.cells.length || a.id - b.id);
  const kept = treasureCount(draft);
  const removed = new Set<Room | Corridor>();
  while (deadEnds.length > kept) {
    const room = deadEnds.pop() as Room;
    const { corridor, beyond } = room.doorways[0];
    beyond.doorways = beyond.doorways.filter((doorway) => doorway.corridor !== corridor);
    if (isSpare(beyond)) deadEnds.push(beyond);
    removed.add(room).add(corridor);
    const cells = [...room.cells, ...corridor.cells];
    draft.fill(cells);
    draft.report?.(`Room ${room.id} leads nowhere and holds nothing`, cells);
  }
  draft.rooms = draft.rooms.filter((room) => !removed.has(room));
  draft.corridors = draft.corridors.filter((corridor) => !removed.has(corridor));
}
