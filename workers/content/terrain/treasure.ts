import { ITEM_NAMES, ITEMS } from '../../../src/shared/content/items';
import { RELIC_NAMES, RELICS, type RelicName } from '../../../src/shared/content/relics';
import { SHRINE_HEALING } from '../../../src/shared/content/terrain';
import { LAYERS } from '../../../src/shared/grid/cells';
import { heal } from '../../game/rules/damage';
import { cue, say } from '../../game/rules/narration';
import type { Content } from '../../game/state/hooks';
import { actionsOf, reshape, type World } from '../../game/state/world';
import { Random } from '../../random';

const RELICS_ON_OFFER = 3;
const CACHE_LOTS = ITEM_NAMES.flatMap((name) => Array.from({ length: ITEMS[name].weight }, () => name));

export const TREASURE_HOOKS: Content['terrain'] = {
  cache: {
    isWorthVisiting: () => true,
    onEnter(world, cell): boolean {
      const { run, context } = world;
      if (context.isSimulated) {
        take(world, 'You open the cache.');
        return true;
      }
      const item = Random.named(run.seed, run.depth, 'cache', cell).pick(CACHE_LOTS);
      run.items = [...run.items, item];
      take(world, `You find a ${ITEMS[item].title}. ${ITEMS[item].text}`);
      return true;
    },
  },

  shrine: {
    isWorthVisiting: ({ floor }, cell) => !floor.visitedShrines.includes(cell),
    onEnter(world, cell): boolean {
      const { floor } = world;
      if (floor.visitedShrines.includes(cell)) return false;
      floor.visitedShrines = [...floor.visitedShrines, cell];
      say(world, 'The shrine offers you one of its relics.', 'good');
      return true;
    },
    offer(world, cell): RelicName[] {
      const lots = Random.named(world.run.seed, world.run.depth, 'shrine', cell).shuffled(RELIC_NAMES);
      return lots.filter((name) => suitsHero(world, name)).slice(0, RELICS_ON_OFFER);
    },
    onChoose(world, relic): void {
      take(world, `You take the ${RELICS[relic].title}. ${RELICS[relic].text}`);
      heal(world, world.hero, SHRINE_HEALING);
    },
  },
};

/** Whether the hero lacks a relic, and can use it. */
function suitsHero(world: World, name: RelicName): boolean {
  const { needs, teaches } = RELICS[name];
  const actions = actionsOf(world);
  return (
    !world.run.relics.includes(name) &&
    (!needs || actions.includes(needs)) &&
    !(teaches && actions.includes(teaches))
  );
}

function take(world: World, text: string): void {
  reshape(world, world.hero.cell, LAYERS.feature, 0);
  cue(world, { type: 'gain', cell: world.hero.cell });
  say(world, text, 'good');
}
