import {
  countInFamily,
  FAMILIES,
  type Family,
  RELIC_NAMES,
  RELICS,
  type RelicName,
} from '../../../src/shared/content/relics';
import type { World } from '../../game/state/world';
import { Random } from '../../random';
import { treasureOf } from './stocks';

/**
 * Relics that the hero lacks, and that nothing else on this floor holds, each of another family. If there is a
 * choice, one is of the family that the hero has most of, so that a build can always go on.
 */
export function drawRelics(world: World, cell: number, count: number, isRare = false): RelicName[] {
  const { run, floor } = world;
  const random = Random.named(run.seed, run.depth, 'shrine', cell);
  const held = (family: Family): number => countInFamily(run.relics, family);
  const families = random.shuffled(FAMILIES);
  const leading = families.reduce((best, family) => (held(family) > held(best) ? family : best));
  const isCapstone = (name: RelicName): boolean => RELICS[name].rarity === 'capstone';
  const canBeFound = (name: RelicName): boolean =>
    (RELICS[name].rarity !== undefined) === isRare &&
    !(isCapstone(name) && RELICS[name].family !== leading) &&
    !run.relics.some((owned) => owned === name || owned === RELICS[name].outdoneBy) &&
    !treasureOf(floor).stocks.some(({ relics }) => relics?.includes(name));
  const deck = random.shuffled(RELIC_NAMES).filter(canBeFound);
  deck.sort((first, second) => Number(isCapstone(second)) - Number(isCapstone(first)));
  const drawn = [...new Set(count > 1 ? [leading, ...families] : families)].flatMap(
    (family) => deck.find((name) => RELICS[name].family === family) ?? [],
  );
  return random.shuffled(drawn.slice(0, count));
}
