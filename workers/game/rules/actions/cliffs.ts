import { edgeAt, edgeBetween, heightAbove, isCrossable } from '../../../../src/shared/grid/edges';
import { directionToward, neighbour, rotate } from '../../../../src/shared/grid/hex';
import { rouse } from '../../ai/mind';
import { statusOf, type Unit } from '../../state/unit';
import { monsterAt, type World } from '../../state/world';
import { harm } from '../damage';
import { emit } from '../hook-dispatch';
import { say, sayOf } from '../narration';
import { makeHeroNoise, Noise } from '../noise';
import { carry } from '../push';
import { addStatus } from '../statuses';
import type { Action } from './action';

export const leap: Action = {
  aimsAt: 'neighbour',
  objection(world, from, target): string | null {
    const { cells } = world.ground;
    const edge = edgeBetween(cells, from, target);
    const { leapsDownSlopes, leastDrop } = world.hero.behaviour.stats;
    const isSlope = edge === 'level' && heightAbove(cells, from, target) > 0;
    const isLeap = edge === 'drop' || (isSlope && leapsDownSlopes) || (leastDrop > 0 && isCrossable(edge));
    return isLeap ? null : 'A leap goes off a cliff, to the cell below.';
  },
  perform(world, target): void {
    const { hero, ground } = world;
    const from = hero.cell;
    const foe = monsterAt(world, target);
    const aside = foe && cellAside(world, from, target);
    carry(world, hero, [from, target], 'leap');
    if (foe) {
      const amount = Math.max(heightAbove(ground.cells, from, target), hero.behaviour.stats.leastDrop);
      harm(world, foe, { kind: 'fall', source: 'fall', amount, phrase: 'landed on' });
      if (aside === undefined) tradePlaces(world, foe, from);
      else carry(world, foe, [target, aside], 'pushed');
    }
    emit(world, 'onLand', { foe });
    makeHeroNoise(world, target, Noise.loud);
  },
};

export const climb: Action = {
  aimsAt: 'neighbour',
  objection(world, from, target): string | null {
    return edgeBetween(world.ground.cells, from, target) === 'rise'
      ? null
      : 'A climb goes up a cliff beside you.';
  },
  perform(world, target): void {
    const { hero } = world;
    if (!finishesClimb(hero, target)) {
      addStatus(world, hero, { name: 'climbing', cell: target });
      say(world, 'You are half way up the cliff.');
      return;
    }
    const [from, foe] = [hero.cell, monsterAt(world, target)];
    carry(world, hero, [from, target], 'climb');
    if (foe) tradePlaces(world, foe, from);
  },
};

/** Whether a climb to this cell would get there in this turn. */
export function finishesClimb(hero: Unit, target: number): boolean {
  return hero.behaviour.stats.climbsAtOnce || statusOf(hero, 'climbing')?.cell === target;
}

/** The leap that travel makes to a free cell. Travel never attacks. */
export function jumpDown(world: World, target: number): void {
  carry(world, world.hero, [world.hero.cell, target], 'leap');
  makeHeroNoise(world, target, Noise.loud);
}

/** Even a foe that cannot be pushed gives way, so that none can plug the only way across a cliff. */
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
