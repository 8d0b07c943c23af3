import { distance, neighbour } from '../../../src/shared/grid/hex';
import { pushAway } from '../../game/rules/actions/shoves';
import { throwRange } from '../../game/rules/actions/weapons';
import { harm } from '../../game/rules/damage';
import { showImpact } from '../../game/rules/narration';
import { makeNoise, Noise } from '../../game/rules/noise';
import { blast } from '../../game/rules/shapes';
import { removeStatus, stun } from '../../game/rules/statuses';
import { react } from '../../game/rules/terrain';
import type { Hooks } from '../../game/state/hooks';
import { statusOf, type Unit } from '../../game/state/unit';
import { foesInSightOn, SIGHT_RADIUS, unitsOn, type World } from '../../game/state/world';

export const MISSILE_RELICS = {
  grapnel: {
    onShove({ action, foe }): void {
      if (action === 'hook' && foe)
        harm(this.world, foe, { source: 'collision', amount: 1, phrase: 'gaffed' });
    },
  },
  needle: {
    modifyTargets(targets): void {
      if (targets.kind !== 'throw') return;
      targets.victims = foesInLine(this.world).reverse();
    },
    modifyHit(hit): void {
      if (hit.kind === 'throw') hit.pierces = true;
    },
    onWeaponHit({ kind, victim }): void {
      if (kind === 'throw' && foesInLine(this.world).some((foe) => foe !== victim)) returnSpear(this.world);
    },
  },
  hawkFeather: {
    modifyHit(hit): void {
      if (hit.kind !== 'throw' || hit.height <= 0) return;
      hit.amount += hit.height;
      hit.source = 'fall';
    },
    onWeaponHit({ kind, height }): void {
      if (kind === 'throw' && height > 0) returnSpear(this.world);
    },
  },
  harpoon: {
    modifyHit(hit): void {
      if (hit.kind === 'throw') hit.amount += 3;
      if (hit.kind === 'attack' && hit.victim === this.owner && statusOf(this.owner, 'spearThrown'))
        hit.amount += 1;
    },
  },
  misericorde: {
    modifyHit(hit): void {
      if ((hit.kind === 'strike' || hit.kind === 'throw') && hit.victim.dazed) hit.amount += 2;
    },
    onWeaponHit({ victim }): void {
      if (victim.dazed) returnSpear(this.world);
    },
  },
  // After the other bonuses, which it cancels too.
  atlatl: {
    modifyStats(stats): void {
      stats.throwRange += 2;
    },
    modifyHit(hit): void {
      if (hit.kind !== 'throw') return;
      hit.amount =
        distance(this.world.ground.cells, this.owner.cell, hit.victim.cell) > 1 ? hit.amount + 1 : 0;
    },
  },
  powderTip: {
    onWeaponHit({ kind, victim }): void {
      const { world } = this;
      if (kind !== 'throw') return;
      const cells = blast(world.ground.cells, victim.cell);
      showImpact(world, cells);
      for (const unit of foesInSightOn(world, cells))
        harm(world, unit, { source: 'fire', amount: 1, phrase: 'scorched' });
      makeNoise(world, victim.cell, Noise.loud);
      for (const cell of cells) react(world, cell, 'onBurn');
    },
  },
  leadShaft: {
    onWeaponHit({ kind, victim }): void {
      if (kind === 'throw') pushAway(this.world, victim);
    },
    onCollide({ push: { culprit } }): void {
      if (!culprit) returnSpear(this.world);
    },
  },
  barb: {
    onWeaponHit({ kind, victim, amount }): void {
      // A pin that cost the foe nothing could hold it for ever.
      if (kind === 'throw' && amount > 0 && victim.health > 0) stun(this.world, victim);
    },
  },
  cord: {
    onKill(): void {
      returnSpear(this.world);
    },
  },
  quiver: {
    onMonsterPhase(): void {
      returnSpear(this.world);
    },
  },
} satisfies Record<string, Hooks>;

function returnSpear(world: World): void {
  removeStatus(world, world.hero, 'spearThrown');
}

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
