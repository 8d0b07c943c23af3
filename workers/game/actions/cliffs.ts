import { directionToward, neighbour, rotate } from '../../../src/shared/hex';
import { say, showImpact } from '../cues';
import { edgeAt, edgeBetween, heightAbove } from '../edges';
import { harm } from '../harm';
import { makeHeroNoise, Noise } from '../noise';
import { carry } from '../push';
import { ring } from '../shapes';
import { monsterAt, perk, unitsOn, type World } from '../world';
import type { Action } from './action';
import { pushFoe } from './pushes';

export const leap: Action = {
  aimsAt: 'neighbour',
  objection(world, from, target): string | null {
    const { cells } = world.ground;
    const edge = edgeBetween(cells, from, target);
    const isSlope = edge === 'level' && heightAbove(cells, from, target) > 0;
    if (edge !== 'drop' && !(isSlope && perk(world, 'slopeLeap')))
      return 'A leap goes off a cliff, to the cell below.';
    const isCrowded = monsterAt(world, target) && cellAside(world, from, target) === undefined;
    return isCrowded ? 'There is no room to knock it aside.' : null;
  },
  perform(world, target): void {
    const { hero, ground } = world;
    const foe = monsterAt(world, target);
    const drop = heightAbove(ground.cells, hero.cell, target);
    const aside = cellAside(world, hero.cell, target);
    carry(world, hero, [hero.cell, target], 'leap');
    if (foe && aside !== undefined) {
      harm(world, foe, drop + perk(world, 'fallDamage'), { means: 'fall', phrase: 'landed on' });
      carry(world, foe, [target, aside], 'pushed');
    }
    if (perk(world, 'shockwave')) spreadShockwave(world);
    makeHeroNoise(world, target, Noise.loud);
  },
};

export const climb: Action = {
  aimsAt: 'neighbour',
  objection(world, from, target): string | null {
    if (edgeBetween(world.ground.cells, from, target) !== 'rise')
      return 'A climb goes up a cliff beside you.';
    return monsterAt(world, target) ? 'Someone stands at the top.' : null;
  },
  perform(world, target): void {
    const { hero, visit } = world;
    if (visit.climbing === target || perk(world, 'quickClimb')) {
      carry(world, hero, [hero.cell, target], 'climb');
    } else {
      visit.climbing = target;
      say(world, 'You are half way up the cliff.');
    }
  },
};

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
