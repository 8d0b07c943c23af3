import { isWalkable } from '../../../src/shared/grid/cells';
import { rowOf } from '../../../src/shared/grid/grid';
import { cellsWithin, cubeQ, distance, rotate, STEP_Q, STEP_R } from '../../../src/shared/grid/hex';
import { canSee } from '../../map/sight';
import { emit } from '../rules/hook-dispatch';
import { alert, hearsHero, makeHeroNoise, makeNoise, Noise } from '../rules/noise';
import type { Unit } from '../state/unit';
import { CONE_RADIUS, isPuzzle, seesHero, type World } from '../state/world';
import { canMark } from './marking';
import { become } from './mind';

/** Monster phases after the first, for which a lured monster ignores the hero. */
const LURED_TURNS = 2;

/** Runs after each of the hero's steps. Says whether anyone was roused. */
export function notice(world: World): boolean {
  const hasFound = keepTrack(world);
  return spot(world) || hasFound;
}

/** Those who are after the hero already need no warning: a searcher goes straight back to the hunt. */
export function keepTrack(world: World): boolean {
  const trackers = onlookers(world).filter(({ quarry }) => quarry !== undefined);
  const searchers = trackers.filter(({ vigilance }) => vigilance);
  for (const monster of trackers) monster.quarry = world.hero.cell;
  for (const monster of searchers) become(world, monster, 'hunt');
  return searchers.length > 0;
}

export function spot(world: World): boolean {
  const { ground, hero } = world;
  // In a puzzle the hero sees it through a wall, but its own cone is as ever.
  const isBlocked = ({ cell }: Unit): boolean =>
    isPuzzle(world) && !canSee(ground.cells, cell, hero.cell, CONE_RADIUS);
  const spotters = onlookers(world).filter(
    (monster) => monster.cone && isInCone(world, monster, hero.cell) && !isBlocked(monster),
  );
  for (const monster of spotters) alert(world, monster);
  return spotters.length > 0;
}

function onlookers(world: World): Unit[] {
  return world.hero.behaviour.stats.isHidden ? [] : world.monsters.holding('sighted');
}

/** The third of a circle in front of a monster, whatever may block the view. */
function isInCone({ ground: { cells } }: World, monster: Unit, cell: number): boolean {
  const q = cubeQ(cells, cell) - cubeQ(cells, monster.cell);
  const r = rowOf(cells, cell) - rowOf(cells, monster.cell);
  const clockwiseOf = (direction: number): number => STEP_Q[direction] * r - STEP_R[direction] * q;
  const isAhead = clockwiseOf(rotate(monster.facing, -1)) >= 0 && clockwiseOf(rotate(monster.facing, 1)) <= 0;
  return isAhead && distance(cells, monster.cell, cell) <= CONE_RADIUS;
}

/** Where an unaware monster would hear or see the hero, were there no smoke. */
export function watchedCells(world: World, monster: Unit): number[] {
  const { cells } = world.ground;
  const isInView = (cell: number): boolean =>
    monster.cone === true && isInCone(world, monster, cell) && canSee(cells, monster.cell, cell, CONE_RADIUS);
  return cellsWithin(cells, monster.cell, CONE_RADIUS).filter(
    (cell) => isWalkable(cells, cell) && (hearsHero(world, monster, cell, Noise.quiet) || isInView(cell)),
  );
}

/** A hero who ends a turn within a monster's hearing is heard. One who comes and strikes in one turn is not. */
export function overhear(world: World): void {
  if (!world.hero.behaviour.stats.isHidden) makeHeroNoise(world, world.hero.cell, Noise.quiet);
}

export function loseTrack(world: World): void {
  for (const monster of world.monsters.holding('pursuit')) {
    if (!monster.latecomer && !seesHero(world, monster)) become(world, monster, 'search');
  }
}

export function markAttacks(world: World): void {
  for (const monster of world.monsters.holding('pursuit')) {
    if (!seesHero(world, monster) || !canMark(world, monster)) continue;
    become(world, monster, 'windUp');
    monster.facing = monster.mark?.direction ?? monster.facing;
  }
}

/** Only one that sees the hero shouts, or a single noise would wake the whole floor. */
export function shout(world: World): void {
  for (const monster of world.monsters.holding('alarm')) {
    become(world, monster, 'hunt');
    if (seesHero(world, monster)) makeNoise(world, monster.cell, Noise.shout, world.hero.cell);
  }
}

export function reactToHero(world: World): void {
  for (const unit of world.monsters.holding('pursuit')) {
    const isAwaited = unit.behaviour.hooks.onSeeHero ?? world.hero.behaviour.hooks.onSeeHero;
    if (isAwaited && seesHero(world, unit)) emit(world, 'onSeeHero', { unit }, unit);
  }
}

/** A monster that was winding up or stunned when the lure landed follows it as soon as it can. */
export function followLures(world: World): void {
  for (const monster of world.monsters.holding('lure')) {
    const to = monster.lure;
    if (monster.dazed) continue;
    (monster as Unit).lure = undefined;
    if (!monster.solid) continue;
    become(world, monster, 'flee');
    monster.flight = { to, rings: false, lingers: true };
    monster.timer = LURED_TURNS;
    monster.quarry = to;
  }
}
