import { LAYERS, terrainAt } from '../../src/shared/cells';
import { ITEM_NAMES, ITEMS } from '../../src/shared/content/items';
import { RELIC_NAMES, RELICS, type RelicName } from '../../src/shared/content/relics';
import { Terrain } from '../../src/shared/terrain';
import { Random } from '../random';
import { cue, say } from './cues';
import { heal } from './harm';
import { actionsOf, reshape, type World } from './world';

const RELICS_ON_OFFER = 3;
/** As much as the stairs give, so that it pays to explore. */
export const SHRINE_HEALING = 1;
const CACHE_LOTS = ITEM_NAMES.flatMap((name) => Array.from({ length: ITEMS[name].weight }, () => name));

/** Takes what is in a cache under the hero, or reads a shrine. Says whether there was anything new. */
export function lookUnderfoot(world: World): boolean {
  const { career, visit, hero } = world;
  const terrain = terrainAt(world.ground.cells, hero.cell);
  if (terrain === Terrain.shrine && !visit.visitedShrines.includes(hero.cell)) {
    visit.visitedShrines = [...visit.visitedShrines, hero.cell];
    say(world, 'The shrine offers you one of its relics.', 'good');
    return true;
  }
  if (terrain !== Terrain.cache) return false;
  if (!world.memory) {
    takeTreasure(world, 'You open the cache.');
    return true;
  }
  const item = Random.named(career.seed, career.depth, 'cache', hero.cell).pick(CACHE_LOTS);
  career.items = [...career.items, item];
  takeTreasure(world, `You find a ${ITEMS[item].title}. ${ITEMS[item].text}`);
  return true;
}

/** What the shrine under the hero offers: only relics that this hero lacks and can use. */
export function offerUnderfoot(world: World): RelicName[] {
  const { career, hero } = world;
  if (terrainAt(world.ground.cells, hero.cell) !== Terrain.shrine) return [];
  const actions = actionsOf(world);
  const suits = (name: RelicName): boolean => {
    const { needs, teaches } = RELICS[name];
    return (
      !career.relics.includes(name) &&
      (!needs || actions.includes(needs)) &&
      !(teaches && actions.includes(teaches))
    );
  };
  const lots = Random.named(career.seed, career.depth, 'shrine', hero.cell).shuffled(RELIC_NAMES);
  return lots.filter(suits).slice(0, RELICS_ON_OFFER);
}

export function takeRelic(world: World, name: RelicName): void {
  world.career.relics = [...world.career.relics, name];
  world.visit.footprints = [];
  takeTreasure(world, `You take the ${RELICS[name].title}. ${RELICS[name].text}`);
  heal(world, world.hero, SHRINE_HEALING);
}

function takeTreasure(world: World, text: string): void {
  reshape(world, world.hero.cell, LAYERS.terrain, Terrain.floor);
  cue(world, { type: 'gain', cell: world.hero.cell });
  say(world, text, 'good');
}
