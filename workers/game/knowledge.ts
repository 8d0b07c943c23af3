import type { Cells } from '../../src/shared/cells';
import type { MonsterName } from '../../src/shared/content/monsters';
import { isKnown } from './memory';
import { createMonster, enterPhase, wear } from './mind';
import { isAccountedFor } from './sightings';
import type { Sighting, Unit } from './unit';
import { createWorld, NEVER, type World } from './world';

/**
 * An ordinary world with the unseen removed. Views, previews, routes and refusals all come from it, so
 * none can give anything away. It shares the hero with the real world: use `imagine` to try things in it.
 */
export function known(world: World): World {
  if (!world.memory) return world;
  const { ground } = world.memory;
  const monsters: Unit[] = [];
  const ghosts: Unit[] = [];
  let unseenMenaceAt = NEVER;
  for (const monster of world.monsters.all) {
    const { lastSeen, sighted } = monster;
    const ghost =
      lastSeen && !sighted && lastSeen.state !== 'dying' ? ghostOf(world, monster, lastSeen) : undefined;
    if (ghost) ghosts.push(ghost);
    if (isAccountedFor(world, monster)) monsters.push(asSeen(ground.cells, monster));
    else unseenMenaceAt = Math.max(unseenMenaceAt, monster.menacedAt ?? NEVER);
    if (ghost?.slumber && !isAccountedFor(world, monster)) monsters.push(ghost);
  }
  const { hero } = world;
  const career = { ...world.career, seed: '' };
  const visit = { ...world.visit, lastStrangerId: 0 };
  return createWorld(
    { career, visit, ground, memory: null, hero, waiting: new Map(), unseenMenaceAt, ghosts },
    monsters,
  );
}

function ghostOf(world: World, { id, kind, keeper }: Unit, { cell, facing, health, state }: Sighting): Unit {
  const ghost = { ...createMonster(kind as MonsterName, cell, facing), id, keeper, health };
  enterPhase(world, ghost, 'fresh');
  wear(ghost, state);
  return ghost;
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
