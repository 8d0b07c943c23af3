import type { Command } from '../../src/shared/protocol/commands';
import { applyPatch, type Update } from '../../src/shared/protocol/view';
import type { DamageSource } from '../game/state/components';
import { Random } from '../random';
import type { Run } from '../run';
import type { Bot, Policy } from './bot';
import { CarefulBot } from './careful';
import { RandomBot } from './random';

const MOST_TURNS_ON_A_FLOOR = 2000;
/** Steps and undos take no turn, so a bot could otherwise go on for ever inside one. */
const MOST_COMMANDS_IN_A_TURN = 1000;

const BOTS: Readonly<Record<Policy, (random: Random) => Bot>> = {
  careful: (random) => new CarefulBot(random, null),
  brawler: (random) => new CarefulBot(random, 'brawls'),
  runner: (random) => new CarefulBot(random, 'runs'),
  camper: (random) => new CarefulBot(random, 'camps'),
  random: (random) => new RandomBot(random),
};

export interface Outcome {
  readonly seed: string;
  readonly result: 'won' | 'died' | 'stuck';
  readonly depth: number;
  readonly turns: number;
  readonly cause: string;
  readonly hash: string;
  readonly hero: string;
  readonly killer: string | null;
  readonly relics: readonly string[];
  readonly kills: Readonly<Record<DamageSource, number>>;
}

/** Hears of each command that the run has accepted. */
export type Watcher = (command: Command, update: Update) => void;

/** Lets a bot play a run to its end. */
export function play(run: Run, policy: Policy, watcher?: Watcher): Outcome {
  const obstacle = playUntilOver(run, BOTS[policy](Random.named(run.state.seed, 'bot')), watcher);
  const { seed, depth, turn, ending, relics, kills } = run.state;
  const { result, cause, killer } = ending ?? { result: 'stuck', cause: obstacle, killer: null };
  return {
    seed,
    result,
    depth,
    turns: turn,
    cause,
    hash: run.hash(),
    hero: run.queries.view.hero.kind,
    killer,
    relics,
    kills,
  };
}

/** Returns why the bot is stuck, if it is. */
function playUntilOver(run: Run, bot: Bot, watcher?: Watcher): string {
  let view = applyPatch(null, run.wholeView());
  let arrival = view.status.turn;
  let commands = 0;
  while (!view.status.ending) {
    if (view.status.turn - arrival >= MOST_TURNS_ON_A_FLOOR)
      return `${MOST_TURNS_ON_A_FLOOR} turns on one floor`;
    if (++commands > MOST_COMMANDS_IN_A_TURN) return `${MOST_COMMANDS_IN_A_TURN} commands in one turn`;
    const command = bot.next({ view, queries: run.queries });
    const update = run.send(command);
    if (!update.ok) return `refused: ${update.reason}`;
    watcher?.(command, update.value);

    const { turn } = view.status;
    view = applyPatch(view, update.value.patch);
    if (view.status.turn > turn) commands = 0;
    if (update.value.patch.floor) arrival = view.status.turn;
  }
  return '';
}
