import { isGuardian } from '../../../src/shared/content/monsters';
import { elevationAt, LAYERS, terrainAt, writeLayer } from '../../../src/shared/grid/cells';
import type { Hooks } from '../../game/state/hooks';
import { changeMaxHealth, isHero, maxHealth } from '../../game/state/unit';
import { oneMoreFoe, swifterFoes } from './foes';

const FRAILTY = 2;

export const DIFFICULTY_HOOKS = {
  tolls: { scales: { priceShare: 1.25 } },
  champions: {
    onSpawn({ unit }): void {
      if (isGuardian(unit)) changeMaxHealth(unit, Math.floor(maxHealth(unit) / 2));
    },
  },
  coldStairs: { sets: { descentHealing: 0 } },
  crowds: oneMoreFoe,
  frailty: {
    onArrive(): void {
      if (this.world.run.depth === 1) changeMaxHealth(this.owner, -FRAILTY);
    },
  },
  thickHides: {
    onSpawn: ({ unit }): void => changeMaxHealth(unit, 1),
  },
  openWounds: { scales: { healingShare: 0.5 } },
  swiftFoes: swifterFoes(5),
  veterans: {
    addDamage: ({ kind, victim }): number => Number(kind === 'attack' && isHero(victim)),
  },
  hordes: oneMoreFoe,
  flat: {
    onArrive(): void {
      const { cells } = this.world.map;
      const elevation = elevationAt(cells, this.owner.cell);
      for (const cell of cells.words.keys())
        if (!terrainAt(cells, cell).blank) writeLayer(cells, cell, LAYERS.elevation, elevation);
    },
  },
} satisfies Record<string, Hooks>;
