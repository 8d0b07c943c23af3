import type { DamageSource } from '../../src/shared/content/hits';
import type { Family } from '../../src/shared/content/relics';
import type { Command } from '../../src/shared/protocol/commands';
import { applyPatch, type Ending, type Update, type View } from '../../src/shared/protocol/view';
import { Random } from '../random';
import type { Run } from '../run';
import { lineThroughRoom } from '../solver/par';
import type { Bot, Policy } from './bot';
import { CarefulBot } from './careful';
import { RandomBot } from './random';
import { type Counts, Tally } from './tally';

const MOST_TURNS_ON_A_FLOOR = 2000;
/** Steps and undos take no turn, so a bot could otherwise go on for ever inside one. */
const MOST_COMMANDS_IN_A_TURN = 1000;

const BOTS: Readonly<Record<Policy, (random: Random, family?: Family) => Bot>> = {
  expert: (random, family) => new CarefulBot(random, 'followsSolver', family),
  careful: (random, family) => new CarefulBot(random, null, family),
  hasty: (random, family) => new CarefulBot(random, 'rushes', family),
  brawler: (random, family) => new CarefulBot(random, 'brawls', family),
  random: (random) => new RandomBot(random),
};

export interface Outcome extends Counts {
  readonly seed: string;
  readonly result: Ending['result'] | 'stuck';
  readonly depth: number;
  readonly turns: number;
  readonly cause: string;
  readonly hash: string;
  readonly hero: string;
  readonly kit?: string;
  readonly killer: string | null;
  readonly relics: readonly string[];
  readonly kills: Readonly<Record<DamageSource, number>>;
}

/** Called with each command that the run has accepted, and the view that follows it. */
export type Watcher = (command: Command, update: Update, view: View) => void;

/** Lets a bot play a run to its end. Given a family, it buys only those relics. */
export function play(run: Run, policy: Policy, watcher?: Watcher, family?: Family): Outcome {
  const bot = BOTS[policy](Random.named(run.state.seed, 'bot'), family);
  const opening = applyPatch(null, run.wholeView());
  const tally = new Tally(opening);
  const obstacle = playUntilOver(run, bot, opening, (command, update, view) => {
    tally.add(command, update.cues, view);
    watcher?.(command, update, view);
  });
  const { seed, depth, turn, ending, relics, kills, ruleset } = run.state;
  const { result, cause, killer } = ending ?? { result: 'stuck', cause: obstacle, killer: null };
  return {
    seed,
    result,
    depth,
    turns: turn,
    cause,
    hash: run.hash(),
    hero: run.queries.view.hero.kind,
    kit: ruleset.kit,
    killer,
    relics,
    kills,
    ...tally.counts,
  };
}

/** Returns why the bot is stuck, if it is. */
function playUntilOver(run: Run, bot: Bot, opening: View, watcher: Watcher): string {
  let view = opening;
  let arrival = view.status.turn;
  let commands = 0;
  while (!view.status.ending) {
    if (view.status.turn - arrival >= MOST_TURNS_ON_A_FLOOR)
      return `${MOST_TURNS_ON_A_FLOOR} turns on one floor`;
    if (++commands > MOST_COMMANDS_IN_A_TURN) return `${MOST_COMMANDS_IN_A_TURN} commands in one turn`;
    const command = bot.next({
      view,
      queries: run.queries,
      solve: () => lineThroughRoom(run.world)?.flat() ?? [],
    });
    const update = run.send(command);
    if (!update.ok) return `refused: ${update.reason}`;

    const { turn } = view.status;
    view = applyPatch(view, update.value.patch);
    watcher(command, update.value, view);
    if (view.status.turn > turn) commands = 0;
    if (update.value.patch.floor) arrival = view.status.turn;
  }
  return '';
}
