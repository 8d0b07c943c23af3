import { distance } from '../../src/shared/grid/hex';
import type { Place } from '../../src/shared/grid/level';
import type { FloorRequest } from '../../src/shared/protocol/generator';
import { Random } from '../random';
import { chooseGuardian } from './casting';
import type { Draft, Room } from './draft';
import type { Floor, Observer } from './floor';
import { buildGround, streamOf } from './ground';
import { placeInhabitants } from './inhabitants';

/** The floor of a seed at a depth. Refuses impossible parameters by name. */
export function generateFloor(request: FloorRequest, observer?: Observer): Floor {
  const guardian = chooseGuardian(request.depth, Random.named(...streamOf(request), 'guardian'));
  const draft = buildGround(request, guardian, observer);
  placeInhabitants(draft);
  draft.report?.('Inhabitants');
  const indices = new Map(draft.rooms.map((room, index) => [room, index]));
  return {
    cells: draft.cells,
    units: draft.units,
    places: draft.rooms.filter(({ shape }) => shape.words).map((room) => placeOf(draft, room)),
    stairsUp: draft.stairsUp,
    stairsDown: draft.stairsDown,
    rooms: draft.rooms.map(({ purpose, shape, cells }) => ({ purpose, name: shape.name, cells })),
    corridors: draft.corridors.map(({ cells, rooms: [from, to] }) => ({
      cells,
      rooms: [indices.get(from) as number, indices.get(to) as number],
    })),
  };
}

/** A drawn room's name is said at its thresholds. */
function placeOf({ cells }: Draft, { centre, doorways, shape }: Room): Place {
  const radius = Math.max(1, ...doorways.map(({ threshold }) => distance(cells, centre, threshold)));
  return { cell: centre, radius, name: shape.name };
}
