import { distance, neighbour } from '../../../src/shared/grid/hex';
import { pushAway } from '../../game/rules/actions/shoves';
import { throwRange } from '../../game/rules/actions/weapons';
import { harm } from '../../game/rules/combat/damage';
import { blast } from '../../game/rules/combat/shapes';
import { removeStatus, stun } from '../../game/rules/combat/statuses';
import { react } from '../../game/rules/ground/terrain';
import { showImpact } from '../../game/rules/narration/cues';
import type { Hooks } from '../../game/state/hooks';
import { statusOf, type Unit } from '../../game/state/unit';
import { foesOn, heroSees, unitsOn, type World } from '../../game/state/world';
import { SIGHT_RADIUS } from '../../map/sight';

export const MISSILE_RELICS = {
  grapnel: {
    onShove({ action, foe }): void {
      if (action === 'hook' && foe)
        harm(this.world, foe, { kind: 'item', attacker: this.owner, amount: 1, phrase: 'hooked' });
    },
  },
  needle: {
    modifyTargets(targets): void {
      if (targets.kind !== 'throw') return;
      targets.victims = foesInLine(this.world).reverse();
    },
    sets: { piercesShields: true },
    onWeaponHit({ kind, victim }): void {
      if (kind === 'throw' && foesInLine(this.world).some((foe) => foe !== victim)) returnSpear(this.world);
    },
  },
  hawkFeather: {
    addDamage: ({ kind, height }): number => (kind === 'throw' ? Math.max(0, height) : 0),
    onWeaponHit({ kind, height }): void {
      if (kind === 'throw' && height > 0) returnSpear(this.world);
    },
  },
  harpoon: {
    addDamage({ kind, victim }): number {
      if (kind === 'throw') return 2;
      return Number(kind === 'attack' && statusOf(victim, 'spearThrown') !== undefined);
    },
  },
  misericorde: {
    addDamage: ({ source, victim }): number => (source === 'weapon' && victim.dazed ? 2 : 0),
    onWeaponHit({ victim }): void {
      if (victim.dazed) returnSpear(this.world);
    },
  },
  atlatl: {
    adds: { throwRange: 2 },
    addDamage: ({ kind }): number => Number(kind === 'throw'),
    cancelsDamage({ kind, victim }): boolean {
      return kind === 'throw' && distance(this.world.ground.cells, this.owner.cell, victim.cell) === 1;
    },
  },
  powderTip: {
    onWeaponHit({ kind, victim }): void {
      const { world } = this;
      if (kind !== 'throw') return;
      const cells = blast(world.ground.cells, victim.cell);
      showImpact(world, cells);
      for (const unit of foesOn(world, cells))
        harm(world, unit, { kind: 'fire', attacker: this.owner, amount: 1, phrase: 'scorched' });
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
      // A throw that deals no damage must not stun, or the enemy could be held for ever.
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

/** Every foe along the hero's facing that a spear could reach, nearest first. */
function foesInLine(world: World): Unit[] {
  const { hero, ground } = world;
  const line = Array.from({ length: SIGHT_RADIUS }, (_, index) =>
    neighbour(ground.cells, hero.cell, hero.facing, index + 1),
  );
  return unitsOn(world, line).filter(
    ({ cell }) =>
      heroSees(world, cell) && distance(ground.cells, hero.cell, cell) <= throwRange(world, hero.cell, cell),
  );
}
