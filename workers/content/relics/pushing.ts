import { HEIGHT_DAMAGE, WEAPON_DAMAGE } from '../../../src/shared/content/damage';
import { pushAway } from '../../game/rules/actions/shoves';
import { harm, heal } from '../../game/rules/damage';
import { collision, push } from '../../game/rules/push';
import { ring } from '../../game/rules/shapes';
import { stun } from '../../game/rules/statuses';
import type { Hooks } from '../../game/state/hooks';
import { unitsOn } from '../../game/state/world';
import { pays } from '../modifiers/shards';

export const PUSHING_RELICS = {
  gauntlets: {
    modifyStats(stats): void {
      stats.pushDistance += 1;
    },
  },
  knuckle: {
    modifyHit(hit): void {
      if (hit.kind === 'collision' && hit.attacker === this.owner) hit.amount += 1;
    },
    onCollide({ body, push: { culprit } }): void {
      if (!culprit && body && body !== this.owner) harm(this.world, body, collision('knocked by a body'));
    },
  },
  clapper: {
    onCollide({ unit, push: { culprit } }): void {
      if (!culprit && !unit.stunnedBefore) stun(this.world, unit);
    },
  },
  domino: {
    onCollide({ body, push: force }): void {
      if (!force.culprit && body && body !== this.owner)
        push(this.world, body, { ...force, over: undefined });
    },
  },
  millstone: {
    modifyHit(hit): void {
      if (hit.kind === 'fall' && hit.amount > 0 && hit.victim !== this.owner) hit.amount += 2;
    },
  },
  hourglass: {
    modifyStats(stats): void {
      stats.stunTurns += 1;
    },
  },
  chalice: {
    onKill({ unit, source }): void {
      if (source === 'pit' && pays(unit)) heal(this.world, this.owner, 1);
    },
  },
  greasePot: {
    onPush({ unit, slopes, push: { culprit } }): void {
      if (culprit || slopes === 0 || unit.behaviour.stats.isSafeFromFalls) return;
      harm(this.world, unit, { kind: 'fall', source: 'fall', amount: slopes, phrase: 'sent tumbling' });
    },
  },
  bullHorn: {
    modifyHit(hit): void {
      if (hit.kind === 'strike' && hit.height > 0)
        hit.amount = Math.max(WEAPON_DAMAGE, hit.amount - HEIGHT_DAMAGE);
    },
    onWeaponHit({ kind, victim }): void {
      if (kind === 'strike') pushAway(this.world, victim);
    },
  },
  yoke: {
    onPush({ unit, push: { culprit } }): void {
      if (!culprit) harm(this.world, unit, { source: 'collision', amount: 2, phrase: 'winded' });
    },
    modifyHit(hit): void {
      if (hit.kind === 'attack' && hit.victim === this.owner && hit.height > 0) hit.amount += 1;
    },
  },
  girdle: {
    modifyStats(stats): void {
      stats.movesAnything = true;
    },
    onShove({ action, foe }): void {
      const { world, owner } = this;
      if (action === 'hook') return;
      for (const other of unitsOn(world, ring(world.ground.cells, owner.cell)))
        if (other !== foe) pushAway(world, other);
    },
  },
} satisfies Record<string, Hooks>;
