import { isGuardian, type MonsterName } from '../../../src/shared/content/monsters';
import { spawnNear } from '../../game/rules/combat/spawns';
import type { Hooks } from '../../game/state/hooks';
import { rowOfMonster, type Unit } from '../../game/state/unit';

// Changes to the foes that both a step of difficulty and an omen make.

/** The newcomer is a twin of the room's least dangerous foe, or else the first that its guardian would summon. */
export const oneMoreFoe: Hooks = {
  onRoomFound(): void {
    const least = this.world.monsters.all.reduce((best, foe) => (isLesser(foe, best) ? foe : best));
    const kind = rowOfMonster(least).phases?.[0].summons[0] ?? least.kind;
    const state = least.pursuit ? 'hunt' : undefined;
    spawnNear(this.world, { kind: kind as MonsterName, cell: least.cell, facing: least.facing, state });
  },
};

export function swifterFoes(points: number): Hooks {
  return {
    onSpawn({ unit }): void {
      unit.extraSpeed = (unit.extraSpeed ?? 0) + points;
    },
  };
}

function isLesser(one: Unit, other: Unit): boolean {
  return !isGuardian(one) && (isGuardian(other) || rowOfMonster(one).danger < rowOfMonster(other).danger);
}
