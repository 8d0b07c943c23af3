import { LAYERS, writeLayer } from '../../src/shared/grid/cells';
import { type Draft, Tone } from './draft';
import { patchIn, roughRooms } from './rooms';

const MAX_CLUTTER = 3;
/** A patch covers about one in so many of its room's cells. Tall growth comes as two patches. */
const CLUTTER_SHARE = 8;
const GROWTH_SHARES = [10, 14];

/** Adds what slows movement or blocks sight without cutting off a route: clutter and tall growth. */
export function dress(draft: Draft): void {
  const { random, region, cells } = draft;
  for (const room of roughRooms(draft)) {
    const patchOf = (share: number): number[] => patchIn(draft, room, Math.ceil(room.cells.length / share));
    if (random.chance(region.chances.clutter)) {
      for (const cell of patchOf(CLUTTER_SHARE)) {
        writeLayer(cells, cell, LAYERS.clutter, random.between(1, MAX_CLUTTER));
        draft.setColour(cell, Tone.earth[0]);
      }
    }
    if (!random.chance(region.chances.growth)) continue;
    for (const cell of GROWTH_SHARES.flatMap(patchOf)) {
      draft.setTerrain(cell, 'growth');
      draft.setColour(cell, Tone.earth[1]);
    }
  }
}
