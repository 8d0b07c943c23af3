import { BRINK_DAMAGE, COLLISION_DAMAGE, FALL_DAMAGE } from '../../../../src/shared/content/damage';
import { counted } from '../../../../src/shared/counted';
import { terrainAt } from '../../../../src/shared/grid/cells';
import { type Edge, edgeAt, heightAbove, reachAt } from '../../../../src/shared/grid/edges';
import { NO_CELL, rowOf } from '../../../../src/shared/grid/grid';
import { cellAtCube, cubeQ, directionToward, neighbour, rotate } from '../../../../src/shared/grid/hex';
import { CLIFF } from '../../../../src/shared/grid/steps';
import type { Gait } from '../../../../src/shared/protocol/cues';
import { rouse } from '../../ai/mind';
import type { Blow, Push } from '../../state/hooks';
import { isHero, styleOf, type Unit } from '../../state/unit';
import { place, type World } from '../../state/world';
import { harm } from '../combat/damage';
import { markFor } from '../combat/shapes';
import { stun } from '../combat/statuses';
import { pushLoose } from '../ground/terrain';
import { emit } from '../hook-dispatch';
import { nextBeat, sayOf, showMove } from '../narration/cues';
import { a } from '../narration/wording';
import { makeNoise, Noise } from '../perception/noise';

/** Where a push takes a body. */
export interface Slide {
  /** The level ground that it crosses, from its own cell on. */
  readonly path: number[];
  /** The cell after those. */
  readonly next: number;
  /** What lies between the two; null if its momentum ran out first. */
  readonly edge: Edge | null;
  readonly slopes: number;
}

/** A step down a slope does not use up the push, so each slope adds one cell to the slide. */
export function slideOf(world: World, start: number, { direction, cells: length, over, gait }: Push): Slide {
  const { cells } = world.ground;
  const path = over === undefined ? [start] : [start, over];
  let from = over ?? start;
  let next = neighbour(cells, from, direction);
  let [left, slopes] = [length, 0];
  while (left > 0 && edgeAt(cells, from, direction) === 'level' && !world.occupants.has(next)) {
    if (gait !== 'charge' && heightAbove(cells, from, next) > 0) slopes++;
    else left--;
    path.push(next);
    [from, next] = [next, neighbour(cells, next, direction)];
  }
  return { path, next, edge: left > 0 ? edgeAt(cells, from, direction) : null, slopes };
}

export function resistsPush(world: World, unit: Unit, culprit?: Unit): boolean {
  return (
    unit.behaviour.stats.isSteadfast && (culprit !== undefined || !world.hero.behaviour.stats.movesAnything)
  );
}

/** Slides a unit along until its momentum runs out, something stops it, or it goes over an edge. */
export function push(world: World, unit: Unit, force: Push): void {
  const { culprit, gait = 'pushed' } = force;
  if (unit.health <= 0 || force.cells <= 0 || (gait === 'pushed' && resistsPush(world, unit, culprit)))
    return;
  const { cells } = world.ground;
  if (!isHero(unit)) rouse(world, unit);

  const { path, next, edge, slopes } = slideOf(world, unit.cell, force);
  const last = path[path.length - 1];
  const body = edge === 'level' || edge === 'drop' ? world.occupants.get(next) : undefined;
  if (edge === 'pit') {
    reachPit(world, unit, path, next, force);
  } else if (edge === 'drop' && !(body && gait === 'charge')) {
    const levels = heightAbove(cells, last, next);
    carry(world, unit, [...path, next], gait);
    fall(world, unit, levels, culprit);
    // A heaved unit falls from the hero's cell, which is not free to trade into.
    const vacated = last === force.over ? path[0] : last;
    if (body) landOn(world, body, vacated, crushOf(unit, levels, culprit));
  } else {
    carry(world, unit, path, gait);
    if (edge && !(body && gait === 'charge')) collide(world, unit, body, force);
    else if (!culprit) sayOf(world, unit, `is moved ${counted(path.length - 1, 'cell')}`);
    if (edge === 'barrier') knockOn(world, last, force);
  }
  if (gait === 'pushed') emit(world, 'onPush', { unit, slopes, push: force }, unit);
}

/** Hurts a unit that someone has landed on from the cell `from`, and knocks it aside, as nearly straight on as it can go. */
export function landOn(world: World, unit: Unit, from: number, blow: Blow): void {
  const { cells } = world.ground;
  const { cell } = unit;
  const ahead = directionToward(cells, from, cell);
  const aside = [0, 1, -1, 2, -2]
    .map((sixths) => rotate(ahead, sixths))
    .filter((direction) => edgeAt(cells, cell, direction) === 'level')
    .map((direction) => neighbour(cells, cell, direction))
    .find((other) => !world.occupants.has(other));
  harm(world, unit, blow);
  if (aside === undefined) tradePlaces(world, unit, from);
  else carry(world, unit, [cell, aside], 'pushed');
}

