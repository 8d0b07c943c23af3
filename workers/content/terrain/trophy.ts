import { TROPHY_RELICS } from '../../../src/shared/content/economy';
import { TERRAINS } from '../../../src/shared/content/terrain';
import { fullText } from '../../../src/shared/content/wording';
import { LAYERS, terrainAt } from '../../../src/shared/grid/cells';
import { gainRelic, relicOnOffer } from '../../game/rules/actions/choices';
import { say } from '../../game/rules/narration/cues';
import type { TerrainHooks } from '../../game/state/hooks';
import { reshape, type World } from '../../game/state/world';
import { drawRelics } from './relic-deck';
import { changeStock, clearFeature, stockAt, stocked } from './stocks';

export const trophy: TerrainHooks = {
  onFound: stocked((world, cell) => ({ relics: drawRelics(world, cell, TROPHY_RELICS, true) })),
  isWorthVisiting: (world, cell) => stockAt(world, cell).visitedWith === undefined,

  onEnter(world, cell): void {
    if (world.floor.fight || !trophy.isWorthVisiting?.(world, cell)) return;
    changeStock(world, cell, { visitedWith: world.run.shards });
    world.context.hasNewChoice = true;
    say(world, 'You may take one relic from the guardian’s trophy.', 'good');
  },

  offers: (world, cell) =>
    (stockAt(world, cell).relics ?? []).map((relic) => ({
      ...relicOnOffer(relic),
      kind: 'prize',
      command: { type: 'choose', relic },
      take(winner): void {
        clearFeature(winner, cell);
        gainRelic(winner, relic);
      },
    })),

  describe: (world, cell) =>
    trophy.offers?.(world, cell).map((offer) => `${offer.title}: ${fullText(offer)}`) ?? [],
  reminder: (world, cell) =>
    stockAt(world, cell).relics?.length ? 'You have not taken the guardian’s trophy.' : null,
};

/** It appears on the plain ground nearest to the hero, where the hero can always get at it. */
export function leaveTrophy(world: World): void {
  const { hero, ground } = world;
  const isSpare = (cell: number): boolean => cell !== hero.cell && terrainAt(ground.cells, cell).isBareFloor;
  const cell = ground.search('scaling').nearest(hero.cell, isSpare, { speed: Infinity }).path.at(-1);
  if (cell === undefined) return;
  reshape(world, cell, LAYERS.feature, TERRAINS.trophy.code);
  trophy.onFound?.(world, cell);
  say(world, 'The guardian leaves a trophy.', 'good');
}
