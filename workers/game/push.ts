import { terrainAt } from '../../src/shared/cells';
import type { Gait } from '../../src/shared/cues';
import { NO_CELL, rowOf } from '../../src/shared/grid';
import { cellAtCube, cubeQ, type Direction, neighbour } from '../../src/shared/hex';
import { TERRAIN_KINDS } from '../../src/shared/terrain';
import { nextBeat, sayOf, showMove } from './cues';
import { CLIFF, edgeAt, heightAbove } from './edges';
import { harm } from './harm';
import { reveal } from './memory';
import { rouse, stun } from './mind';
import { makeHeroNoise, makeNoise, Noise } from './noise';
import { markFor } from './shapes';
import { meetStrangers, noteDeparture, remember } from './sightings';
import { hasTrait, isHero, styleOf, type Unit } from './unit';
import { a, counted } from './wording';
import { heroSees, perk, place, type World } from './world';

const COLLISION_DAMAGE = 1;
/** What the hero or a guardian takes at the brink of a pit, in place of going in. */
export const BRINK_DAMAGE = 3;

export interface Push {
  readonly direction: Direction;
  readonly cells: number;
  /** The monster that pushes; the hero if there is none. */
  readonly culprit?: Unit;
  /** Where the flight starts, for a body that is swung over someone's head. */
  readonly over?: number;
  /** A charge stops short of a body without being hurt. */
  readonly gait?: Gait;
}

export function isSteadfast(world: World, unit: Unit): boolean {
  return isHero(unit) ? perk(world, 'steadfast') > 0 : hasTrait(unit, 'steadfast');
}

/** Slides a unit along until its momentum runs out, something stops it, or it goes over an edge. */
export function push(world: World, unit: Unit, force: Push): void {
  const { direction, culprit, gait = 'pushed' } = force;
  if (unit.health <= 0 || force.cells <= 0 || (gait === 'pushed' && isSteadfast(world, unit))) return;
  const { cells } = world.ground;
  if (!isHero(unit)) rouse(world, unit);

  const path = force.over === undefined ? [unit.cell] : [unit.cell, force.over];
  let from = force.over ?? unit.cell;
  let to = neighbour(cells, from, direction);
  let left = force.cells;
  for (; left > 0 && edgeAt(cells, from, direction) === 'level' && !world.occupants.has(to); left--) {
    path.push(to);
    [from, to] = [to, neighbour(cells, to, direction)];
  }

  const edge = left > 0 ? edgeAt(cells, from, direction) : null;
  const body = edge === 'level' || edge === 'drop' ? world.occupants.get(to) : undefined;
  if (edge === 'pit') {
    reachPit(world, unit, path, to, force);
  } else if (edge === 'drop' && !body) {
    carry(world, unit, [...path, to], gait);
    fall(world, unit, heightAbove(cells, from, to), culprit);
  } else {
    carry(world, unit, path, gait);
    if (edge && !(body && gait === 'charge')) collide(world, unit, body, force);
    else if (!culprit) sayOf(world, unit, `is moved ${counted(path.length - 1, 'cell')}`);
  }
}

/** Moves a unit to the end of a path, and its mark with it. */
export function carry(world: World, unit: Unit, path: readonly number[], gait: Gait): void {
  const { cells } = world.ground;
  const [from, to] = [unit.cell, path[path.length - 1]];
  if (to === from) return;
  place(world, unit, to);
  // The hero can tell where a pushed body lands, but loses track of one that runs out of sight.
  if (gait !== 'pushed' && !heroSees(world, to)) unit.sighted = undefined;
  if (unit.sighted && gait === 'pushed') for (const cell of path) reveal(world, cell);
  if (unit.sighted) remember(world, unit);
  else noteDeparture(world, unit, path);
  meetStrangers(world);
  showMove(world, unit, path, gait);
  nextBeat(world);
  if (isHero(unit)) world.visit.climbing = null;
  if (!unit.mark) return;

  const { direction, centre } = unit.mark;
  const q = cubeQ(cells, centre) + cubeQ(cells, to) - cubeQ(cells, from);
  const r = rowOf(cells, centre) + rowOf(cells, to) - rowOf(cells, from);
  const shifted = centre === NO_CELL ? NO_CELL : cellAtCube(cells, q, r);
  unit.mark = markFor(cells, styleOf(unit).attack, to, direction, shifted);
}

/** A drop of less than a cliff is only a step down. */
export function fall(world: World, unit: Unit, levels: number, culprit?: Unit): void {
  if (levels < CLIFF || hasTrait(unit, 'climbs')) return;
  const damage = levels + (isHero(unit) ? 0 : perk(world, 'fallDamage'));
  harm(world, unit, damage, {
    means: 'fall',
    phrase: `dropped ${levels} levels${by(unit, culprit)}`,
    culprit,
  });
  if (!isHero(unit)) stun(world, unit);
  if (culprit) makeNoise(world, unit.cell, Noise.loud);
  else makeHeroNoise(world, unit.cell, Noise.loud);
}

export function collisionDamage(world: World, culprit?: Unit): number {
  return COLLISION_DAMAGE + (culprit ? 0 : perk(world, 'collisionDamage'));
}

function collide(world: World, unit: Unit, body: Unit | undefined, force: Push): void {
  const { culprit } = force;
  const phrase = `slammed against ${body ? 'a body' : 'stone'}${by(unit, culprit)}`;
  harm(world, unit, collisionDamage(world, culprit), { means: 'collision', phrase, culprit });
  if (culprit) return;
  if (perk(world, 'collisionStun') && !unit.stunnedBefore) stun(world, unit);
  if (body && !isHero(body) && perk(world, 'chainedPush')) push(world, body, { ...force, over: undefined });
}

function reachPit(world: World, unit: Unit, path: number[], pit: number, force: Push): void {
  const { culprit, gait = 'pushed' } = force;
  const { name } = TERRAIN_KINDS[terrainAt(world.ground.cells, pit)];
  if (isHero(unit) || hasTrait(unit, 'guardian')) {
    if (path[path.length - 1] !== force.over) carry(world, unit, path, gait);
    const phrase = `driven to the brink of the ${name}${by(unit, culprit)}`;
    harm(world, unit, BRINK_DAMAGE, { means: 'collision', phrase, culprit });
    return;
  }
  carry(world, unit, [...path, pit], gait);
  harm(world, unit, unit.health, { means: 'pit', phrase: `sent into the ${name}`, culprit });
}

function by(unit: Unit, culprit: Unit | undefined): string {
  return culprit && culprit !== unit && culprit.id > 0 ? ` by ${a(culprit)}` : '';
}
