import type { MonsterName } from '../../../src/shared/content/monsters';
import { createMonster, pose } from '../ai/mind';
import { createContext } from '../state/context';
import { FLOOR_STATE, RUN_STATE } from '../state/run-state';
import { UNIT, type Unit } from '../state/unit';
import { createWorld, NEVER, type World } from '../state/world';
import { isKnown } from './ground-memory';
import { attachHooks } from './hook-dispatch';
import { isAccountedFor } from './sightings';

/**
 * An ordinary world with the unseen removed. Views, previews, routes and refusals all come from it, so
 * none can give anything away. Use `simulate` to try things in it.
 */
export function known(world: World): World {
  if (world.context.isSimulated) return world;
  const { content, memory } = world;
  const isKnownCell = (cell: number): boolean => isKnown(memory.ground.cells, cell);
  const monsters: Unit[] = [];
  const ghosts: Unit[] = [];
  let unseenMenaceAt = NEVER;
  for (const monster of world.monsters.all) {
    const ghost = ghostOf(world, monster);
    if (ghost) ghosts.push(ghost);
    if (isAccountedFor(world, monster)) {
      monsters.push(UNIT.redact(monster, isKnownCell));
      continue;
    }
    unseenMenaceAt = Math.max(unseenMenaceAt, monster.menacedAt ?? NEVER);
    // A sleeper is taken to be where it was seen.
    if (ghost?.slumber) monsters.push(ghost);
  }
  const run = RUN_STATE.redact(world.run, isKnownCell);
  const floor = FLOOR_STATE.redact(world.floor, isKnownCell);
  const hero = UNIT.redact(world.hero, isKnownCell);
  const context = createContext(true);
  return createWorld(
    {
      content,
      run,
      floor,
      ground: memory.ground,
      memory,
      hero,
      dormant: new Map(),
      ghosts,
      unseenMenaceAt,
      context,
    },
    monsters,
  );
}

/** A monster that is out of sight, as it was last seen. */
function ghostOf(world: World, { id, kind, keeper, extraHealth, sighted, lastSeen }: Unit): Unit | undefined {
  if (sighted || !lastSeen || lastSeen.state === 'dying') return undefined;
  const { cell, facing, health, state } = lastSeen;
  const ghost = { ...createMonster(kind as MonsterName, cell, facing), id, keeper, health, extraHealth };
  attachHooks(world, ghost);
  pose(ghost, state);
  return ghost;
}
