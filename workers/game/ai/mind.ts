import { isGuardian, MONSTERS, type MonsterName } from '../../../src/shared/content/monsters';
import type { Direction } from '../../../src/shared/grid/hex';
import type { StateName } from '../../../src/shared/protocol/view';
import { given, Machine } from '../../ecs/machine';
import { attachHooks, emit } from '../rules/hook-dispatch';
import type { Mark, PatrolRoute } from '../state/components';
import type { Footing } from '../state/ground';
import { rowOfMonster, UNIT, type Unit } from '../state/unit';
import type { World } from '../state/world';
import { bestMark } from './marking';

/** In movement points, one way. */
const PATROL_LENGTH = 20;
const SEARCH_TURNS = 5;
const FLIGHT_TURNS = 6;

const on = given(true);
const quarry = { make: (_monster: Unit, world: World): number => world.hero.cell };

/** Each state is the components that a monster holds in it. What they do is up to the systems. */
const MIND = new Machine<StateName, Unit, World>({
  asleep: { solid: on, unaware: on, hearing: on, slumber: on },
  patrol: { solid: on, unaware: on, hearing: on, cone: on, patrol: { make: planPatrol, keeps: true } },
  alert: { solid: on, menace: on, quarry, alarm: on },
  hunt: { solid: on, menace: on, quarry, pursuit: on, stranded: given(false) },
  windUp: { solid: on, menace: on, quarry, mark: { make: markHero } },
  stunned: { solid: on, menace: on, quarry, dazed: on },
  search: { solid: on, hearing: on, vigilance: on, quarry, timer: given(SEARCH_TURNS) },
  flee: { solid: on, quarry, flight: { make: ({ cell }) => cell }, timer: given(FLIGHT_TURNS) },
  dying: { timer: given(1) },
});

/** The state that follows once a state's timer has run out. Without one, the monster is removed. */
const AFTER_TIMER: Readonly<Partial<Record<StateName, StateName>>> = { search: 'patrol', flee: 'search' };

export function become(world: World, monster: Unit, state: StateName): void {
  monster.mind = MIND.change(monster, monster.mind, state, world);
  if (!monster.solid && world.occupants.get(monster.cell) === monster) world.occupants.delete(monster.cell);
}

/** Gives a loaded monster exactly the components that its state has under the current rules. */
export function resume(world: World, monster: Unit): void {
  monster.mind ??= { state: rowOfMonster(monster).starts, kept: {} };
  MIND.reconcile(monster, monster.mind.state, world);
  if (monster.mind.state === 'windUp' && !monster.mark) become(world, monster, 'hunt');
}

export function tickTimers(world: World): void {
  for (const monster of world.monsters.holding('timer')) {
    const next = monster.mind && AFTER_TIMER[monster.mind.state];
    if (monster.timer > 0) monster.timer--;
    else if (next) become(world, monster, next);
    // A simulated world keeps its dead monsters, so that a preview of several turns can count them.
    else if (!world.context.isSimulated) world.monsters.remove(monster);
  }
}

/** A monster that has no state yet and is in no world. */
export function createMonster(kind: MonsterName, cell: number, facing: Direction): Unit {
  const { health, traits = [] } = MONSTERS[kind];
  return UNIT.create({ kind, cell, facing, health, traits, post: cell });
}

export function admit(world: World, monster: Unit, state: StateName): Unit {
  monster.id = ++world.floor.lastId;
  world.monsters.add(monster);
  world.occupants.set(monster.cell, monster);
  attachHooks(world, monster);
  become(world, monster, state);
  emit(world, 'onSpawn', { unit: monster });
  return monster;
}

/** A monster that is hurt or pushed skips the alert state, so it can mark an attack in the same turn. */
export function rouse(world: World, monster: Unit): void {
  if (monster.solid && !monster.mark && !monster.dazed) become(world, monster, 'hunt');
}

export function footingOf(monster: Unit): Footing {
  return monster.behaviour.stats.scalesCliffs ? 'scaling' : 'walking';
}

/** Guardians, and those that were asleep, only stand watch at their posts. */
function planPatrol(monster: Unit, world: World): PatrolRoute {
  const { post: home = monster.cell } = monster;
  if (isGuardian(monster) || rowOfMonster(monster).starts === 'asleep') return { goal: home, home };
  const around = world.ground
    .search(footingOf(monster))
    .flood(home, { speed: Infinity, limit: PATROL_LENGTH });
  return { goal: around[around.length - 1], home };
}

function markHero(monster: Unit, world: World): Mark | undefined {
  return bestMark(world, monster, monster.cell) ?? undefined;
}
