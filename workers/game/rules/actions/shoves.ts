import { terrainAt } from '../../../../src/shared/grid/cells';
import { edgeAt, reachBetween } from '../../../../src/shared/grid/edges';
import {
  type Direction,
  directionToward,
  distance,
  neighbour,
  opposite,
} from '../../../../src/shared/grid/hex';
import type { Events, Push } from '../../state/hooks';
import type { Unit } from '../../state/unit';
import { monsterAt, type World } from '../../state/world';
import { pushLoose } from '../ground/terrain';
import { emit } from '../hook-dispatch';
import { carry, push, resistsPush } from '../movement/push';
import { cue } from '../narration/cues';
import { makeNoise, Noise } from '../perception/noise';
import { type Action, OUT_OF_REACH, objectionToLine, showMissile } from './action';

const HOOK_RANGE = 3;

export const shove: Action = {
  aimsAt: 'foe',
  affects: 'onPush',
  objection(world, from, target): string | null {
    if (reachBetween(world.ground.cells, from, target) !== 'level') return OUT_OF_REACH;
    return objectionToWeight(world, target);
  },
  perform(world, target): void {
    cue(world, { type: 'lunge', id: world.hero.id, toward: target });
    pushTarget(world, 'shove', target, {
      direction: world.hero.facing,
      cells: world.hero.behaviour.stats.pushDistance,
    });
    makeNoise(world, target, Noise.fight);
  },
};

export const kick: Action = {
  ...shove,
  perform(world, target): void {
    const { hero, ground } = world;
    shove.perform(world, target);
    const back = opposite(hero.facing);
    const behind = neighbour(ground.cells, hero.cell, back);
    const hasRoom = edgeAt(ground.cells, hero.cell, back) === 'level' && !world.occupants.has(behind);
    const hasGivenWay = !world.occupants.has(target) && !terrainAt(ground.cells, target).loose;
    if (hasRoom && hasGivenWay) carry(world, hero, [hero.cell, behind], 'pushed');
  },
};

export const heave: Action = {
  aimsAt: 'foe',
  affects: 'onPush',
  objection(world, from, target): string | null {
    const back = directionToward(world.ground.cells, target, from);
    return (
      shove.objection(world, from, target) ??
      (hasWay(world, from, back) ? null : 'There is no room behind you.')
    );
  },
  perform(world, target): void {
    const { hero } = world;
    pushTarget(world, 'heave', target, {
      direction: opposite(hero.facing),
      cells: world.hero.behaviour.stats.pushDistance,
      over: hero.cell,
    });
    makeNoise(world, hero.cell, Noise.fight);
  },
};

export const hook: Action = {
  aimsAt: 'foe',
  affects: 'onPush',
  objection(world, from, target): string | null {
    const { cells } = world.ground;
    if (distance(cells, from, target) < 2) return 'It is too near to hook.';
    const objection = objectionToLine(world, from, target, HOOK_RANGE) ?? objectionToWeight(world, target);
    if (objection) return objection;
    return hasWay(world, target, directionToward(cells, target, from))
      ? null
      : 'A cliff or a parapet holds it back.';
  },
  perform(world, target): void {
    const { hero, ground } = world;
    const cells = Math.min(
      world.hero.behaviour.stats.pushDistance,
      distance(ground.cells, hero.cell, target) - 1,
    );
    showMissile(world, target);
    pushTarget(world, 'hook', target, { direction: opposite(hero.facing), cells });
    makeNoise(world, target, Noise.fight);
  },
};

function objectionToWeight(world: World, target: number): string | null {
  const foe = monsterAt(world, target);
  return foe && resistsPush(world, foe) ? 'It cannot be moved.' : null;
}

function pushTarget(world: World, action: Events['onShove']['action'], target: number, force: Push): void {
  const foe = monsterAt(world, target);
  if (foe) push(world, foe, force);
  else pushLoose(world, target, force);
  emit(world, 'onShove', { action, foe });
}

/** Shoves a foe straight away from the hero. */
export function pushAway(world: World, foe: Unit): void {
  const direction = directionToward(world.ground.cells, world.hero.cell, foe.cell);
  push(world, foe, { direction, cells: world.hero.behaviour.stats.pushDistance });
}

/** Whether a body could leave a cell that way, if only to fall. */
function hasWay(world: World, from: number, direction: Direction): boolean {
  const edge = edgeAt(world.ground.cells, from, direction);
  if (edge === 'level') return !monsterAt(world, neighbour(world.ground.cells, from, direction));
  return edge !== 'barrier' && edge !== 'rise';
}
