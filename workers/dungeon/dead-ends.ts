import type { Corridor, Draft, Room } from './draft';

/** Fills in each passage that leads nowhere. The newest go first, so a chain of them goes from its far end. */
export function removeDeadEnds(draft: Draft): void {
  const removed = new Set<Room | Corridor>();
  for (const room of draft.rooms.toReversed()) {
    if (room.purpose !== 'passage' || room.doorways.length > 1) continue;
    const { corridor, beyond } = room.doorways[0];
    beyond.doorways = beyond.doorways.filter((doorway) => doorway.corridor !== corridor);
    removed.add(room).add(corridor);
    const cells = [...room.cells, ...corridor.cells];
    draft.fill(cells);
    draft.report?.(`Room ${room.id} leads nowhere and holds nothing`, cells);
  }
  draft.rooms = draft.rooms.filter((room) => !removed.has(room));
  draft.corridors = draft.corridors.filter((corridor) => !removed.has(corridor));
}
