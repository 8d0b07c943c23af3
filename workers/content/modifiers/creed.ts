import {
  creedOf,
  ENDS_CREED,
  FAMILY_TITLES,
  RELICS,
  type RelicName,
} from '../../../src/shared/content/relics';
import type { Hooks } from '../../game/state/hooks';
import type { World } from '../../game/state/world';

export const creed: Hooks = {
  modifyHit(hit): void {
    if (hit.kind === 'attack' && hit.victim === this.owner && creedOf(this.world.run.relics))
      hit.amount = Math.ceil(hit.amount / 2);
  },
  modifyConditions(conditions): void {
    const family = creedOf(this.world.run.relics);
    if (family) conditions.push(`Creed of ${FAMILY_TITLES[family]}`);
  },
};

/** A relic's text for an offer, with what taking it would do to the hero's creed. */
export function describeRelic({ run }: World, relic: RelicName): string {
  const [before, after] = [creedOf(run.relics), creedOf([...run.relics, relic])];
  if (before === after) return RELICS[relic].text;
  return `${RELICS[relic].text} ${after ? `It makes ${FAMILY_TITLES[after]} your creed: attacks deal you half.` : ENDS_CREED}`;
}
