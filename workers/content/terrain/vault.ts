import { fullText } from '../../../src/shared/content/wording';
import { isWalkable } from '../../../src/shared/grid/cells';
import { distance } from '../../../src/shared/grid/hex';
import { gainRelic, relicOnOffer } from '../../game/rules/actions/choices';
import { spawnNear } from '../../game/rules/combat/spawns';
import { say } from '../../game/rules/narration/cues';
import type { Spawn } from '../../game/state/floor-map';
import type { Offer, TerrainHooks } from '../../game/state/hooks';
import { isInPlay, type World } from '../../game/state/world';
import { drawRelics } from './relic-deck';
import { clearFeature, stockAt, stocked } from './stocks';

/** A painted map's ambushers within this many cells of a vault are its guards. */
const GUARD_RADIUS = 10;

export const vault: TerrainHooks = {
  onFound: stocked((world, cell) => {
    const { floor, ground } = world;
    const guards = floor.ambushers.filter(
      (ambusher) => distance(ground.cells, cell, ambusher.cell) <= GUARD_RADIUS,
    );
    floor.ambushers = floor.ambushers.filter((ambusher) => !guards.includes(ambusher));
    return { relics: drawRelics(world, cell, 1), guards };
  }),

  offers(world, cell): Offer[] {
    const { relics = [], guards = [] } = stockAt(world, cell);
    return relics.map((relic) => ({
      ...relicOnOffer(relic),
      kind: 'vault',
      ...(guards.length > 0 && { guards: guards.map(({ kind }) => kind) }),
      command: { type: 'open' },
      take(opener): void {
        clearFeature(opener, cell);
        gainRelic(opener, relic);
        springAmbush(opener, cell, guards);
      },
    }));
  },

  zone: (world, cell) => stockAt(world, cell).guards?.map((guard) => guard.cell) ?? [],
  describe: (world, cell) =>
    vault.offers?.(world, cell).map((offer) => `${offer.title}: ${fullText(offer)}`) ?? [],
  reminder: (world, cell) =>
    stockAt(world, cell).relics?.length ? 'You have not opened this floor’s vault.' : null,
};

/** Each guard comes at its own cell, or else at the nearest free one. The hero acts before they do. */
function springAmbush(world: World, vault: number, guards: readonly Spawn[]): void {
  if (guards.length > 0) say(world, 'It is an ambush!', 'bad');
  for (const guard of guards) {
    // Its own cell may be unexplored, behind a shut door, or taken by a boulder or a flood.
    const isOpen = isInPlay(world, guard.cell) && isWalkable(world.ground.cells, guard.cell);
    spawnNear(world, { ...guard, cell: isOpen ? guard.cell : vault, state: 'hunt' });
  }
}
