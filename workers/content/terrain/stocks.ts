import * as v from 'valibot';
import { ITEM_NAMES } from '../../../src/shared/content/items';
import { RELIC_NAMES } from '../../../src/shared/content/relics';
import { LAYERS } from '../../../src/shared/grid/cells';
import { CELL, listOf, oneOf, TRUTH, whole } from '../../../src/shared/protocol/schemas';
import { hooksAt } from '../../game/rules/ground/terrain';
import { saved } from '../../game/state/fields';
import { SPAWN } from '../../game/state/floor-map';
import { RELIC_LIST } from '../../game/state/ruleset';
import { FLOOR_STATE } from '../../game/state/run-state';
import { reshape, type World } from '../../game/state/world';

const STOCK = v.object({
  cell: CELL,
  relics: v.optional(RELIC_LIST),
  /** The one of them that can be had for maximum health. */
  bloodRelic: v.optional(oneOf(RELIC_NAMES, 'a relic')),
  hasCure: v.optional(TRUTH),
  item: v.optional(oneOf(ITEM_NAMES, 'an item')),
  guards: v.optional(listOf(SPAWN)),
  /** The shards that the hero had on last standing there. */
  visitedWith: v.optional(whole()),
});
/** What a shrine, a cache, a vault or a trophy holds. */
export type Stock = Readonly<v.InferOutput<typeof STOCK>>;

export const treasureOf = FLOOR_STATE.extend({ stocks: saved(listOf<Stock>(STOCK), []) });

/** The `onFound` hook of a feature whose contents are drawn when the hero first sees it. */
export function stocked(
  draw: (world: World, cell: number) => Omit<Stock, 'cell'>,
): (world: World, cell: number) => void {
  return (world, cell) => {
    const treasure = treasureOf(world.floor);
    if (world.run.ruleset.hasTreasure) treasure.stocks = [...treasure.stocks, { ...draw(world, cell), cell }];
  };
}

export function stockAt({ floor }: World, cell: number): Stock {
  return treasureOf(floor).stocks.find((stock) => stock.cell === cell) ?? { cell };
}

export function changeStock({ floor }: World, cell: number, changes: Partial<Stock>): void {
  const treasure = treasureOf(floor);
  treasure.stocks = treasure.stocks.map((stock) => (stock.cell === cell ? { ...stock, ...changes } : stock));
}

/** Takes away a cell's feature, with whatever it still holds. */
export function clearFeature(world: World, cell: number): void {
  const treasure = treasureOf(world.floor);
  reshape(world, cell, LAYERS.feature, 0);
  treasure.stocks = treasure.stocks.filter((stock) => stock.cell !== cell);
}

export function reminders(world: World): string[] {
  const all = treasureOf(world.floor).stocks.flatMap(({ cell }) =>
    hooksAt(world, cell).flatMap(({ reminder }) => reminder?.(world, cell) ?? []),
  );
  return [...new Set(all)];
}
