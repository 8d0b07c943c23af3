import { BRINK_DAMAGE, COLLISION_DAMAGE } from '../../../src/shared/content/damage';
import { counted } from '../../../src/shared/counted';
import { terrainAt } from '../../../src/shared/grid/cells';
import { NO_CELL, rowOf } from '../../../src/shared/grid/grid';
import { cellAtCube, cubeQ, neighbour } from '../../../src/shared/grid/hex';
import { CLIFF } from '../../../src/shared/grid/steps';
import type { Gait } from '../../../src/shared/protocol/cues';
import { rouse } from '../ai/mind';
import type { Push } from '../state/hooks';
import { isHero, styleOf, type Unit } from '../state/unit';
import { heroSees, place, type World } from '../state/world';
import { type Blow, harm } from './damage';
import { edgeAt, heightAbove } from './edges';
import { reveal } from './ground-memory';
import { fire } from './hook-dispatch';
import { nextBeat, sayOf, showMove } from './narration';
import { makeHeroNoise, makeNoise, Noise } from './noise';
import { markFor } from './shapes';
import { meetStrangers, noteDeparture, remember } from './sightings';
import { removeStatus, stun } from './statuses';
import { a } from './wording';

/** Slides a unit along until its momentum runs out, something stops it, or it goes over an edge. */
export function push(world: World, unit: Unit, force: Push): void {
  const { direction, culprit, gait = 'pushed' } = force;
  if (unit.health <= 0 || force.cells <= 0 || (gait === 'pushed' && unit.behaviour.stats.isSteadfast)) return;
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
  removeStatus(world, unit, 'climbing');
  if (!unit.mark) return;

  const { direction, centre } = unit.mark;
  const q = cubeQ(cells, centre) + cubeQ(cells, to) - cubeQ(cells, from);
  const r = rowOf(cells, centre) + rowOf(cells, to) - rowOf(cells, from);
  const shifted = centre === NO_CELL ? NO_CELL : cellAtCube(cells, q, r);
  unit.mark = markFor(cells, styleOf(unit).attack, to, direction, shifted);
}

/** A drop of less than a cliff is only a step down. */
export function fall(world: World, unit: Unit, levels: number, culprit?: Unit): void {
  if (levels < CLIFF || unit.behaviour.stats.scalesCliffs) return;
  const phrase = `dropped ${levels} levels${by(unit, culprit)}`;
  harm(world, unit, { kind: 'fall', source: 'fall', attacker: culprit, amount: levels, phrase });
  if (!isHero(unit) && world.hero.behaviour.stats.fallsStunFoes) stun(world, unit);
  if (culprit) makeNoise(world, unit.cell, Noise.loud);
  else makeHeroNoise(world, unit.cell, Noise.loud);
}

export function collision(phrase: string, culprit?: Unit): Blow {
  return { kind: 'collision', source: 'collision', attacker: culprit, amount: COLLISION_DAMAGE, phrase };
}

function collide(world: World, unit: Unit, body: Unit | undefined, force: Push): void {
  const { culprit } = force;
  harm(world, unit, collision(`slammed against ${body ? 'a body' : 'stone'}${by(unit, culprit)}`, culprit));
  fire(world, 'onCollide', { unit, body, push: force }, unit);
}

function reachPit(world: World, unit: Unit, path: number[], pit: number, force: Push): void {
  const { culprit: attacker, gait = 'pushed' } = force;
  const { name } = terrainAt(world.ground.cells, pit);
  if (isHero(unit) || unit.behaviour.stats.holdsOnAtBrink) {
    if (path[path.length - 1] !== force.over) carry(world, unit, path, gait);
    const phrase = `driven to the brink of the ${name}${by(unit, attacker)}`;
    harm(world, unit, { source: 'collision', attacker, amount: BRINK_DAMAGE, phrase });
    return;
  }
  carry(world, unit, [...path, pit], gait);
  harm(world, unit, { source: 'pit', attacker, amount: unit.health, phrase: `sent into the ${name}` });
}

function by(unit: Unit, culprit: Unit | undefined): string {
  return culprit && culprit !== unit && culprit.id > 0 ? ` by ${a(culprit)}` : '';
}
