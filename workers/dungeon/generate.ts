import type { FloorRequest } from '../../src/shared/protocol/generator';
import type { Draft } from './draft';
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
  // A drawn room's name is said on entering it.
  const places = rooms.flatMap(({ centre, shape, drawn }) =>
    drawn ? { cell: centre, radius: shape.length >> 1, name: drawn.drawing.title } : [],
  );
  return { cells, units, places, stairsUp, stairsDown };
}
