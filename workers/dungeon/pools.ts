import type { TerrainName } from '../../src/shared/content/terrain';
import { elevationAt, isWalkable, terrainAt } from '../../src/shared/grid/cells';
import { CORRIDOR_LEVEL, type Draft, Owner, type Room, Tone } from './draft';
import { patchIn, roughRooms, tryChange } from './rooms';

const TRIES = 4;
/** Where the hazard is water, this share of it is chasm, in per cent. */
const DRAINED_CHANCE = 20;

export function addPools(draft: Draft): void {
  for (const room of roughRooms(draft)) {
    if (draft.random.chance(draft.region.chances.pool)) addPool(draft, room);
  }
}

/** Fills each body of water or lava to one level below its lowest shore, where it can be seen. */
export function fillBasins(draft: Draft): void {
  const { cells } = draft;
  draft.visits.begin();
  for (let start = 0; start < cells.words.length; start++) {
    if (draft.owners[start] <= Owner.rock) continue;
    const { liquid, ground } = terrainAt(cells, start);
    if (!liquid || draft.visits.has(start)) continue;
    const body = [start];
    let shore = CORRIDOR_LEVEL + 1;
    draft.visits.add(start);
    for (const cell of body) {
      for (let direction = 0; direction < 6; direction++) {
        const next = draft.beside(cell, direction);
        if (isWalkable(cells, next)) shore = Math.min(shore, elevationAt(cells, next));
        if (terrainAt(cells, next).ground !== ground || draft.visits.has(next)) continue;
        draft.visits.add(next);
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

function flood(draft: Draft, cells: readonly number[], hazard: TerrainName): void {
  for (const cell of cells) {
    draft.setTerrain(cell, hazard);
    draft.setElevation(cell, 0);
    draft.setColour(cell, Tone.stone);
  }
}
