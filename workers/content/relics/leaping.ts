import { directionToward } from '../../../src/shared/grid/hex';
import { pushFoe } from '../../game/rules/actions/shoves';
import { harm } from '../../game/rules/damage';
import { showImpact } from '../../game/rules/narration';
import { ring } from '../../game/rules/shapes';
import type { Hooks } from '../../game/state/hooks';
import { unitsOn } from '../../game/state/world';

export const LEAPING_RELICS = {
  quakeBoots: {
    onLand(): void {
      const { world, owner } = this;
      const around = ring(world.ground.cells, owner.cell);
      showImpact(world, around);
      for (const foe of unitsOn(world, around)) {
        harm(world, foe, { source: 'fall', amount: 1, phrase: 'shaken by your landing' });
        pushFoe(world, foe, directionToward(world.ground.cells, owner.cell, foe.cell));
      }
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
} satisfies Record<string, Hooks>;
