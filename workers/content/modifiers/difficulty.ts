import { elevationAt, LAYERS, terrainAt } from '../../../src/shared/grid/cells';
import { distance } from '../../../src/shared/grid/hex';
import type { Hooks } from '../../game/state/hooks';
import { changeMaxHealth, maxHealth, type Unit } from '../../game/state/unit';
import { reshape } from '../../game/state/world';
import { impatience } from './hunters';
import { addTwin, commoners, twinOneIn } from './twins';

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
  crowds: {
    onArrive(): void {
      twinOneIn(this.world, 4);
    },
  },
  impatience,
  wrath: {
    modifyHit(hit): void {
      if (hit.kind === 'attack' && hit.attacker.traits.includes('guardian')) hit.amount += 3;
    },
  },
  champions: {
    onArrive(): void {
      for (const keeper of this.world.monsters.holding('keeper'))
        changeMaxHealth(keeper, Math.floor(maxHealth(keeper) / 2));
    },
  },
  // After those that add twins, which have thick hides too.
  thickHides: {
    onArrive(): void {
      for (const monster of this.world.monsters.holding('solid')) changeMaxHealth(monster, 2);
    },
    modifyHit(hit): void {
      const isByHeight = hit.kind === 'fall' ? hit.amount > 0 : hit.source === 'weapon' && hit.height > 0;
      if (isByHeight && hit.victim !== this.owner) hit.amount += 2;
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
