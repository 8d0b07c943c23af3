import type { Command } from '../../../../src/shared/protocol/commands';
import type { Route } from '../../../../src/shared/protocol/trace';
import { isThreatened, momentOf, setMonsters, type World } from '../../state/world';
import { act } from '../actions/act';
import { takeOffer } from '../actions/choices';
import { useItem } from '../actions/items';
import { ACTION_RULES, objectionTo } from '../actions/table';
import { enterRoom } from '../dungeon/rooms';
import { explore } from '../movement/explore';
import { travel } from '../movement/travel';
import { sayStop } from '../narration/cues';
import { asClause } from '../narration/wording';
import { look } from '../perception/look';
import { endTurn } from './end-turn';

type ActCommand = Extract<Command, { type: 'act' }>;

const WALKS: readonly Command['type'][] = ['move', 'stairs', 'explore'];

/** Carries out a planned command and all that follows from it, in the real world or a simulated one. */
export function execute(world: World, command: Command, route: Route | null): void {
  const { run, ground, context } = world;
  const [{ turn }, { checksum }] = [run, ground];
  const before = WALKS.includes(command.type) && !context.isSimulated && momentOf(world);
  if (approach(world, command, route)) {
    conclude(world, command);
    endTurn(world);
  }
  if (command.type === 'undo') return;
  // The look comes last, so that the command goes as its preview showed. Under threat, nothing is uncovered until the turn ends.
  if (run.turn > turn || !isThreatened(world)) look(world);
  world.undo = before && run.turn === turn && ground.checksum === checksum ? [...world.undo, before] : [];
}

/** All of a command that comes before its action. Says whether an action follows, and so ends the turn. */
export function approach(world: World, command: Command, route: Route | null): boolean {
  const path = route?.path ?? [];
  switch (command.type) {
    case 'move':
    case 'stairs':
      travel(world, path);
      return false;
    case 'explore':
      explore(world, path);
      return false;
    case 'choose':
    case 'cure':
    case 'swap':
    case 'open':
      takeOffer(world, command);
      return false;
    case 'undo':
      undo(world);
      return false;
    case 'enter':
      if (travel(world, path, { endsInAction: true })) enterRoom(world, command.door);
      return false;
    case 'descend':
      if (!travel(world, path, { endsInAction: true })) return false;
      world.context.hasDescended = true;
      world.context.omen = command.omen ?? world.floor.omens.at(0);
      return false;
    case 'act':
      return walkToAction(world, command, path);
    case 'use':
    case 'wait':
      return true;
  }
}

/** The action of a command, once `approach` has said that there is one. */
export function conclude(world: World, command: Command): void {
  if (command.type === 'act') act(world, ACTION_RULES[command.action].perform, command.target);
  if (command.type === 'use') useItem(world, command.item, command.target);
}

/** On a walk of several turns the target may have moved. Then the hero stops, and the turn is not lost. */
function walkToAction(world: World, { action, target }: ActCommand, path: readonly number[]): boolean {
  if (path.length === 0) return true;
  if (!travel(world, path, { endsInAction: true })) return false;
  const objection = objectionTo(world, action, world.hero.cell, target);
  if (objection) sayStop(world, asClause(objection));
  return !objection;
}

/** Puts everything back as it was before the hero's last walk. */
function undo(world: World): void {
  const { run, floor, hero, monsters } = world.undo[world.undo.length - 1];
  world.undo = world.undo.slice(0, -1);
  Object.assign(world.run, run);
  Object.assign(world.floor, floor);
  Object.assign(world.hero, hero);
  setMonsters(world, monsters);
}
