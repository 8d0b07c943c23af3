import { tickTimers } from '../../ai/mind';
import { moveAware, movePatrols } from '../../ai/movement';
import { keepTrack, loseTrack, markAttacks, overhear, reactToHero, shout, spot } from '../../ai/senses';
import type { World } from '../../state/world';
import { landHazards, landMarks } from '../combat/resolve-attacks';
import { tickStatuses } from '../combat/statuses';
import { beginTurn, judgeRoom, openClearedRoom } from '../dungeon/rooms';
import { weighOnGround } from '../ground/hazards';
import { enterTerrain } from '../ground/terrain';
import { emit } from '../hook-dispatch';
import { nextBeat } from '../narration/cues';
import { judgeTurn } from './victory';

/** The monsters' phase, in order: all move, those in range mark, and the rest take notice. */
const SYSTEMS: readonly ((world: World) => unknown)[] = [
  (world) => emit(world, 'onMonsterPhase', undefined),
  startMonsterTurns,
  moveAware,
  loseTrack,
  keepTrack,
  reactToHero,
  markAttacks,
  shout,
  reactToHero,
  // After the shouts, so that whoever becomes alert now stays so until the next phase is over.
  spot,
  overhear,
  // Patrols move after they look and listen, so that they notice the hero exactly in the zones that were shown.
  movePatrols,
  weighOnGround,
  judgeTurn,
  // Last, so that the monsters outside have no turn before the hero's.
  openClearedRoom,
];

/** Lands the marks, which may leave the hero on another cell. A preview goes this far. */
export function finishHeroTurn(world: World): void {
  landMarks(world);
  landHazards(world);
  if (!world.run.ending) enterTerrain(world);
  judgeRoom(world);
  judgeTurn(world);
}

/** All that happens between the hero's action and the hero's next command. */
export function endTurn(world: World): void {
  const { run } = world;
  finishHeroTurn(world);
  nextBeat(world);
  if (!run.ending) for (const system of SYSTEMS) system(world);
  beginTurn(world);
  emit(world, 'onTurnEnd', undefined);
  world.context.stirred = [];
}

function startMonsterTurns(world: World): void {
  for (const monster of world.monsters.all) if (monster.solid) tickStatuses(world, monster);
  tickTimers(world);
  for (const unit of world.monsters.holding('solid')) emit(world, 'onMonsterTurn', { unit }, unit);
}
