import { RELIC_NAMES, RELICS, type RelicName } from '../../../src/shared/content/relics';
import { actionsOf, type World } from '../../game/state/world';
import { Random } from '../../random';

/** Relics that suit the hero, and that nothing else on this floor holds. */
export function drawRelics(world: World, cell: number, count: number): RelicName[] {
  const { run, floor } = world;
  const isFree = (name: RelicName): boolean => !floor.stocks.some(({ relics }) => relics?.includes(name));
  const deck = Random.named(run.seed, run.depth, 'shrine', cell).shuffled(RELIC_NAMES);
  return deck.filter((name) => suitsHero(world, name) && isFree(name)).slice(0, count);
}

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
