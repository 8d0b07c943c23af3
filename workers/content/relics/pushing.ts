import { HEIGHT_DAMAGE } from '../../../src/shared/content/damage';
import { pushAway } from '../../game/rules/actions/shoves';
import { harm, heal } from '../../game/rules/combat/damage';
import { ring } from '../../game/rules/combat/shapes';
import { stun } from '../../game/rules/combat/statuses';
import { collision, push } from '../../game/rules/movement/push';
import type { Hooks } from '../../game/state/hooks';
import { isHero } from '../../game/state/unit';
import { unitsOn } from '../../game/state/world';

export const PUSHING_RELICS = {
  gauntlets: { adds: { pushDistance: 1 } },
  knuckle: {
    addDamage({ kind, attacker }): number {
      return Number(kind === 'collision' && attacker === this.owner);
    },
    onCollide({ body, push: { culprit } }): void {
      if (!culprit && body && body !== this.owner)
        harm(this.world, body, collision('hit by another enemy', this.owner));
    },
  },
  clapper: {
    onCollide({ unit, push: { culprit } }): void {
      if (!culprit && unit.health > 0) stun(this.world, unit);
    },
  },
  domino: {
    onCollide({ body, push: force }): void {
      if (!force.culprit && body && body !== this.owner)
        push(this.world, body, { ...force, over: undefined });
    },
  },
  millstone: {
    addDamage: ({ kind, victim }): number =>
      (kind === 'fall' || kind === 'landing') && !isHero(victim) ? 2 : 0,
  },
  hourglass: { adds: { stunTurns: 1 } },
  chalice: {
    onKill({ source }): void {
      if (source === 'pit') heal(this.world, this.owner, 1);
    },
  },
  greasePot: {
    onPush({ unit, slopes, push: { culprit } }): void {
      if (culprit || slopes === 0 || unit.behaviour.stats.isSafeFromFalls) return;
      harm(this.world, unit, { kind: 'fall', amount: slopes, phrase: 'sent tumbling' });
    },
  },
  bullHorn: {
    addDamage: ({ kind, height }): number => (kind === 'strike' && height > 0 ? -HEIGHT_DAMAGE : 0),
    onWeaponHit({ kind, victim }): void {
      if (kind === 'strike') pushAway(this.world, victim);
    },
  },
  yoke: {
    onPush({ unit, push: { culprit } }): void {
      if (!culprit)
        harm(this.world, unit, { kind: 'item', attacker: this.owner, amount: 1, phrase: 'winded' });
    },
    addDamage: ({ kind, victim, height }): number =>
      Number(kind === 'attack' && isHero(victim) && height > 0),
  },
  girdle: {
    sets: { movesAnything: true },
    onShove({ action, foe }): void {
      const { world, owner } = this;
      if (action === 'hook') return;
      for (const other of unitsOn(world, ring(world.ground.cells, owner.cell)))
        if (other !== foe) pushAway(world, other);
    },
  },
} satisfies Record<string, Hooks>;
