import {
  type Direction,
  directionToward,
  distance,
  neighbour,
  opposite,
} from '../../../../src/shared/grid/hex';
import type { Unit } from '../../state/unit';
import { monsterAt, type World } from '../../state/world';
import { edgeAt, edgeBetween } from '../edges';
import { cue } from '../narration';
import { makeHeroNoise, Noise } from '../noise';
import { carry, push } from '../push';
import { type Action, foeAt, OUT_OF_REACH, objectionToLine, showMissile } from './action';

const HOOK_RANGE = 3;
const IMMOVABLE = 'It cannot be moved.';

export const shove: Action = {
  aimsAt: 'foe',
  objection(world, from, target): string | null {
    if (edgeBetween(world.ground.cells, from, target) !== 'level') return OUT_OF_REACH;
    return foeAt(world, target).behaviour.stats.isSteadfast ? IMMOVABLE : null;
  },
  perform(world, target): void {
    cue(world, { type: 'lunge', id: world.hero.id, toward: target });
    pushFoe(world, foeAt(world, target), world.hero.facing);
    makeHeroNoise(world, target, Noise.fight);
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
    if (hasRoom && !world.occupants.has(target)) carry(world, hero, [hero.cell, behind], 'pushed');
  },
};

export const heave: Action = {
  aimsAt: 'foe',
  objection(world, from, target): string | null {
    const back = directionToward(world.ground.cells, target, from);
    return (
      shove.objection(world, from, target) ??
      (hasWay(world, from, back) ? null : 'There is no room behind you.')
    );
  },
  perform(world, target): void {
    const { hero } = world;
    push(world, foeAt(world, target), {
      direction: opposite(hero.facing),
      cells: pushDistance(world),
      over: hero.cell,
    });
    makeHeroNoise(world, hero.cell, Noise.fight);
  },
};

export const hook: Action = {
  aimsAt: 'foe',
  objection(world, from, target): string | null {
    const { cells } = world.ground;
    if (distance(cells, from, target) < 2) return 'It is too near to hook.';
    const objection = objectionToLine(world, from, target, HOOK_RANGE);
    if (objection || foeAt(world, target).behaviour.stats.isSteadfast) return objection ?? IMMOVABLE;
    return hasWay(world, target, directionToward(cells, target, from))
      ? null
      : 'A cliff or a parapet holds it back.';
  },
  perform(world, target): void {
    const { hero, ground } = world;
    const cells = Math.min(pushDistance(world), distance(ground.cells, hero.cell, target) - 1);
    showMissile(world, target);
    push(world, foeAt(world, target), { direction: opposite(hero.facing), cells });
    makeHeroNoise(world, target, Noise.fight);
  },
};

function pushDistance(world: World): number {
  return world.hero.behaviour.stats.pushDistance;
}

export function pushFoe(world: World, foe: Unit, direction: Direction): void {
  push(world, foe, { direction, cells: pushDistance(world) });
}

/** Whether a body could leave a cell that way, if only to fall. */
function hasWay(world: World, from: number, direction: Direction): boolean {
  const edge = edgeAt(world.ground.cells, from, direction);
  return (
    edge !== 'barrier' && edge !== 'rise' && !monsterAt(world, neighbour(world.ground.cells, from, direction))
  );
}
