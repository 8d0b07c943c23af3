import { CLIFF } from '../../../src/shared/grid/steps';
import { pushAway } from '../../game/rules/actions/shoves';
import { harm } from '../../game/rules/combat/damage';
import { ring } from '../../game/rules/combat/shapes';
import { addStatus, stun } from '../../game/rules/combat/statuses';
import { shiftGround } from '../../game/rules/ground/reshaping';
import { fall } from '../../game/rules/movement/push';
import { showImpact } from '../../game/rules/narration/cues';
import type { Hooks } from '../../game/state/hooks';
import { isHero, statusOf } from '../../game/state/unit';
import { unitsOn } from '../../game/state/world';

export const LEAPING_RELICS = {
  leadSoles: {
    addDamage: ({ kind }): number => Number(kind === 'landing'),
    scaleDamage: ({ kind, victim }): number => (kind === 'fall' && isHero(victim) ? 2 : 1),
    onLand({ foe }): void {
      if (foe && foe.health > 0) stun(this.world, foe);
    },
  },
  quakeBoots: {
    onLand(): void {
      const { world, owner } = this;
      const around = ring(world.ground.cells, owner.cell);
      showImpact(world, around);
      for (const foe of unitsOn(world, around)) {
        harm(world, foe, { kind: 'quake', attacker: owner, amount: 1, phrase: 'shaken by your landing' });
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
  feltSoles: { sets: { slipsAway: true } },
  claws: {
    onClimb({ foe, levels }): void {
      fall(this.world, foe, levels);
    },
  },
  springHeels: { sets: { leapsDownSlopes: true } },
  plumbLine: { sets: { strikesDownCliffs: true } },
  crest: {
    addDamage: ({ kind, victim, height }): number =>
      kind === 'attack' && isHero(victim) && height < 0 ? -1 : 0,
  },
  catsPaw: {
    onLand(): void {
      addStatus(this.world, this.owner, { name: 'airborne', turns: 1 });
    },
    addDamage: ({ kind, victim }): number => (kind === 'attack' && statusOf(victim, 'airborne') ? -1 : 0),
  },
  featherCloak: {
    cancelsDamage: ({ victim, source }): boolean => isHero(victim) && source !== 'monster',
  },
  wings: { sets: { leastDrop: CLIFF } },
} satisfies Record<string, Hooks>;
