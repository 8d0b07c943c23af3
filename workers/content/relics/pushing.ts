import { heal } from '../../game/rules/damage';
import { push } from '../../game/rules/push';
import { stun } from '../../game/rules/statuses';
import type { Hooks } from '../../game/state/hooks';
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
      if (hit.kind === 'fall' && hit.victim !== this.owner) hit.amount += 2;
    },
  },
  hourglass: {
    modifyStats(stats): void {
      stats.stunTurns += 1;
    },
  },
  // Its row teaches the Hook.
  grapnel: {},
  chalice: {
    onKill({ unit, source }): void {
      if (source === 'pit' && pays(unit)) heal(this.world, this.owner, 1);
    },
  },
} satisfies Record<string, Hooks>;
