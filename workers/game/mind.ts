import { MONSTERS, type MonsterName } from '../../src/shared/content/monsters';
import type { Style } from '../../src/shared/content/monsters/kind';
import type { Direction } from '../../src/shared/hex';
import type { StateName } from '../../src/shared/view';
import { custom, fresh, given, kept, Machine, type Standing, type State } from '../ecs/machine';
import { sayOf } from './cues';
import type { Footing } from './ground';
import { bestMark } from './marking';
import { type Beat, hasTrait, type Mark, type PhaseName, rowOfMonster, type Timer, Unit } from './unit';
import { perk, type World } from './world';

/** In movement points, one way. */
const BEAT_LENGTH = 40;
const SEARCH_TURNS = 8;
const FLIGHT_TURNS = 6;

const on = given(true);
const quarry = custom((_monster: Unit, world: World) => world.hero.cell);
const escapeRoute = custom((_monster: Unit, world: World) => ({ to: world.visit.entrance, rings: false }));
const timer = (turns: number, next: StateName | null): State<Unit, World>['timer'] =>
  fresh(() => ({ turns, next }));

/** Each state is the components that a monster holds in it. What they do is up to the systems. */
const MIND = new Machine<StateName, Unit, World>({
  asleep: { solid: on, unaware: on, hearing: on, slumber: on },
  patrol: { solid: on, unaware: on, hearing: on, cone: on, beat: kept(planBeat) },
  alert: { solid: on, menace: on, quarry, alarm: on },
  hunt: { solid: on, menace: on, quarry, pursuit: on },
  windUp: { solid: on, menace: on, quarry, mark: custom(markHero) },
  stunned: { solid: on, menace: on, quarry, dazed: on, timer: custom(stunTimer) },
  search: { solid: on, menace: on, hearing: on, vigilance: on, quarry, timer: timer(SEARCH_TURNS, 'patrol') },
  flee: { solid: on, quarry, flight: escapeRoute, timer: timer(FLIGHT_TURNS, 'search') },
  dying: { debris: on, timer: timer(1, null) },
});

/** The components of a state that are not always the same. */
const VARYING = ['beat', 'quarry', 'mark', 'flight', 'timer'] as const;

/** A guardian's second machine. Any other monster stays in its first phase. */
const PHASES = new Machine<PhaseName, Unit, World>({
  fresh: phase(0),
  wounded: phase(1),
  desperate: phase(2),
});

export function become(world: World, monster: Unit, state: StateName): void {
  monster.mind = MIND.change(monster, monster.mind, state, world);
  monster.stranded = undefined;
  if (!monster.solid && world.occupants.get(monster.cell) === monster) world.occupants.delete(monster.cell);
}

/** Gives a remembered monster the senses of a state, without the plans that it would make in a world. */
export function wear(ghost: Unit, state: StateName): void {
  ghost.mind = { state, kept: {} };
  for (const name of ['solid', 'unaware', 'hearing', 'slumber', 'cone'] as const)
    ghost[name] = MIND.provides(state, name) || undefined;
}

/** Puts a monster back in a saved state. False if the saved components are not those that the state holds. */
export function resume(
  world: World,
  monster: Unit,
  mind: Standing<StateName, Unit>,
  saved: Partial<Unit>,
): boolean {
  become(world, monster, mind.state);
  const fits = VARYING.every((name) => MIND.provides(mind.state, name) === (saved[name] !== undefined));
  const isOnCourse = monster.timer?.next === saved.timer?.next;
  Object.assign(monster, saved, { mind });
  return fits && isOnCourse;
}

export function enterPhase(world: World, monster: Unit, name: PhaseName): void {
  monster.phase = PHASES.change(monster, monster.phase, name, world);
}

/** A monster that has no state yet and is in no world. */
export function createMonster(kind: MonsterName, cell: number, facing: Direction): Unit {
  const { health, traits = [] } = MONSTERS[kind];
  return { ...new Unit(), kind, cell, facing, health, traits, post: cell };
}

export function admit(world: World, monster: Unit, state: StateName): Unit {
  monster.id = --world.visit.lastStrangerId;
  world.monsters.add(monster);
  world.occupants.set(monster.cell, monster);
  enterPhase(world, monster, 'fresh');
  become(world, monster, state);
  return monster;
}

/** Being hurt or pushed skips the warning: the monster can mark in this very turn. */
export function rouse(world: World, monster: Unit): void {
  if (monster.solid && !monster.mark && !monster.dazed) become(world, monster, 'hunt');
}

/** A guardian, like the hero, is never stunned. */
export function stun(world: World, monster: Unit): void {
  if (hasTrait(monster, 'guardian')) {
    rouse(world, monster);
    return;
  }
  become(world, monster, 'stunned');
  // A second stun starts the count again.
  monster.timer = stunTimer(monster, world);
  monster.stunnedBefore = true;
  if (monster.health > 0) sayOf(world, monster, 'is stunned');
}

export function footingOf(monster: Unit): Footing {
  return hasTrait(monster, 'climbs') ? 'scaling' : 'walking';
}

/** Keepers, and those that were asleep, only stand watch at their posts. */
function planBeat(monster: Unit, world: World): Beat {
  if (monster.keeper || rowOfMonster(monster).starts === 'asleep')
    return { far: monster.post, outward: true };
  const around = world.ground
    .search(footingOf(monster))
    .flood(monster.post, { speed: Infinity, limit: BEAT_LENGTH });
  return { far: around[around.length - 1], outward: true };
}

function markHero(monster: Unit, world: World): Mark | undefined {
  return bestMark(world, monster, monster.cell) ?? undefined;
}

function stunTimer(_monster: Unit, world: World): Timer {
  return { turns: 1 + perk(world, 'stunTurns'), next: 'hunt' };
}

function phase(index: number): State<Unit, World> {
  return {
    style: custom((monster: Unit) => rowOfMonster(monster).phases?.[index - 1] ?? firstStyle(monster)),
    nextPhase: custom((monster: Unit) => rowOfMonster(monster).phases?.[index]),
  };
}

/** A monster that scales cliffs also reaches across them, or it would block the way to a perch and do nothing. */
function firstStyle(monster: Unit): Style {
  const { tactic, attack } = rowOfMonster(monster);
  return {
    tactic,
    attack: attack.shape === 'arc' && hasTrait(monster, 'climbs') ? { ...attack, shape: 'grab' } : attack,
  };
}
