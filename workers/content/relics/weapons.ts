import { distance, neighbour } from '../../../src/shared/grid/hex';
import { pushFoe } from '../../game/rules/actions/shoves';
import { facesHero, throwRange } from '../../game/rules/actions/weapons';
import { arc } from '../../game/rules/shapes';
import { removeStatus, stun } from '../../game/rules/statuses';
import type { Hooks } from '../../game/state/hooks';
import type { Unit } from '../../game/state/unit';
import { SIGHT_RADIUS, unitsOn, type World } from '../../game/state/world';

export const WEAPON_RELICS = {
  needle: {
    modifyTargets(targets): void {
      if (targets.kind === 'throw') targets.victims = foesInLine(this.world).reverse();
    },
    modifyHit(hit): void {
      if (hit.kind === 'throw') hit.pierces = true;
    },
  },
  leadShaft: {
    onWeaponHit({ kind, victim }): void {
      if (kind === 'throw') pushFoe(this.world, victim, this.owner.facing);
    },
  },
  barb: {
    onWeaponHit({ kind, victim }): void {
      if (kind === 'throw' && victim.health > 0) stun(this.world, victim);
    },
  },
  cord: {
    onKill(): void {
      removeStatus(this.world, this.owner, 'spearThrown');
    },
  },
  scythe: {
    modifyTargets(targets): void {
      const { world, owner } = this;
      if (targets.kind !== 'strike') return;
      targets.victims = [
        ...new Set([
          ...targets.victims,
          ...unitsOn(world, arc(world.ground.cells, owner.cell, owner.facing)),
        ]),
      ];
    },
  },
  misericorde: {
    modifyHit(hit): void {
      if (hit.kind === 'strike' && hit.victim.dazed) hit.amount += 2;
    },
  },
  stiletto: {
    modifyHit(hit): void {
      if (hit.kind === 'strike' && !facesHero(this.world, hit.victim)) hit.amount += 1;
    },
  },
} satisfies Record<string, Hooks>;

/** Every foe in sight and in range along the hero's facing, nearest first. */
function foesInLine(world: World): Unit[] {
  const { hero, ground } = world;
  const line = Array.from({ length: SIGHT_RADIUS }, (_, index) =>
    neighbour(ground.cells, hero.cell, hero.facing, index + 1),
  );
  return unitsOn(world, line).filter(
    ({ cell, sighted }) =>
      sighted && distance(ground.cells, hero.cell, cell) <= throwRange(world, hero.cell, cell),
  );
}
