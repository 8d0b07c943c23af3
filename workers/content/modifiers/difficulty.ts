import { REGION_NAMES, regionAt } from '../../../src/shared/content/regions';
import { elevationAt, LAYERS, terrainAt } from '../../../src/shared/grid/cells';
import { distance } from '../../../src/shared/grid/hex';
import { removeStatus } from '../../game/rules/statuses';
import type { Hit, Hooks } from '../../game/state/hooks';
import { changeMaxHealth, isHero, maxHealth, type Unit } from '../../game/state/unit';
import { reshape, type World } from '../../game/state/world';
import { impatience } from './hunters';
import { addTwin, commoners, twinOneIn } from './twins';

const DRILL_DAMAGE = 2;
const WRATH_HEALTH = 16;

export const DIFFICULTY_HOOKS = {
  coldStairs: {
    modifyStats(stats): void {
      stats.descentHealing = 0;
    },
  },
  bodyguards: {
    onArrive(): void {
      const { world } = this;
      for (const keeper of world.monsters.holding('keeper')) {
        const gap = ({ cell }: Unit): number => distance(world.ground.cells, cell, keeper.cell);
        for (const guard of commoners(world)
          .sort((first, second) => gap(first) - gap(second))
          .slice(0, 2))
          addTwin(world, guard);
      }
    },
  },
  cornered: {
    modifyHit(hit): void {
      if (hit.kind === 'attack' && hit.victim === this.owner && hit.attacker.health < maxHealth(hit.attacker))
        hit.amount += 1;
    },
  },
  highGround: {
    modifyHit(hit): void {
      if (hit.kind === 'attack' && hit.height > 0) hit.amount += 1;
    },
  },
  veterans: {
    modifyHit(hit): void {
      if (hit.kind === 'attack' && hit.victim === this.owner) hit.amount += 2 * regionsPassed(this.world);
    },
  },
  drilled: {
    modifyHit(hit): void {
      if (hit.kind !== 'attack' || hit.height > 0) return;
      if (hit.victim !== this.owner) hit.amount = Math.min(hit.amount, 1);
      else hit.amount = Math.max(1, hit.amount + (hit.height === 0 ? DRILL_DAMAGE : -DRILL_DAMAGE));
    },
  },
  handholds: {
    modifyPlunge(plunge): void {
      plunge.holdsOn ||= plunge.height <= 0;
    },
  },
  crowds: {
    onArrive(): void {
      twinOneIn(this.world, 3);
    },
  },
  impatience,
  wrath: {
    onArrive(): void {
      const { monsters, run } = this.world;
      for (const guardian of monsters.all.filter(isGuardian))
        changeMaxHealth(guardian, WRATH_HEALTH + run.depth);
    },
    modifyHit(hit): void {
      if (hit.kind === 'attack' && isGuardian(hit.attacker)) hit.amount += this.world.run.depth;
    },
  },
  champions: {
    onArrive(): void {
      for (const keeper of this.world.monsters.holding('keeper'))
        changeMaxHealth(keeper, Math.floor(maxHealth(keeper) / 2));
    },
  },
  thickHides: {
    onArrive(): void {
      for (const monster of this.world.monsters.holding('solid')) changeMaxHealth(monster, 2);
    },
    modifyHit(hit): void {
      if (isByHeight(hit)) hit.amount += 4;
    },
    onHurt(hit): void {
      if (isByHeight(hit)) removeStatus(this.world, this.owner, 'spearThrown');
    },
  },
  openWounds: {
    modifyStats(stats): void {
      stats.healingShare /= 2;
    },
  },
  flat: {
    onArrive(): void {
      const { world, owner } = this;
      const elevation = elevationAt(world.ground.cells, owner.cell);
      for (const cell of world.ground.cells.words.keys()) {
        if (!terrainAt(world.ground.cells, cell).blank) reshape(world, cell, LAYERS.elevation, elevation);
      }
    },
  },
} satisfies Record<string, Hooks>;

function regionsPassed({ run }: World): number {
  return REGION_NAMES.indexOf(regionAt(run.depth));
}

function isGuardian({ traits }: Unit): boolean {
  return traits.includes('guardian');
}

/** Whether a foe is hurt by a fall, or by a blow from higher ground. */
function isByHeight({ victim, amount, kind, height }: Hit): boolean {
  return !isHero(victim) && amount > 0 && (kind === 'fall' || height > 0);
}
