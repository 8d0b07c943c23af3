import { directionToward } from '../../../src/shared/grid/hex';
import type { Unit } from '../state/unit';
import { CONE_RADIUS, heroSees, type World } from '../state/world';
import { reveal, revealAround } from './ground-memory';
import { say } from './narration';
import { a, capitalised, the } from './wording';

// The hero's memory of monsters.

/** Notes which monsters the hero sees, and how. Says whether that told the hero anything new. */
export function observe(world: World): boolean {
  let hasLearned = false;
  for (const monster of world.monsters.all) {
    monster.sighted = heroSees(world, monster.cell) || undefined;
    if (monster.sighted && isMenace(monster)) monster.menacedAt = world.run.turn;
    if (!world.context.isSimulated && updateSighting(world, monster)) hasLearned = true;
  }
  meetStrangers(world);
  return hasLearned;
}

/** Announces the monsters that are in sight for the first time. Call it whenever someone has moved or arrived. */
export function meetStrangers(world: World): void {
  if (!(world.monsters.all[0]?.id < 0)) return;
  const strangers = world.monsters.all.filter(({ id, cell }) => id < 0 && heroSees(world, cell));
  for (const stranger of strangers.sort((first, second) => first.cell - second.cell)) {
    introduce(world, stranger);
    const role = stranger.keeper ? ', keeper of the stairs' : '';
    say(world, `You see ${a(stranger)}${role}${stranger.slumber ? ', asleep' : ''}.`, 'warning', stranger);
  }
}

/** Gives a monster the id by which the page knows it, unless it has one. */
export function introduce(world: World, monster: Unit): void {
  if (monster.id > 0) return;
  world.monsters.remove(monster);
  monster.id = ++world.floor.lastId;
  world.monsters.add(monster);
}

/** Between turns, a monster that is dead, or is seen to be no threat, stops counting as one. */
export function dismissThreats(world: World): void {
  for (const monster of world.monsters.all) {
    if (monster.debris || (monster.sighted && !isMenace(monster))) monster.menacedAt = undefined;
  }
}

function isMenace({ menace, stranded }: Unit): boolean {
  return menace === true && !stranded;
}

/** Whether the hero can be sure where a monster is: monsters move only between turns. */
export function isAccountedFor(world: World, monster: Unit): boolean {
  return monster.sighted === true || monster.mark !== undefined || monster.lastSeen?.turn === world.run.turn;
}

/** Remembers a monster as it is now, with the ground that it can see, so that its zone can be shown exactly. */
export function remember(world: World, monster: Unit): void {
  const { cell, facing, health, mind, lastSeen } = monster;
  const { turn } = world.run;
  if (world.context.isSimulated) return;
  if (lastSeen?.cell !== cell || lastSeen.turn !== turn) revealAround(world, cell, CONE_RADIUS);
  monster.lastSeen = mind && { turn, cell, facing, health, state: mind.state };
}

/** A monster that has moved out of sight along a path is remembered at the cell where it vanished. */
export function noteDeparture(world: World, monster: Unit, path: readonly number[]): void {
  const { id, health, mind } = monster;
  if (world.context.isSimulated || id <= 0 || !mind || heroSees(world, monster.cell)) return;
  const lastInSight = path.findLastIndex((cell) => heroSees(world, cell));
  if (lastInSight < 0) return;
  const [from, cell] = path.slice(lastInSight);
  const facing = directionToward(world.ground.cells, from, cell);
  reveal(world, cell);
  monster.lastSeen = { turn: world.run.turn, cell, facing, health, state: mind.state };
}

function updateSighting(world: World, monster: Unit): boolean {
  const { lastSeen, sighted } = monster;
  if (!sighted && !(lastSeen && heroSees(world, lastSeen.cell))) return false;
  const isFresh = lastSeen?.turn === world.run.turn;
  const wasSleeper = lastSeen?.state === 'asleep' && !isFresh;
  const isStillAsleep = wasSleeper && sighted && monster.slumber;
  if (sighted) remember(world, monster);
  else monster.lastSeen = undefined;
  if (wasSleeper && !isStillAsleep) {
    world.context.missingSleepers++;
    say(world, `${capitalised(the(monster))} is no longer asleep.`, 'warning');
  }
  return !sighted || !(isFresh || isStillAsleep);
}
