import type { TerrainName } from '../../src/shared/content/terrain';
import { elevationAt, isWalkable, LAYERS, terrainAt, writeLayer } from '../../src/shared/grid/cells';
import { distance } from '../../src/shared/grid/hex';
import { type Draft, type Room, Tone } from './draft';
import { worthiest } from './rooms';

/** What passages hold, in turn. */
const TREASURES = (['cache', 'cache', 'shrine'] as const).flatMap((treasure) => [treasure, null, null, null]);

/** Places the stairs and the treasures. A hall's prize is placed later, with its guards. */
export function placeCentrepieces(draft: Draft): void {
  const entrance = draft.rooms.find(({ purpose }) => purpose === 'entrance') ?? draft.lair;
  draft.stairsDown = placeIn(draft, draft.lair, 'stairsDown');
  draft.stairsUp = placeIn(draft, entrance, 'stairsUp');
  let passages = 0;
  for (const room of draft.rooms) {
    const { purpose } = room;
    const treasure = purpose === 'passage' && TREASURES[passages++ % TREASURES.length];
    if (treasure) placeIn(draft, room, treasure);
    if (purpose === 'shrine' || purpose === 'vault') placeIn(draft, room, purpose);
    if (purpose === 'fight' && room.doorways.length === 1) placeIn(draft, room, 'cache');
    if (purpose !== 'vault') continue;
    for (const cell of room.cells)
      if (terrainAt(draft.cells, cell).isBareFloor) draft.setTerrain(cell, 'vaultFloor');
  }
}

export function furnish(draft: Draft, cell: number, terrain: TerrainName): void {
  draft.setTerrain(cell, terrain);
  draft.setColour(cell, Tone.accents[2]);
  writeLayer(draft.cells, cell, LAYERS.clutter, 0);
}

/** Furnishes the cell that a drawing keeps for this, or else a high one near the middle, which is little out of the way. */
function placeIn(draft: Draft, room: Room, terrain: TerrainName): number {
  const { cells } = draft;
  const kept = room.marks?.get('x');
  const free = room.cells.filter((cell) => isWalkable(cells, cell) && !terrainAt(cells, cell).feature);
  const worthOf = (cell: number): number =>
    cell === kept ? Infinity : elevationAt(cells, cell) - distance(cells, cell, room.centre);
  const site = worthiest(free, worthOf) ?? room.centre;
  furnish(draft, site, terrain);
  return site;
}