/** Even an enemy that cannot be pushed trades places, so that it cannot block the only route across a cliff. */
export function tradePlaces(world: World, unit: Unit, to: number): void {
  if (!isHero(unit)) rouse(world, unit);
  carry(world, unit, [unit.cell, to], 'climb');
}

function crushOf(faller: Unit, levels: number, attacker: Unit | undefined): Blow {
  const phrase = `crushed under ${isHero(faller) ? 'you' : a(faller)}`;
  return { kind: 'crush', attacker, amount: FALL_DAMAGE * levels, phrase };
}

/** Whatever is stopped by a boulder or a keg passes the push on to it. */
export function knockOn(world: World, from: number, { direction, culprit }: Push): void {
  const { cells } = world.ground;
  const edge = reachAt(cells, from, direction);
  if (edge === 'level' || edge === 'drop')
    pushLoose(world, neighbour(cells, from, direction), { direction, cells: 1, culprit });
}

/** Moves a unit to the end of a path, and its mark with it. */
export function carry(world: World, unit: Unit, path: readonly number[], gait: Gait): void {
  const { cells } = world.ground;
  const [from, to] = [unit.cell, path[path.length - 1]];
  if (to === from) return;
  place(world, unit, to);
  showMove(world, unit, path, gait);
  nextBeat(world);
  if (!unit.mark) return;

  const { direction, centre } = unit.mark;
  const q = cubeQ(cells, centre) + cubeQ(cells, to) - cubeQ(cells, from);
  const r = rowOf(cells, centre) + rowOf(cells, to) - rowOf(cells, from);
  const shifted = centre === NO_CELL ? NO_CELL : cellAtCube(cells, q, r);
  unit.mark = markFor(world, styleOf(unit).attack, to, direction, shifted);
}

/** A drop of less than a cliff is only a step down. */
export function fall(world: World, unit: Unit, levels: number, culprit?: Unit): void {
  const blow = fallOf(unit, levels, culprit);
  if (blow.amount === 0) return;
  harm(world, unit, blow);
  if (!isHero(unit)) stun(world, unit);
  makeNoise(world, unit.cell, Noise.loud);
}

export function fallOf(unit: Unit, levels: number, culprit?: Unit): Blow {
  const amount = levels < CLIFF || unit.behaviour.stats.isSafeFromFalls ? 0 : FALL_DAMAGE * levels;
  return {
    kind: 'fall',
    attacker: culprit,
    amount,
    phrase: `dropped ${levels} levels${by(unit, culprit)}`,
  };
}

/** The damage to a unit that catches the edge of a pit and does not fall in. */
export function brinkOf(phrase: string, culprit?: Unit): Blow {
  return { kind: 'brink', attacker: culprit, amount: BRINK_DAMAGE, phrase };
}

export function holdsOn(unit: Unit): boolean {
  return isHero(unit) || unit.behaviour.stats.holdsOnAtBrink;
}

export function collision(phrase: string, culprit?: Unit): Blow {
  return { kind: 'collision', attacker: culprit, amount: COLLISION_DAMAGE, phrase };
}

function collide(world: World, unit: Unit, body: Unit | undefined, force: Push): void {
  const { culprit } = force;
  harm(
    world,
    unit,
    collision(`slammed into ${body ? 'someone' : 'an obstacle'}${by(unit, culprit)}`, culprit ?? world.hero),
  );
  emit(world, 'onCollide', { unit, body, push: force }, unit);
}

function reachPit(world: World, unit: Unit, path: number[], pit: number, force: Push): void {
  const { culprit: attacker, gait = 'pushed' } = force;
  const { cells } = world.ground;
  const { name } = terrainAt(cells, pit);
  const brink = path[path.length - 1];
  if (holdsOn(unit)) {
    if (brink !== force.over) carry(world, unit, path, gait);
    harm(world, unit, brinkOf(`pushed to the edge of the ${name}${by(unit, attacker)}`, attacker));
    return;
  }
  carry(world, unit, [...path, pit], gait);
  harm(world, unit, { kind: 'pit', attacker, amount: unit.health, phrase: `sent into the ${name}` });
}

function by(unit: Unit, culprit: Unit | undefined): string {
  return culprit && culprit !== unit && !isHero(culprit) ? ` by ${a(culprit)}` : '';
}
