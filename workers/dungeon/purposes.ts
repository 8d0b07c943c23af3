import type { Draft } from './draft';

/** Off the route, one room in this many holds a fight. */
const ROOMS_PER_FIGHT = 7;

/** Says what each room is for. It is called before any loop is closed, while the rooms are still a tree. */
export function assignPurposes(draft: Draft): void {
  const { rooms, route, lair } = draft;
  for (const room of rooms)
    if (room.id <= route.length || room.id % ROOMS_PER_FIGHT === 0) room.purpose = 'fight';
  if (route.length > 1) route[1].purpose = 'shrine';

  const nearestFirst = new Set([lair]);
  for (const room of nearestFirst) for (const { beyond } of room.doorways) nearestFirst.add(beyond);
  [...nearestFirst][nearestFirst.size - 1].purpose = 'entrance';
  lair.purpose = 'lair';
}
