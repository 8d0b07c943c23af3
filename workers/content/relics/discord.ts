import { NO_CELL } from '../../../src/shared/grid/grid';
import { cellsWithin, distance, neighbour, rotate } from '../../../src/shared/grid/hex';
import { facesHero } from '../../game/rules/actions/weapons';
import { harm, heal } from '../../game/rules/combat/damage';
import { arc, markFor } from '../../game/rules/combat/shapes';
import { addStatus, stun } from '../../game/rules/combat/statuses';
import { settleWounds } from '../../game/rules/combat/wounds';
import { resistsPush } from '../../game/rules/movement/push';
import { cue, say, sayOf, showImpact } from '../../game/rules/narration/cues';
import type { Hooks } from '../../game/state/hooks';
import { isHero, maxHealth, statusOf, styleOf } from '../../game/state/unit';
import { foesOn, unitsOn } from '../../game/state/world';

export const SECOND_LIFE = 4;

export const DISCORD_RELICS = {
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
  stiletto: {
    addDamage({ kind, victim }): number {
      return Number(kind === 'strike' && !facesHero(this.world, victim));
    },
    onWeaponHit({ kind, victim }): void {
      const { world } = this;
      const { mark } = victim;
      if (kind !== 'strike' || !mark || victim.health === 0 || resistsPush(world, victim)) return;
      const { cells } = world.ground;
      victim.facing = rotate(mark.direction, 2);
      const centre =
        mark.centre === NO_CELL
          ? NO_CELL
          : neighbour(cells, victim.cell, victim.facing, distance(cells, victim.cell, mark.centre));
      victim.mark = markFor(world, styleOf(victim).attack, victim.cell, victim.facing, centre);
      sayOf(world, victim, 'spins around');
    },
  },
  anchor: { sets: { isSteadfast: true } },
  horn: {
    addDamage: ({ kind, victim }): number => (kind === 'attack' && !isHero(victim) ? 2 : 0),
  },
  ember: {
    adds: { spareHealth: SECOND_LIFE },
    onHurt(): void {
      const { world, owner } = this;
      if (owner.health > 0 || world.run.ending || statusOf(owner, 'secondLifeSpent')) return;
      addStatus(world, owner, { name: 'secondLifeSpent' });
      say(world, 'The Last Ember burns out and saves your life.', 'good');
      owner.health = Math.min(SECOND_LIFE, maxHealth(owner));
      cue(world, { type: 'hurt', id: owner.id, cell: owner.cell, amount: -owner.health });
    },
  },
  gall: {
    onWound({ unit, source }): void {
      if (source === 'monster' && unit.health > 0 && !unit.dazed) stun(this.world, unit);
    },
  },
  carrionTooth: {
    onKill({ source }): void {
      if (source === 'monster') heal(this.world, this.owner, 1);
    },
  },
  plagueJar: {
    scales: { healingShare: 0.5 },
    onKill({ unit }): void {
      const { world } = this;
      const cells = cellsWithin(world.ground.cells, unit.cell, 1);
      showImpact(world, cells);
      for (const victim of foesOn(world, cells))
        harm(world, victim, { kind: 'burst', attacker: unit, amount: 1, phrase: 'sickened' });
    },
  },
  redRag: {
    onAttack({ unit, hasHit }): void {
      if (hasHit || unit.health <= 1) return;
      harm(this.world, unit, { kind: 'item', amount: 1, phrase: 'hurt by its own miss' });
      settleWounds(this.world);
    },
  },
  foolsCap: {
    sets: { foesAreCareless: true },
    scales: { priceShare: 1.25 },
  },
  crown: {
    cancelsDamage({ victim, attacker, cells }): boolean {
      return isHero(victim) && foesOn(this.world, cells).some((foe) => foe !== attacker);
    },
  },
} satisfies Record<string, Hooks>;
