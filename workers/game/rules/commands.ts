import type { ActionName } from '../../../src/shared/content/actions';
import type { Command } from '../../../src/shared/protocol/commands';
import type { Route } from '../../../src/shared/protocol/trace';
import { areAllAsleep, isThreatened, monsterAt, type World } from '../state/world';
import { act } from './act';
import { finishesClimb } from './actions/cliffs';
import { ACTION_RULES, objectionTo } from './actions/table';
import { takeOffer } from './choices';
import { explore } from './explore';
import { useItem } from './items';
import { known } from './knowledge';
import { sayStop } from './narration';
import { travel } from './travel';
import { endTurn } from './turn';
import { undo } from './undo';
import { asClause } from './wording';

/** Carries out a planned command and all that follows from it, in the real world or a simulated one. */
export function execute(world: World, command: Command, route: Route | null): void {
  if (!approach(world, command, route)) return;
  conclude(world, command);
  endTurn(world);
}

/** All of a command that comes before its action. Says whether an action follows, and so ends the turn. */
export function approach(world: World, command: Command, route: Route | null): boolean {
  const path = route?.path ?? [];
  world.floor.exploreGoal = undefined;
  switch (command.type) {
    case 'move':
      travel(world, path);
      return false;
    case 'stairs':
      travel(world, path, { waryAfter: world.hero.cell });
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
    case 'descend':
      if (!travel(world, path, { waryAfter: world.hero.cell, endsInAction: true })) return false;
      world.context.hasDescended = true;
      world.context.omen = command.omen ?? world.floor.omens.at(0);
      return false;
    case 'act':
      return prepareAction(world, command.action, command.target, path);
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

/** Walks to where an action starts. If things there are not as they were previewed, it stops, and the turn is not lost. */
function prepareAction(world: World, name: ActionName, target: number, path: readonly number[]): boolean {
  const isSlowClimb = name === 'climb' && !world.hero.behaviour.stats.climbsAtOnce;
  if (path.length === 0 && !isSlowClimb) return true;
  // A simulation holds no surprises.
  const expected = world.context.isSimulated ? null : whereaboutsIn(world);
  // Monsters that are awake move between turns, so no action is planned across one.
  const staysInTurn = !areAllAsleep(known(world));
  const isAsExpected = (): boolean => {
    const objection = objectionTo(world, name, world.hero.cell, target);
    const reason = objection
      ? asClause(objection)
      : expected !== null && whereaboutsIn(world) !== expected && 'the monsters are not as you last saw them';
    if (reason) sayStop(world, reason);
    return !reason;
  };
  if (!travel(world, path, { endsInAction: true, staysInTurn }) || !isAsExpected()) return false;
  if (!isSlowClimb || finishesClimb(world.hero, target) || staysInTurn || isThreatened(world)) return true;

  // With no threat, the first half of a climb rolls over like any other turn.
  act(world, ACTION_RULES[name].perform, target);
  endTurn(world);
  if (isThreatened(world)) sayStop(world, 'a monster is after you');
  return !isThreatened(world) && (!monsterAt(world, target) || isAsExpected());
}

/** Where the hero takes each monster to be. */
function whereaboutsIn(world: World): string {
  return known(world)
    .monsters.holding('solid')
    .map(({ id, cell }) => `${id}:${cell}`)
    .join();
}
