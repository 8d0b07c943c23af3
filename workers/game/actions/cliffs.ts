import { directionToward, neighbour, rotate } from '../../../src/shared/hex';
import { say, sayOf, showImpact } from '../cues';
import { edgeAt, edgeBetween, heightAbove } from '../edges';
import { harm } from '../harm';
import { rouse } from '../mind';
import { makeHeroNoise, Noise } from '../noise';
import { carry } from '../push';
import { ring } from '../shapes';
import type { Unit } from '../unit';
import { monsterAt, perk, unitsOn, type World } from '../world';
import type { Action } from './action';
import { pushFoe } from './pushes';

export const leap: Action = {
  aimsAt: 'neighbour',
  objection(world, from, target): string | null {
    const { cells } = world.ground;
    const edge = edgeBetween(cells, from, target);
    const isSlope = edge === 'level' && heightAbove(cells, from, target) > 0;
    const isLeap = edge === 'drop' || (isSlope && perk(world, 'slopeLeap'));
    return isLeap ? null : 'A leap goes off a cliff, to the cell below.';
  },
  perform(world, target): void {
    const { hero, ground } = world;
    const from = hero.cell;
    const foe = monsterAt(world, target);
    const aside = foe && cellAside(world, from, target);
    carry(world, hero, [from, target], 'leap');
    if (foe) {
      const damage = heightAbove(ground.cells, from, target) + perk(world, 'fallDamage');
      harm(world, foe, damage, { means: 'fall', phrase: 'landed on' });
      if (aside === undefined) tradePlaces(world, foe, from);
      else carry(world, foe, [target, aside], 'pushed');
    }
    if (perk(world, 'shockwave')) spreadShockwave(world);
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
    const { hero, visit } = world;
    if (visit.climbing !== target && !perk(world, 'quickClimb')) {
      visit.climbing = target;
      say(world, 'You are half way up the cliff.');
      return;
    }
    const [from, foe] = [hero.cell, monsterAt(world, target)];
    carry(world, hero, [from, target], 'climb');
    if (foe) tradePlaces(world, foe, from);
  },
};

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

function spreadShockwave(world: World): void {
  const { hero, ground } = world;
  const around = ring(ground.cells, hero.cell);
  showImpact(world, around);
  for (const foe of unitsOn(world, around)) {
    harm(world, foe, perk(world, 'shockwave'), { means: 'fall', phrase: 'shaken by your landing' });
    pushFoe(world, foe, directionToward(ground.cells, hero.cell, foe.cell));
  }
}
