import { FALL_DAMAGE } from '../../../../src/shared/content/damage';
import { edgeAt, edgeBetween, heightAbove, isCrossable } from '../../../../src/shared/grid/edges';
import { directionToward, neighbour, rotate } from '../../../../src/shared/grid/hex';
import { rouse } from '../../ai/mind';
import type { Unit } from '../../state/unit';
import { monsterAt, type World } from '../../state/world';
import { harm } from '../combat/damage';
import { emit } from '../hook-dispatch';
import { carry } from '../movement/push';
import { sayOf } from '../narration/cues';
import { makeNoise, Noise } from '../perception/noise';
import type { Action } from './action';

export const leap: Action = {
  aimsAt: 'neighbour',
  objection(world, from, target): string | null {
    const { cells } = world.ground;
    const edge = edgeBetween(cells, from, target);
    const { leapsDownSlopes, leastDrop } = world.hero.behaviour.stats;
    const isSlope = edge === 'level' && heightAbove(cells, from, target) > 0;
    const isLeap = edge === 'drop' || (isSlope && leapsDownSlopes) || (leastDrop > 0 && isCrossable(edge));
    return isLeap ? null : 'You can only leap from the top of a cliff to the cell below.';
  },
  perform(world, target): void {
    const { hero, ground } = world;
    const from = hero.cell;
    const foe = monsterAt(world, target);
    const aside = foe && cellAside(world, from, target);
    carry(world, hero, [from, target], 'leap');
    if (foe) {
      const levels = Math.max(heightAbove(ground.cells, from, target), hero.behaviour.stats.leastDrop);
      harm(world, foe, {
        kind: 'landing',
        attacker: hero,
        amount: FALL_DAMAGE * levels,
        phrase: 'crushed by your leap',
      });
      if (aside === undefined) tradePlaces(world, foe, from);
      else carry(world, foe, [target, aside], 'pushed');
    }
    emit(world, 'onLand', { foe });
    makeNoise(world, target, Noise.loud);
  },
};

export const climb: Action = {
  aimsAt: 'neighbour',
  objection(world, from, target): string | null {
    return edgeBetween(world.ground.cells, from, target) === 'rise'
      ? null
      : 'You can only climb up a cliff that is beside you.';
  },
  perform(world, target): void {
    const { hero } = world;
    const [from, foe] = [hero.cell, monsterAt(world, target)];
    carry(world, hero, [from, target], 'climb');
    if (!foe) return;
    tradePlaces(world, foe, from);
    emit(world, 'onClimb', { foe, levels: heightAbove(world.ground.cells, target, from) });
  },
};

/** The leap that travel makes to a free cell. Travel never attacks. */
export function jumpDown(world: World, target: number): void {
  carry(world, world.hero, [world.hero.cell, target], 'leap');
  makeNoise(world, target, Noise.loud);
}

/** Even an enemy that cannot be pushed trades places, so that it cannot block the only route across a cliff. */
function tradePlaces(world: World, foe: Unit, to: number): void {
  rouse(world, foe);
  carry(world, foe, [foe.cell, to], 'climb');
  if (foe.health > 0) sayOf(world, foe, 'trades places with you');
}

/** Where a foe that is landed on goes: straight on if it can, and otherwise as nearly so as it can. */
function cellAside(world: World, from: number, target: number): number | undefined {
  const { cells } = world.ground;
  const ahead = directionToward(cells, from, target);
  return [0, 1, -1, 2, -2]
    .map((sixths) => rotate(ahead, sixths))
    .filter((direction) => edgeAt(cells, target, direction) === 'level')
    .map((direction) => neighbour(cells, target, direction))
    .find((cell) => !monsterAt(world, cell));
}
