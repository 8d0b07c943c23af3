import type { StatusName } from '../../../../src/shared/content/statuses';
import { rouse } from '../../ai/mind';
import type { ActiveStatus } from '../../state/components';
import { statusOf, type Unit } from '../../state/unit';
import type { World } from '../../state/world';
import { attachHooks } from '../hook-dispatch';

/** Gives a unit a status, in place of any that it has of the same name. */
export function addStatus(world: World, unit: Unit, status: ActiveStatus): void {
  setStatuses(world, unit, [...unit.statuses.filter(({ name }) => name !== status.name), status]);
  world.content.statuses[status.name].onGain?.call({ world, owner: unit }, undefined);
}

export function removeStatus(world: World, unit: Unit, name: StatusName): void {
  if (statusOf(unit, name))
    setStatuses(
      world,
      unit,
      unit.statuses.filter((status) => status.name !== name),
    );
}

/** Counts a unit's statuses down, as its turn begins. */
export function tickStatuses(world: World, unit: Unit): void {
  for (const status of unit.statuses) {
    const { name, turns } = status;
    if (turns === undefined) continue;
    if (turns > 1) {
      unit.statuses = unit.statuses.map((other) =>
        other === status ? { ...status, turns: turns - 1 } : other,
      );
      continue;
    }
    removeStatus(world, unit, name);
    world.content.statuses[name].onExpire?.call({ world, owner: unit }, undefined);
  }
}

export function setStatuses(world: World, unit: Unit, statuses: readonly ActiveStatus[]): void {
  unit.statuses = statuses;
  attachHooks(world, unit);
}

export function stun(world: World, monster: Unit): void {
  if (monster.behaviour.stats.resistsStun) {
    rouse(world, monster);
    return;
  }
  // A status ends at the start of a turn, so it needs one more turn than the monster is to lose.
  addStatus(world, monster, { name: 'stunned', turns: world.hero.behaviour.stats.stunTurns + 1 });
}
