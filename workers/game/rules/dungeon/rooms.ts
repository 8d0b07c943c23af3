import { isGuardian } from '../../../../src/shared/content/monsters';
import { counted } from '../../../../src/shared/counted';
import { Fog, isShutDoor, isWalkable } from '../../../../src/shared/grid/cells';
import { directionToward, distance, neighbour } from '../../../../src/shared/grid/hex';
import { type ParResult, resultOf } from '../../../../src/shared/par';
import { become } from '../../ai/mind';
import { notice } from '../../ai/senses';
import type { Unit } from '../../state/unit';
import { hasFoes, isInPlay, setMonsters, turnOfFight, type World } from '../../state/world';
import { tickStatuses } from '../combat/statuses';
import { enterTerrain } from '../ground/terrain';
import { emit } from '../hook-dispatch';
import { nextBeat, say, showMove } from '../narration/cues';
import { lookThrough } from '../perception/look';
import { boundsOf, roomBehind, setDoor, setFog } from './room-shape';

// Going into a shut room, and coming out of it. Only one side of a shut door is ever in play.

const VERDICTS: Readonly<Record<ParResult, string>> = {
  under: ', which is under par',
  at: ', which is exactly par',
  over: ', which is over par',
  guardian: '',
};

/** Takes the hero through a shut door, to the nearest free cell of the room, and starts a turn there. */
export function enterRoom(world: World, door: number): void {
  const { hero, run, floor, ground } = world;
  const room = roomBehind(ground.cells, door);
  for (const monster of world.monsters.holding('menace'))
    if (!monster.dazed) become(world, monster, 'search');
  const isInside = ({ cell }: Unit): boolean => room.includes(cell);
  const foes = world.frozen.filter(isInside);
  const outside = [...world.frozen.filter((unit) => !isInside(unit)), ...world.monsters.holding('solid')];
  const from = hero.cell;
  hero.facing = directionToward(ground.cells, from, door);
  hero.cell = thresholdOf(world, room, door);
  world.frozen = outside.sort(byId);
  setMonsters(world, foes);
  setFog(world, room, Fog.clear);
  beginTurn(world);
  floor.fight = { cells: room, firstTurn: run.turn, guardian: foes.some(isGuardian), par: null, hurt: false };
  nextBeat(world);
  showMove(world, hero, [from, door, hero.cell], 'walk');
  enterTerrain(world);
  say(world, 'The doors shut.', 'warning');
  for (const foe of world.monsters.holding('quarry')) foe.quarry = hero.cell;
  emit(world, 'onDoorsShut', undefined);
  notice(world);
}

/** Gives the room that has just been entered its par. The solver works that out, so it comes from outside the rules. */
export function setPar(world: World, par: number): void {
  world.floor.fight &&= { ...world.floor.fight, par };
  say(world, `Par is ${counted(par, 'turn')}.`);
}

/** Writes a room on the run's card once its foes are dead, or the run is won. Call it once all of a turn's harm has been done. */
export function judgeRoom(world: World): void {
  const { run, floor } = world;
  const isClear = run.ending ? run.ending.result === 'won' : !hasFoes(world);
  if (!floor.fight || !isClear) return;
  const { guardian, par, hurt } = floor.fight;
  const room = { depth: run.depth, guardian, par, turns: turnOfFight(world), hurt };
  run.merits = { ...run.merits, rooms: [...run.merits.rooms, room] };
  say(world, `You clear the room in ${counted(room.turns, 'turn')}${VERDICTS[resultOf(room)]}.`, 'good');
  emit(world, 'onRoomCleared', room);
}

/** Once a room's foes are dead its doors open, except any that another room keeps shut. */
export function openClearedRoom(world: World): void {
  const { floor, ground, frozen } = world;
  if (!floor.fight || hasFoes(world)) return;
  const doors = boundsOf(ground.cells, floor.fight.cells).filter(
    (cell) => isShutDoor(ground.cells, cell) && roomBehind(ground.cells, cell).length === 0,
  );
  floor.fight = undefined;
  const isWaiting = ({ cell }: Unit): boolean => !isInPlay(world, cell);
  world.frozen = frozen.filter(isWaiting);
  setMonsters(world, [...world.monsters.all, ...frozen.filter((unit) => !isWaiting(unit))].sort(byId));
  say(world, 'The doors open.', 'good');
  for (const door of doors) setDoor(world, door, 'door');
  for (const door of doors) lookThrough(world, door);
}

export function beginTurn(world: World): void {
  const { run, floor, hero } = world;
  run.turn++;
  floor.points = hero.behaviour.stats.points;
  tickStatuses(world, hero);
}

/** Of the free cells nearest to the door, the one most nearly straight ahead. */
function thresholdOf(
  { ground: { cells }, hero, frozen }: World,
  room: readonly number[],
  door: number,
): number {
  const ahead = neighbour(cells, door, hero.facing);
  const gapTo = (cell: number): number => 2 * distance(cells, door, cell) + Number(cell !== ahead);
  return room
    .filter((cell) => isWalkable(cells, cell) && !frozen.some((unit) => unit.cell === cell))
    .reduce((best, cell) => (gapTo(cell) < gapTo(best) ? cell : best));
}

function byId(first: Unit, second: Unit): number {
  return first.id - second.id;
}
