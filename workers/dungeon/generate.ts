import type { Place } from '../../src/shared/grid/level';
import type { FloorRequest } from '../../src/shared/protocol/generator';
import type { Room } from './draft';
import type { Floor, Observer } from './floor';
import { buildGround } from './ground';
import { placeInhabitants } from './inhabitants';

/** The floor of a seed at a depth. Refuses impossible parameters by name. */
export function generateFloor(request: FloorRequest, observer?: Observer): Floor {
  const draft = buildGround(request, observer);
  placeInhabitants(draft);
  draft.report?.('Inhabitants');
  const indices = new Map(draft.rooms.map((room, index) => [room, index]));
  return {
    cells: draft.cells,
    units: draft.units,
    places: draft.rooms.filter(({ shape }) => shape.drawn).map(placeOf),
    stairsUp: draft.stairsUp,
    stairsDown: draft.stairsDown,
    rooms: draft.rooms.map(({ purpose, shape, cells }) => ({ purpose, name: shape.name, cells })),
    corridors: draft.corridors.map(({ cells, rooms: [from, to] }) => ({
      cells,
      rooms: [indices.get(from) as number, indices.get(to) as number],
    })),
  };
}

/** A drawn room's name is said on entering it. */
function placeOf({ centre, shape }: Room): Place {
  return { cell: centre, radius: shape.first.length >> 1, name: shape.name };
}
