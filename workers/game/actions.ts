import type { ActionName } from '../../src/shared/content/actions';
import {
  type Direction,
  directionToward,
  distance,
  inLine,
  neighbour,
  opposite,
  rotate,
} from '../../src/shared/hex';
import { canSee } from '../map/sight';
import { cue, nextBeat, say, showImpact } from './cues';
import { edgeAt, edgeBetween, heightAbove } from './edges';
import { harm } from './harm';
import { rouse, stun } from './mind';
import { makeHeroNoise, Noise } from './noise';
import { carry, isSteadfast, push } from './push';
import { arc, frontOf, ring } from './shapes';
import { hasTrait, type Unit } from './unit';
import { monsterAt, perk, SIGHT_RADIUS, unitsOn, type World } from './world';

const WEAPON_DAMAGE = 1;
const THROW_RANGE = 3;
const HOOK_RANGE = 3;

/** Both methods are given a target that holds a foe, if `aimsAt` asks for one. */
export interface Action {
  readonly aimsAt: 'foe' | 'neighbour';
  /** Why it could not be done from `from`, which need not be where the hero stands; or null. */
  objection(world: World, from: number, target: number): string | null;
  perform(world: World, target: number): void;
}

const OUT_OF_REACH =
  'That is out of reach: an arm goes across a flat or a slope, never a cliff or a parapet.';
const IMMOVABLE = 'It cannot be moved.';

const strike: Action = {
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

const shove: Action = {
  aimsAt: 'foe',
  objection(world, from, target): string | null {
    if (edgeBetween(world.ground.cells, from, target) !== 'level') return OUT_OF_REACH;
    return isSteadfast(world, foeAt(world, target)) ? IMMOVABLE : null;
  },
  perform(world, target): void {
    cue(world, { type: 'lunge', id: world.hero.id, toward: target });
    pushFoe(world, foeAt(world, target), world.hero.facing);
    makeHeroNoise(world, target, Noise.fight);
  },
};

const kick: Action = {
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

const heave: Action = {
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

const hook: Action = {
  aimsAt: 'foe',
  objection(world, from, target): string | null {
    const { cells } = world.ground;
    if (distance(cells, from, target) < 2) return 'It is too near to hook.';
    const objection = objectionToLine(world, from, target, HOOK_RANGE);
    if (objection || isSteadfast(world, foeAt(world, target))) return objection ?? IMMOVABLE;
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

const throwSpear: Action = {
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

const leap: Action = {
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

const climb: Action = {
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

export const ACTION_RULES: Readonly<Record<ActionName, Action>> = {
  strike,
  shove,
  kick,
  heave,
  hook,
  throw: throwSpear,
  leap,
  climb,
};

/** Why an action that the hero has is not to be had just now, wherever it is aimed; or null. */
export function unavailability(world: World, name: ActionName): string | null {
  return name === 'throw' && world.visit.spearThrown
    ? 'Your spear comes back once nothing threatens you.'
    : null;
}

export function objectionTo(world: World, name: ActionName, from: number, target: number): string | null {
  const action = ACTION_RULES[name];
  if (action.aimsAt === 'foe' && !monsterAt(world, target)) return 'There is no foe there.';
  return action.objection(world, from, target);
}

function foeAt(world: World, cell: number): Unit {
  return monsterAt(world, cell) as Unit;
}

function strikeDamage(world: World, foe: Unit): number {
  let damage = WEAPON_DAMAGE;
  if (heightAbove(world.ground.cells, world.hero.cell, foe.cell) > 0) damage++;
  if (foe.unaware) damage++;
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

function pushDistance(world: World): number {
  return 1 + perk(world, 'pushDistance');
}

function pushFoe(world: World, foe: Unit, direction: Direction): void {
  push(world, foe, { direction, cells: pushDistance(world) });
}

/** Whether a body could leave a cell that way, if only to fall. */
function hasWay(world: World, from: number, direction: Direction): boolean {
  const edge = edgeAt(world.ground.cells, from, direction);
  return (
    edge !== 'barrier' && edge !== 'rise' && !monsterAt(world, neighbour(world.ground.cells, from, direction))
  );
}

function throwRange(world: World, from: number, target: number): number {
  return THROW_RANGE + Math.max(0, heightAbove(world.ground.cells, from, target));
}

function objectionToLine(world: World, from: number, target: number, range: number): string | null {
  const { cells } = world.ground;
  const gap = distance(cells, from, target);
  if (gap > range) return 'That is out of range.';
  if (!inLine(cells, from, target)) return 'That is not in a straight line.';
  if (!canSee(cells, from, target, SIGHT_RADIUS)) return 'Something blocks the line.';
  const direction = directionToward(cells, from, target);
  for (let steps = 1; steps < gap; steps++) {
    // The line passes over a foe that is hidden in a hollow.
    const cell = neighbour(cells, from, direction, steps);
    if (monsterAt(world, cell) && canSee(cells, from, cell, SIGHT_RADIUS))
      return 'Another foe is in the way.';
  }
  return null;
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

export function showMissile(world: World, to: number, lobbed = false): void {
  cue(world, { type: 'missile', from: world.hero.cell, to, lobbed });
  nextBeat(world);
}
