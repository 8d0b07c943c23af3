import { FALL_DAMAGE } from '../../../../src/shared/content/damage';
import { edgeBetween, heightAbove, isCrossable } from '../../../../src/shared/grid/edges';
import { monsterAt, type World } from '../../state/world';
import { emit } from '../hook-dispatch';
import { carry, landOn, tradePlaces } from '../movement/push';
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
    carry(world, hero, [from, target], 'leap');
    if (foe) {
      const levels = Math.max(heightAbove(ground.cells, from, target), hero.behaviour.stats.leastDrop);
      landOn(world, foe, from, {
        kind: 'landing',
        attacker: hero,
        amount: FALL_DAMAGE * levels,
        phrase: 'crushed by your leap',
      });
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
    sayOf(world, foe, 'trades places with you');
    emit(world, 'onClimb', { foe, levels: heightAbove(world.ground.cells, target, from) });
  },
};

/** The leap that travel makes to a free cell. Travel never attacks. */
export function jumpDown(world: World, target: number): void {
  carry(world, world.hero, [world.hero.cell, target], 'leap');
  makeNoise(world, target, Noise.loud);
}
