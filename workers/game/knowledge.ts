import { type Cells, Fog, fogAt, isWalkable, LAYERS, terrainAt, withLayer } from '../../src/shared/cells';
import { NO_CELL } from '../../src/shared/grid';
import { DIRECTIONS, neighbour } from '../../src/shared/hex';
import { TERRAIN_KINDS } from '../../src/shared/terrain';
import { fieldOfView } from '../map/sight';
import { witnesses } from './cues';
import { sameGround } from './ground';
import type { Unit } from './unit';
import { createWorld, heroSees, NEVER, SIGHT_RADIUS, type World } from './world';

/** Brings the hero's memory of the ground up to date. Says whether it learned anything. */
export function look({ ground, memory, hero }: World): boolean {
  if (!memory) return false;
  const known = memory.ground;
  const inSight = withFacingWalls(ground.cells, fieldOfView(ground.cells, hero.cell, SIGHT_RADIUS));
  for (const cell of memory.inSight) {
    if (!inSight.has(cell)) known.set(cell, withLayer(known.cells.words[cell], LAYERS.fog, Fog.remembered));
  }
  let hasLearned = false;
  for (const cell of inSight) {
    const word = ground.cells.words[cell];
    hasLearned ||= !isKnown(known.cells, cell) || !sameGround(word, known.cells.words[cell]);
    known.set(cell, word);
  }
  memory.inSight = [...inSight];
  return hasLearned;
}

/** Lines between centres skip walls that are seen at a slant, so the walls round any open cell in view count too. */
function withFacingWalls(cells: Cells, seen: readonly number[]): Set<number> {
  const inSight = new Set(seen);
  for (const cell of seen) {
    if (TERRAIN_KINDS[terrainAt(cells, cell)].opaque) continue;
    for (const direction of DIRECTIONS) {
      const other = neighbour(cells, cell, direction);
      if (other !== NO_CELL && !isWalkable(cells, other) && TERRAIN_KINDS[terrainAt(cells, other)].opaque)
        inSight.add(other);
    }
  }
  return inSight;
}

/** Notes which monsters the hero sees, and in what mood. Says whether any has come into view. */
export function observe(world: World): boolean {
  const strangers: Unit[] = [];
  let anyAppeared = false;
  for (const monster of world.monsters.all) {
    const sighted = heroSees(world, monster.cell) || undefined;
    anyAppeared ||= sighted === true && !monster.sighted;
    monster.sighted = sighted;
    if (!sighted) continue;
    monster.menacedAt = monster.menace && world.career.turn;
    if (monster.id < 0) strangers.push(monster);
  }
  for (const stranger of strangers.sort((first, second) => first.cell - second.cell))
    witnesses(world, stranger);
  return anyAppeared;
}

/** Seeing a body or the ground go down tells the hero what is there, even behind the lip of a cliff. */
export function infer({ ground, memory }: World, cell: number): void {
  if (!memory) return;
  const fog = Math.min(fogAt(memory.ground.cells, cell), Fog.remembered);
  memory.ground.set(cell, withLayer(ground.cells.words[cell], LAYERS.fog, fog));
}

export function isKnown(cells: Cells, cell: number): boolean {
  return fogAt(cells, cell) !== Fog.unknown;
}

/**
 * An ordinary world with the unseen removed. Views, previews, routes and refusals all come from it, so
 * none can give anything away. It shares the hero with the real world: use `imagine` to try things in it.
 */
export function known(world: World): World {
  if (!world.memory) return world;
  const { ground } = world.memory;
  const monsters: Unit[] = [];
  let unseenMenaceAt = NEVER;
  for (const monster of world.monsters.all) {
    // One that has marked stays as it was seen until its mark lands.
    if (monster.sighted || monster.mark) monsters.push(asSeen(ground.cells, monster));
    else unseenMenaceAt = Math.max(unseenMenaceAt, monster.menacedAt ?? NEVER);
  }
  const { hero } = world;
  const career = { ...world.career, seed: '' };
  const visit = { ...world.visit, lastStrangerId: 0 };
  return createWorld(
    { career, visit, ground, memory: null, hero, waiting: new Map(), unseenMenaceAt },
    monsters,
  );
}

/** A monster's next goal is on show if the hero knows the place. Its later plans never are. */
function asSeen(cells: Cells, monster: Unit): Unit {
  const { cell, post, beat, quarry, flight, mark, mind } = monster;
  const ifKnown = (goal: number): number => (isKnown(cells, goal) ? goal : cell);
  const seen = { ...monster };
  seen.post = beat ? ifKnown(beat.outward ? beat.far : post) : cell;
  seen.mind = mind && { state: mind.state, kept: {} };
  seen.beat = beat && { far: seen.post, outward: true };
  seen.quarry = quarry === undefined ? undefined : ifKnown(quarry);
  seen.flight = flight && { ...flight, to: ifKnown(flight.to) };
  seen.mark = mark && { ...mark, cells: mark.cells.filter((marked) => isKnown(cells, marked)) };
  return seen;
}
