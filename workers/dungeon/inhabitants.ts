import { terrainAt } from '../../src/shared/cells';
import type { MonsterName } from '../../src/shared/content/monsters';
import { CAVE_MONSTERS } from '../../src/shared/content/monsters/caves';
import { CRYPT_MONSTERS } from '../../src/shared/content/monsters/crypt';
import { FOUNDRY_MONSTERS } from '../../src/shared/content/monsters/foundry';
import { isGuardianDepth, type RegionName, regionAt } from '../../src/shared/content/regions';
import { DIRECTIONS, distance } from '../../src/shared/hex';
import { Terrain } from '../../src/shared/terrain';
import type { Draft, Room } from './draft';
import { floodRoom } from './rooms';

const NATIVES: Readonly<Record<RegionName, readonly string[]>> = {
  crypt: Object.keys(CRYPT_MONSTERS),
  caves: Object.keys(CAVE_MONSTERS),
  foundry: Object.keys(FOUNDRY_MONSTERS),
};
const GUARDIAN_OF: Readonly<Record<RegionName, MonsterName>> = {
  crypt: 'barrowKing',
  caves: 'tideMother',
  foundry: 'forgeTyrant',
};
const OCCUPIED_CHANCE = 55;
/** Nobody starts this near the stairs up. */
const SAFE_DISTANCE = 7;

/** Puts the keeper, who is always the first unit, beside the stairs down, and a few monsters in rooms with two exits. */
export function placeInhabitants(draft: Draft): void {
  const { random, owners, depth } = draft;
  const region = regionAt(depth);
  const place = (cell: number, kind: string): void => {
    draft.units.push({ cell, kind, facing: random.pick(DIRECTIONS) });
  };
  const keepersRoom = draft.rooms.find(({ id }) => id === owners[draft.stairsDown]) as Room;
  const post = floodRoom(draft, keepersRoom, draft.stairsDown)
    .slice(1)
    .find((cell) => cell !== draft.stairsUp) as number;
  place(post, isGuardianDepth(depth) ? GUARDIAN_OF[region] : NATIVES[region][0]);

  const isFree = (cell: number): boolean =>
    terrainAt(draft.cells, cell) === Terrain.floor &&
    distance(draft.cells, cell, draft.stairsUp) > SAFE_DISTANCE;
  for (const room of draft.rooms) {
    if (room === keepersRoom || room.doorways.length < 2 || !random.chance(OCCUPIED_CHANCE)) continue;
    for (const cell of new Set([random.pick(room.cells), random.pick(room.cells)])) {
      if (isFree(cell)) place(cell, random.pick(NATIVES[region]));
    }
  }
}
