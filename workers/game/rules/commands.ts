import type { Command } from '../../../src/shared/protocol/commands';
import type { Route } from '../../../src/shared/protocol/trace';
import type { Unit } from '../state/unit';
import { areAllAsleep, isThreatened, monsterAt, simulate, type World } from '../state/world';
import { act } from './act';
import { finishesClimb } from './actions/cliffs';
import { ACTION_RULES, objectionTo } from './actions/table';
import { takeOffer } from './choices';
import { explore } from './explore';
import { useItem } from './items';
import { known } from './knowledge';
import { sayStop } from './narration';
import { travel } from './travel';
import { endTurn, finishHeroTurn } from './turn';
import { undo } from './undo';
import { asClause } from './wording';

type ActCommand = Extract<Command, { type: 'act' }>;

/** Carries out a planned command and all that follows from it, in the real world or a simulated one. */
export function execute(world: World, command: Command, route: Route | null): void {
  if (!approach(world, command, route)) return;
  conclude(world, command);
  endTurn(world);
}

/** All of a command that comes before its action. Says whether an action follows, and so ends the turn. */
export function approach(world: World, command: Command, route: Route | null): boolean {
  const path = route?.path ?? [];
  const { intent } = world.floor;
  world.floor.intent = undefined;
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
    case 'act': {
      // Asked for a second time, it is not stopped again by monsters that come into view.
      const isReady = prepareAction(world, command, path, intent === command.target);
      if (!isReady) world.floor.intent = command.target;
      return isReady;
    }
    case 'use':
    case 'wait':
      return true;
  }
}

/** The action of a command, once `approach` has said that there is one. */
export function conclude(world: World, command: Command): void {
  const before = world.monsters.all.map((unit) => ({ unit, cell: unit.cell, mark: unit.mark }));
  if (command.type === 'act') act(world, ACTION_RULES[command.action].perform, command.target);
  if (command.type === 'use') useItem(world, command.item, command.target);
  const moved = before.filter(({ unit, cell, mark }) => unit.cell !== cell || unit.mark !== mark);
  world.context.displaced = [...world.context.displaced, ...moved.map(({ unit }) => unit.cell)];
}

/** Walks to where an action starts. If it would not then do what was previewed, it stops, and the turn is not lost. */
function prepareAction(
  world: World,
  command: ActCommand,
  path: readonly number[],
  insists: boolean,
): boolean {
  const { action: name, target } = command;
  const isSlowClimb = name === 'climb' && !world.hero.behaviour.stats.climbsAtOnce;
  if (path.length === 0 && !isSlowClimb) return true;
  // A simulation holds no surprises.
  const expected = world.context.isSimulated ? null : outcomeOf(world, command, path);
  // Monsters that are awake move between turns, so no action is planned across one.
  const staysInTurn = !areAllAsleep(known(world));
  const isAsExpected = (): boolean => {
    const objection = objectionTo(world, name, world.hero.cell, target);
    const reason = objection
      ? asClause(objection)
      : expected !== null && outcomeOf(world, command, []) !== expected && 'it would not go as it was shown';
    if (reason) sayStop(world, reason);
    return !reason;
  };
  if (!travel(world, path, { endsInAction: true, staysInTurn, insists }) || !isAsExpected()) return false;
  if (!isSlowClimb || finishesClimb(world.hero, target) || staysInTurn || isThreatened(world)) return true;

  // With no threat, the first half of a climb rolls over like any other turn.
  act(world, ACTION_RULES[name].perform, target);
  endTurn(world);
  if (isThreatened(world)) sayStop(world, 'a monster is after you');
  return !isThreatened(world) && (!monsterAt(world, target) || isAsExpected());
}

/** Who would be hurt or moved by an action at the end of a walk, and how, as far as the hero knows. */
function outcomeOf(world: World, command: ActCommand, path: readonly number[]): string {
  return simulate(known(world), (copy) => {
    if (!travel(copy, path, { endsInAction: true })) return '';
    const units = [copy.hero, ...copy.monsters.all];
    const stateOf = ({ id, cell, health }: Unit): string => `${id}:${cell}:${health}`;
    const before = units.map(stateOf);
    // Under threat, only half of a climb is done.
    const isHalved = command.action === 'climb' && isThreatened(copy);
    conclude(copy, command);
    finishHeroTurn(copy);
    return `${isHalved} ${units.map(stateOf).filter((state) => !before.includes(state))}`;
  });
}
