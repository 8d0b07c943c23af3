import { elevationAt, isWalkable } from '../../src/shared/grid/cells';
import { CORRIDOR_LEVEL, type Draft, type Room, Tone } from './draft';
import { patchIn, roughRooms, tryChange } from './rooms';

const TRIES = 4;
/** Where the hazard is water, this share of it is chasm, in per cent. */
const DRAINED_CHANCE = 20;

export function addPools(draft: Draft): void {
  for (const room of roughRooms(draft)) {
    if (!draft.random.chance(draft.region.chances.pool)) continue;
    for (let tries = 0; tries < TRIES; tries++) if (tryPool(draft, room)) break;
  }
}

function tryPool(draft: Draft, room: Room): boolean {
  const { cells, random, region } = draft;
  const pool = patchIn(
    draft,
    room,
    random.between(1 + (room.cells.length >> 5), 2 + (room.cells.length >> 4)),
  );
  const hazard = region.hazard === 'water' && random.chance(DRAINED_CHANCE) ? 'chasm' : region.hazard;
  // Water and lava lie one level below their lowest shore, where they can be seen.
  let shore = CORRIDOR_LEVEL;
  for (const cell of pool) {
    for (const step of draft.stepsFrom(cell))
      if (isWalkable(cells, cell + step)) shore = Math.min(shore, elevationAt(cells, cell + step));
  }
  return tryChange(draft, room, () => {
    for (const cell of pool) {
      draft.setTerrain(cell, hazard);
      draft.setElevation(cell, hazard === 'chasm' ? 0 : shore - 1);
      draft.setColour(cell, Tone.stone);
    }
  });
}
