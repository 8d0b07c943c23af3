import type { TerrainName } from '../../src/shared/content/terrain';
import { elevationAt, isWalkable, terrainAt } from '../../src/shared/grid/cells';
import { CORRIDOR_LEVEL, type Draft, Owner, type Room, Tone } from './draft';
import { facingAt } from './posts';
import { patchIn, plainRooms, roughRooms, spread, tryChange } from './rooms';

const TRIES = 4;
/** A room of this many cells always has a pool, or most of it would be far from any drop. */
const ROOMY = 60;
/** Where the hazard is water, this share of it is chasm, in per cent. */
const DRAINED_CHANCE = 20;

export function addPools(draft: Draft): void {
  for (const room of roughRooms(draft)) {
    if (room.cells.length >= ROOMY || draft.random.chance(draft.region.chances.pool)) addPool(draft, room);
  }
}

/** Lets some walls give way to the region's hazard, and does so wherever a room has no other drop. */
export function addBrinks(draft: Draft): void {
  for (const room of plainRooms(draft)) {
    if (draft.random.chance(draft.region.chances.brink)) addBrink(draft, room);
    for (let tries = 0; tries < TRIES && !hasDrop(draft, room); tries++) addBrink(draft, room);
  }
}

/** Fills each body of water or lava to one level below its lowest shore, where it can be seen. */
export function fillBasins(draft: Draft): void {
  const { cells } = draft;
  draft.beginTour();
  for (let start = 0; start < cells.words.length; start++) {
    const { liquid, ground } = terrainAt(cells, start);
    if (!liquid || draft.isVisited(start)) continue;
    const body = [start];
    let shore = CORRIDOR_LEVEL + 1;
    draft.visit(start);
    for (const cell of body) {
      for (let direction = 0; direction < 6; direction++) {
        const next = draft.beside(cell, direction);
        if (isWalkable(cells, next)) shore = Math.min(shore, elevationAt(cells, next));
        if (terrainAt(cells, next).ground !== ground || draft.isVisited(next)) continue;
        draft.visit(next);
        body.push(next);
      }
    }
    for (const cell of body) draft.setElevation(cell, shore - 1);
  }
}

function addPool(draft: Draft, room: Room): void {
  const size = draft.random.between(1 + (room.cells.length >> 5), 2 + (room.cells.length >> 4));
  const drained = draft.region.hazard === 'water' && draft.random.chance(DRAINED_CHANCE);
  const hazard = drained ? 'chasm' : draft.region.hazard;
  for (let tries = 0; tries < TRIES; tries++) {
    const pool = patchIn(draft, room, size);
    if (tryChange(draft, room, () => flood(draft, pool, hazard))) return;
  }
}

/** The hazard takes only rock, so it closes no way; corridors that it passes become bridges. */
function addBrink(draft: Draft, room: Room): void {
  const { random, region, owners, cells } = draft;
  const isRock = (cell: number): boolean =>
    owners[cell] === Owner.rock && terrainAt(cells, cell).ground === 'rock';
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

function flood(draft: Draft, cells: readonly number[], hazard: TerrainName): void {
  for (const cell of cells) {
    draft.setTerrain(cell, hazard);
    draft.setElevation(cell, 0);
    draft.setColour(cell, Tone.stone);
  }
}

export function hasDrop(draft: Draft, room: Room): boolean {
  return room.cells.some((cell) => facingAt(draft, 'brink', cell) !== undefined);
}
