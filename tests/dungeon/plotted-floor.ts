import { finishFloor } from '../../workers/dungeon/generate';
import { buildGround } from '../../workers/dungeon/ground';

/** A generated floor with its rooms, and its corridors, which give the rooms that they join as places in that list. */
export function plottedFloor(request, observer) {
  const draft = buildGround(request, observer);
  const places = new Map(draft.rooms.map((room, place) => [room, place]));
  return {
    ...finishFloor(draft),
    rooms: draft.rooms.map(({ purpose, drawn, cells }) => ({ purpose, name: drawn?.drawing.title, cells })),
    corridors: draft.corridors.map(({ cells, rooms }) => ({
      cells,
      rooms: rooms.map((room) => places.get(room)),
    })),
  };
}
