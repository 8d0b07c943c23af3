import { ITEMS, type ItemName } from '../../src/shared/content/items';
import type { Cells } from '../../src/shared/grid/cells';
import { distance } from '../../src/shared/grid/hex';
import type { Command } from '../../src/shared/protocol/commands';
import type { Act } from '../game/queries/aim';
import type { PlayerQueries } from '../game/queries/player-queries';
import { damageMarkedOn, livingFoes, type Mood, meritOfGround, pain, worthOf } from './appraisal';

/** How many of each kind of turn are thought through to the turn after. */
const SHORTLIST = { acts: 4, waits: 3, items: 2 };
/** A gain next turn is less sure than one now. */
const DISCOUNT = 0.7;
/** Finishing a climb is worth as much as this many steps. */
const PERSISTENCE = 4;
const ITEM_PRICE = 4;
/** A cure can wait for the end of the fight, so it costs about what it would give then. */
const CURE_PRICE = 16;
/** Items are looked at only when the best turn without them is worse than this, or health is this low. */
const TROUBLE = { worth: -1, health: 3 };

export interface Situation extends Mood {
  readonly queries: PlayerQueries;
  /** Whether it looks into the monsters' next phase. */
  readonly looksAhead: boolean;
  readonly cells: Cells;
  readonly actions: readonly string[];
  readonly items: readonly ItemName[];
  /** The way to where the bot wants to be, starting at the hero. */
  readonly heading: readonly number[];
  /** What each step along it is worth. */
  readonly haste: number;
  /** A little noise, which grows in a stand-off so that no two turns of it need be alike. */
  whim(): number;
}

interface Option {
  readonly commands: readonly Command[];
  readonly worth: number;
}

const WAIT: Command = { type: 'wait' };

/** The commands of the best turn: each option is previewed, and the best few are followed a turn further. */
export function chooseTurn(situation: Situation): readonly Command[] {
  const thinkThrough = (options: Option[], count: number): Option[] =>
    best(options, count).map(({ commands, worth }) => ({
      commands,
      worth:
        worth +
        situation.whim() +
        (situation.looksAhead
          ? DISCOUNT * situation.queries.forecast(commands, (next) => prospectsOf(next, situation))
          : 0),
    }));
  const options = [
    ...thinkThrough(acts(situation), SHORTLIST.acts),
    ...thinkThrough(waits(situation), SHORTLIST.waits),
  ];
  const isInTrouble =
    best(options, 1)[0].worth < TROUBLE.worth || situation.queries.view.hero.health <= TROUBLE.health;
  if (isInTrouble) options.push(...thinkThrough(uses(situation), SHORTLIST.items));
  return best(options, 1)[0].commands;
}

function best(options: Option[], count: number): Option[] {
  return options.sort((first, second) => second.worth - first.worth).slice(0, count);
}

function acts(situation: Situation): Option[] {
  const { queries, actions, heading } = situation;
  const isInDanger = damageMarkedOn(queries.view.hero.cell, queries.view) > 0;
  const isOnTheWay = ({ from, target }: Act): boolean =>
    heading.includes(from) && heading[heading.indexOf(from) + 1] === target;
  const isUseful = (act: Act): boolean =>
    hitsFoe(act, queries) ||
    (isInDanger && act.action === 'leap') ||
    isOnTheWay(act) ||
    isUnderWay(act, queries);
  return queries
    .openings(actions)
    .filter(isUseful)
    .flatMap((act) =>
      optionOf(act, situation, isUnderWay(act, queries) ? -PERSISTENCE * situation.haste : 0),
    );
}

function waits(situation: Situation): Option[] {
  const { queries } = situation;
  const { view } = queries;
  // What the marks do to other monsters hardly depends on where the hero stands.
  const effects = queries.trial(WAIT)?.effects.filter(({ id }) => id !== view.hero.id) ?? [];
  const friendlyFire = worthOf(effects, view, situation);
  return view.reach.map((to) => ({
    commands: to === view.hero.cell ? [WAIT] : [{ type: 'move', to }, WAIT],
    worth: friendlyFire - pain(damageMarkedOn(to, view), view, situation) + meritOf(to, situation),
  }));
}

/** The best use of each item, among the few targets that are nearest to foes or furthest from them. */
function uses(situation: Situation): Option[] {
  const { queries, items, cells } = situation;
  const foes = livingFoes(queries.view);
  const gapToFoes = (cell: number): number => Math.min(...foes.map((foe) => distance(cells, foe.cell, cell)));
  return [...new Set(items)].flatMap((item) => {
    const targets = queries.targets({ item }).sort((first, second) => gapToFoes(first) - gapToFoes(second));
    const underfoot = targets.filter((cell) => cell === queries.view.hero.cell);
    const tried = new Set([...targets.slice(0, foes.length + 2), ...targets.slice(-2), ...underfoot]);
    const price = ITEMS[item].effect === 'heal' ? CURE_PRICE : ITEM_PRICE;
    return best(
      [...tried].flatMap((target) => optionOf({ type: 'use', item, target }, situation, price)),
      1,
    );
  });
}

function optionOf(command: Command, situation: Situation, price: number): Option[] {
  const preview = situation.queries.trial(command);
  if (!preview) return [];
  const end = command.type === 'act' && command.action === 'climb' ? command.target : preview.stop;
  const worth = worthOf(preview.effects, situation.queries.view, situation) + meritOf(end, situation) - price;
  return [{ commands: [command], worth }];
}

/** The worth of the best that could be done next turn. */
function prospectsOf(next: PlayerQueries, situation: Situation): number {
  const { view } = next;
  if (view.status.ending) return 0;
  let worth = -Math.min(...view.reach.map((cell) => pain(damageMarkedOn(cell, view), view, situation)));
  if (livingFoes(view).length === 0) return worth;
  for (const act of next.openings(situation.actions.filter((action) => action !== 'climb'))) {
    if (!hitsFoe(act, next)) continue;
    const preview = next.trial(act);
    if (preview) worth = Math.max(worth, worthOf(preview.effects, view, situation));
  }
  return worth;
}

/** Whether this would finish a climb. */
function isUnderWay(act: Act, queries: PlayerQueries): boolean {
  return (
    act.action === 'climb' && act.from === queries.view.hero.cell && queries.trial(act)?.stop === act.target
  );
}

function hitsFoe({ target }: Act, { view }: PlayerQueries): boolean {
  return view.monsters.some(({ cell, health }) => cell === target && health > 0);
}

function meritOf(cell: number, { cells, heading, haste }: Situation): number {
  return haste * Math.max(0, heading.indexOf(cell)) + meritOfGround(cells, cell);
}
