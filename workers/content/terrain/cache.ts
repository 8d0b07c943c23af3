import { PACK_SLOTS } from '../../../src/shared/content/economy';
import { ITEM_NAMES, ITEMS, type ItemName } from '../../../src/shared/content/items';
import { FREE } from '../../game/rules/actions/choices';
import { cue, say } from '../../game/rules/narration/cues';
import type { Offer, TerrainHooks } from '../../game/state/hooks';
import type { World } from '../../game/state/world';
import { Random } from '../../random';
import { changeStock, clearFeature, stockAt, stocked } from './stocks';

const LOTS = ITEM_NAMES.flatMap((name) => Array.from({ length: ITEMS[name].weight }, () => name));

export const cache: TerrainHooks = {
  onFound: stocked(({ run }, cell) => ({
    item: Random.named(run.seed, run.depth, 'cache', cell).pick(LOTS),
  })),
  isWorthVisiting: hasRoom,

  describe(world, cell): string[] {
    const { item } = stockAt(world, cell);
    return item ? [`${ITEMS[item].title}: ${ITEMS[item].text}`] : [];
  },

  onEnter(world, cell): void {
    const { item, visitedWith } = stockAt(world, cell);
    if (item && hasRoom(world)) {
      cue(world, { type: 'gain', cell });
      pickUp(world, cell, item);
      return;
    }
    if (!item || visitedWith !== undefined) return;
    changeStock(world, cell, { visitedWith: world.run.shards });
    world.context.hasNewChoice = true;
    say(
      world,
      `The cache holds a ${ITEMS[item].title}, but your pack is full. Use an item to make room, or swap one for it.`,
      'warning',
    );
  },

  offers(world, cell): Offer[] {
    const { item: found } = stockAt(world, cell);
    if (!found) return [];
    return [...new Set(world.run.items)]
      .filter((held) => held !== found)
      .map((held) => ({
        ...FREE,
        kind: 'swap',
        name: found,
        title: `${ITEMS[found].title}, in place of your ${ITEMS[held].title}`,
        text: ITEMS[found].text,
        command: { type: 'swap', item: held },
        take(taker): void {
          const { run } = taker;
          run.items = run.items.toSpliced(run.items.indexOf(held), 1);
          pickUp(taker, cell, found);
        },
      }));
  },
};

function hasRoom({ run }: World): boolean {
  return run.items.length < PACK_SLOTS;
}

function pickUp(world: World, cell: number, item: ItemName): void {
  world.run.items = [...world.run.items, item];
  clearFeature(world, cell);
  say(world, `You find a ${ITEMS[item].title}. ${ITEMS[item].text}`, 'good');
}
