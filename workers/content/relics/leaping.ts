import { CLIFF } from '../../../src/shared/grid/steps';
import { pushAway } from '../../game/rules/actions/shoves';
import { harm } from '../../game/rules/damage';
import { showImpact } from '../../game/rules/narration';
import { shiftGround } from '../../game/rules/reshaping';
import { ring } from '../../game/rules/shapes';
import { addStatus, stun } from '../../game/rules/statuses';
import type { Hit, Hooks } from '../../game/state/hooks';
import { statusOf } from '../../game/state/unit';
import { unitsOn } from '../../game/state/world';

export const LEAPING_RELICS = {
  leadSoles: {
    onLand({ foe }): void {
      if (!foe) return;
      harm(this.world, foe, { source: 'fall', amount: 1, phrase: 'flattened' });
      if (foe.health > 0) stun(this.world, foe);
    },
    modifyHit(hit): void {
      if (hit.kind === 'fall' && hit.victim === this.owner) hit.amount *= 2;
    },
  },
  quakeBoots: {
    onLand(): void {
      const { world, owner } = this;
      const around = ring(world.ground.cells, owner.cell);
      showImpact(world, around);
      for (const foe of unitsOn(world, around)) {
        harm(world, foe, { source: 'fall', amount: 1, phrase: 'shaken by your landing' });
        pushAway(world, foe);
      }
    },
  },
  meteor: {
    onLand(): void {
      const { world, owner } = this;
      const around = ring(world.ground.cells, owner.cell);
      showImpact(world, around);
      for (const cell of around) shiftGround(world, cell, -2);
    },
  },
  feltSoles: {
    modifyStats(stats): void {
      stats.isSilent = true;
    },
  },
  claws: {
    modifyStats(stats): void {
      stats.climbsAtOnce = true;
    },
  },
  springHeels: {
    modifyStats(stats): void {
      stats.leapsDownSlopes = true;
    },
  },
  plumbLine: {
    modifyStats(stats): void {
      stats.strikesDownCliffs = true;
    },
  },
  crest: {
    modifyHit(hit): void {
      if (hit.kind === 'attack' && hit.victim === this.owner && hit.height < 0) soften(hit, -hit.height);
    },
  },
  catsPaw: {
    onLand(): void {
      addStatus(this.world, this.owner, { name: 'airborne', turns: 1 });
    },
    modifyHit(hit): void {
      if (hit.kind === 'attack' && hit.victim === this.owner && statusOf(this.owner, 'airborne'))
        soften(hit, 2);
    },
  },
  featherCloak: {
    modifyHit(hit): void {
      if (hit.victim === this.owner && hit.source !== 'monster' && hit.source !== 'item') hit.amount = 0;
    },
  },
  wings: {
    modifyStats(stats): void {
      stats.leastDrop = CLIFF;
    },
  },
} satisfies Record<string, Hooks>;

/** Never to nothing, or a hero who leaps in every turn could outlast the hunters. */
function soften(hit: Hit, amount: number): void {
  hit.amount = Math.max(Math.min(hit.amount, 1), hit.amount - amount);
}
