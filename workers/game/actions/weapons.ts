import { directionToward, distance, neighbour } from '../../../src/shared/hex';
import { cue } from '../cues';
import { edgeBetween, heightAbove } from '../edges';
import { harm } from '../harm';
import { rouse, stun } from '../mind';
import { makeHeroNoise, Noise } from '../noise';
import { arc, frontOf } from '../shapes';
import { hasTrait, type Unit } from '../unit';
import { perk, SIGHT_RADIUS, unitsOn, type World } from '../world';
import { type Action, foeAt, OUT_OF_REACH, objectionToLine, showMissile } from './action';
import { pushFoe } from './pushes';

const WEAPON_DAMAGE = 1;
/** What a strike deals on top to a foe that has not noticed the hero. */
export const AMBUSH_DAMAGE = 1;
const THROW_RANGE = 3;

export const strike: Action = {
  aimsAt: 'foe',
  objection(world, from, target): string | null {
    const edge = edgeBetween(world.ground.cells, from, target);
    return edge === 'level' || (edge === 'drop' && perk(world, 'cliffStrike')) ? null : OUT_OF_REACH;
  },
  perform(world, target): void {
    const { hero, ground } = world;
    const swept = perk(world, 'sweepingStrike') ? arc(ground.cells, hero.cell, hero.facing) : [];
    cue(world, { type: 'lunge', id: hero.id, toward: target });
    for (const foe of unitsOn(world, [...new Set([target, ...swept])]))
      wound(world, foe, strikeDamage(world, foe), strikePhrase(world, foe));
    makeHeroNoise(world, target, Noise.fight);
  },
};

export const throwSpear: Action = {
  aimsAt: 'foe',
  objection(world, from, target): string | null {
    return objectionToLine(world, from, target, throwRange(world, from, target));
  },
  perform(world, target): void {
    world.visit.spearThrown = true;
    showMissile(world, target);
    for (const foe of perk(world, 'piercingSpear') ? foesInLine(world).reverse() : [foeAt(world, target)]) {
      wound(world, foe, WEAPON_DAMAGE, 'speared', perk(world, 'piercingSpear') > 0);
      if (perk(world, 'pushingSpear')) pushFoe(world, foe, world.hero.facing);
      if (perk(world, 'pinningSpear') && foe.health > 0) stun(world, foe);
    }
    makeHeroNoise(world, target, Noise.fight);
  },
};

function strikeDamage(world: World, foe: Unit): number {
  let damage = WEAPON_DAMAGE;
  if (heightAbove(world.ground.cells, world.hero.cell, foe.cell) > 0) damage++;
  if (foe.unaware) damage += AMBUSH_DAMAGE;
  if (foe.dazed) damage += perk(world, 'stunnedDamage');
  if (!facesHero(world, foe)) damage += perk(world, 'flankDamage');
  return damage;
}

function strikePhrase(world: World, foe: Unit): string {
  const isAbove = heightAbove(world.ground.cells, world.hero.cell, foe.cell) > 0;
  return `struck${foe.unaware ? ' unawares' : ''}${isAbove ? ' from above' : ''}`;
}

function wound(world: World, foe: Unit, damage: number, verb: string, pierces = false): void {
  const isAbove = heightAbove(world.ground.cells, world.hero.cell, foe.cell) > 0;
  const isOnGuard = !foe.unaware && !foe.dazed && facesHero(world, foe);
  const isBlocked = hasTrait(foe, 'shielded') && isOnGuard && !isAbove && !pierces;
  harm(world, foe, isBlocked ? 0 : damage, {
    means: 'weapon',
    phrase: isBlocked ? `${verb} on its shield` : verb,
  });
  rouse(world, foe);
}

function facesHero(world: World, foe: Unit): boolean {
  return frontOf(foe.facing).includes(directionToward(world.ground.cells, foe.cell, world.hero.cell));
}

function throwRange(world: World, from: number, target: number): number {
  return THROW_RANGE + Math.max(0, heightAbove(world.ground.cells, from, target));
}

/** Every foe in sight and in range along the hero's facing, nearest first. */
function foesInLine(world: World): Unit[] {
  const { hero, ground } = world;
  const line = Array.from({ length: SIGHT_RADIUS }, (_, index) =>
    neighbour(ground.cells, hero.cell, hero.facing, index + 1),
  );
  return unitsOn(world, line).filter(
    ({ cell, sighted }) =>
      sighted && distance(ground.cells, hero.cell, cell) <= throwRange(world, hero.cell, cell),
  );
}
