import { elevationAt, isWalkable, terrainAt } from '../../src/shared/cells';
import { Terrain } from '../../src/shared/terrain';
import { type Draft, Owner, type Room, Tone } from './draft';
import { patchIn, plainRooms, spread, tryChange } from './rooms';

const TRIES = 4;
/** Water and lava lie below all ground, at one level, so that bodies of them meet without a step. */
export const HAZARD_LEVEL = 0;
/** Where the hazard is water, this share of it is chasm, in per cent. */
const DRAINED_CHANCE = 20;

/** Opens pools inside rooms, and brinks, where a room's wall gives way to the region's hazard. */
export function addHazards(draft: Draft): void {
  const { random, region } = draft;
  for (const room of plainRooms(draft)) {
    if (random.chance(region.chances.pool)) addPool(draft, room);
    if (!hasDrop(draft, room) || random.chance(region.chances.brink)) addBrink(draft, room);
  }
}

function addPool(draft: Draft, room: Room): void {
  const size = draft.random.between(1, 2 + (room.cells.length >> 4));
  const drained = draft.region.hazard === Terrain.water && draft.random.chance(DRAINED_CHANCE);
  const hazard = drained ? Terrain.chasm : draft.region.hazard;
  for (let tries = 0; tries < TRIES; tries++) {
    const pool = patchIn(draft, room, size);
    if (tryChange(draft, room, () => flood(draft, pool, hazard))) return;
  }
}

/** The hazard takes only rock, so it closes no way; corridors that it passes become bridges. */
function addBrink(draft: Draft, room: Room): void {
  const { random, region, owners, cells } = draft;
  const isRock = (cell: number): boolean =>
    owners[cell] === Owner.rock && terrainAt(cells, cell) === Terrain.rock;
  const shore: number[] = [];
  for (const cell of room.cells) {
    if (!isWalkable(cells, cell)) continue;
    for (let direction = 0; direction < 6; direction++) {
      if (isRock(draft.beside(cell, direction))) shore.push(draft.beside(cell, direction));
    }
  }
  if (shore.length === 0) return;
  const size = random.between(region.brinkSize >> 1, region.brinkSize);
  flood(draft, spread(draft, random.pick(shore), size, isRock), region.hazard);
}

function flood(draft: Draft, cells: readonly number[], hazard: Terrain): void {
  for (const cell of cells) {
    draft.setTerrain(cell, hazard);
    draft.setElevation(cell, HAZARD_LEVEL);
    draft.setColour(cell, Tone.stone);
  }
}

/** Whether the room has a cliff or a pool. */
function hasDrop(draft: Draft, room: Room): boolean {
  const { cells, owners } = draft;
  return room.cells.some((cell) => {
    if (!isWalkable(cells, cell)) return true;
    for (let direction = 0; direction < 3; direction++) {
      const next = draft.beside(cell, direction);
      if (owners[next] === room.id && Math.abs(elevationAt(cells, next) - elevationAt(cells, cell)) > 1)
        return true;
    }
    return false;
  });
}
