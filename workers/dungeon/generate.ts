import type { Place } from '../../src/shared/grid/level';
import type { FloorRequest } from '../../src/shared/protocol/generator';
import type { Draft, Room } from './draft';
import type { Floor, Observer } from './floor';
import { buildGround } from './ground';
import { placeInhabitants } from './inhabitants';

/** The floor of a seed at a depth. Refuses impossible parameters by name. */
export function generateFloor(request: FloorRequest, observer?: Observer): Floor {
  return finishFloor(buildGround(request, observer));
}

export function finishFloor(draft: Draft): Floor {
  placeInhabitants(draft);
  draft.report?.('Inhabitants');
  const { cells, units, rooms, stairsUp, stairsDown } = draft;
  return {
    cells,
    units,
    places: rooms.filter(({ shape }) => shape.drawn).map(placeOf),
    stairsUp,
    stairsDown,
  };
}

/** A drawn room's name is said on entering it. */
function placeOf({ centre, shape }: Room): Place {
  return { cell: centre, radius: shape.first.length >> 1, name: shape.name };
}
