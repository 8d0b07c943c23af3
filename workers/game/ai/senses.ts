import { isWalkable } from '../../../src/shared/grid/cells';
import { rowOf } from '../../../src/shared/grid/grid';
import { cellsWithin, cubeQ, distance, rotate, STEP_Q, STEP_R } from '../../../src/shared/grid/hex';
import { canSee } from '../../map/sight';
import { emit } from '../rules/hook-dispatch';
import { sayOf } from '../rules/narration/cues';
import { alert, hears, makeNoise, Noise } from '../rules/perception/noise';
import type { Unit } from '../state/unit';
import { seesHero, type World } from '../state/world';
import { canMark } from './marking';
import { become } from './mind';

const CONE_RADIUS = 4;

/** Runs after each of the hero's steps. */
export function notice(world: World): void {
  keepTrack(world);
  spot(world);
}

/** Updates where monsters believe the hero to be. A searching monster that sees the hero starts hunting at once. */
export function keepTrack(world: World): void {
  for (const monster of trackers(world)) {
    monster.quarry = world.hero.cell;
    if (!monster.vigilance) continue;
    sayOf(world, monster, 'sees you', 'warning');
    become(world, monster, 'hunt');
  }
}

/** The monsters that are after the hero, and have the hero in sight. */
export function trackers(world: World): Unit[] {
  return world.monsters.all.filter((monster) => monster.quarry !== undefined && seesHero(world, monster));
}

export function spot(world: World): void {
  for (const monster of world.monsters.all)
    if (monster.cone && isInCone(world, monster, world.hero.cell) && seesHero(world, monster))
      alert(world, monster);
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
    monster.cone === true && isInCone(world, monster, cell) && canSee(cells, monster.cell, cell);
  return cellsWithin(cells, monster.cell, CONE_RADIUS).filter(
    (cell) => isWalkable(cells, cell) && (hears(world, monster, cell, Noise.quiet) || isInView(cell)),
  );
}

/** Monsters hear the hero only at the end of a turn, so the hero can walk up and strike first. */
export function overhear(world: World): void {
  if (!world.hero.behaviour.stats.isHidden) makeNoise(world, world.hero.cell, Noise.quiet);
}

export function loseTrack(world: World): void {
  for (const monster of world.monsters.all) {
    if (!monster.pursuit || seesHero(world, monster)) continue;
    sayOf(world, monster, 'loses sight of you');
    become(world, monster, 'search');
  }
}

export function markAttacks(world: World): void {
  for (const monster of world.monsters.all) {
    if (!monster.pursuit || !seesHero(world, monster) || !canMark(world, monster)) continue;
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
    const isAwaited = unit.behaviour.hooks.has('onSeeHero') || world.hero.behaviour.hooks.has('onSeeHero');
    if (isAwaited && seesHero(world, unit)) emit(world, 'onSeeHero', { unit }, unit);
  }
}
