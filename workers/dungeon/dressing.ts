import { LAYERS, readLayer, terrainAt, writeLayer } from '../../src/shared/grid/cells';
import { type Draft, type Room, Tone } from './draft';
import { patchIn, roughRooms } from './rooms';

const MAX_CLUTTER = 3;
/** A patch covers about one in so many of its room's cells. Tall growth comes as two patches. */
const CLUTTER_SHARE = 8;
const GROWTH_SHARES = [10, 14];

/** Adds what slows movement or blocks sight without cutting off a route: clutter, tall growth, and the doors of the shut rooms. */
export function dress(draft: Draft): void {
  const { random, region, cells } = draft;
  for (const room of roughRooms(draft)) {
    if (random.chance(region.chances.clutter)) {
      for (const cell of barePatch(draft, room, CLUTTER_SHARE)) {
        writeLayer(cells, cell, LAYERS.clutter, random.between(1, MAX_CLUTTER));
        draft.setColour(cell, Tone.earth[0]);
      }
    }
    if (!random.chance(region.chances.growth)) continue;
    for (const cell of GROWTH_SHARES.flatMap((share) => barePatch(draft, room, share))) {
      draft.setTerrain(cell, 'growth');
      draft.setColour(cell, Tone.earth[1]);
    }
  }
  for (const { shape, doorways } of draft.rooms) {
    if (shape.drawn) for (const { mouth } of doorways) draft.setTerrain(mouth, 'door');
  }
}

/** The unpaved floor in a patch of about one in `share` of a room's cells. */
function barePatch(draft: Draft, room: Room, share: number): number[] {
  return patchIn(draft, room, Math.ceil(room.cells.length / share)).filter(
    (cell) => terrainAt(draft.cells, cell).isBareFloor && readLayer(draft.cells, cell, LAYERS.roads) === 0,
  );
}
