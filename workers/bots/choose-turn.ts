import { PACK_SLOTS } from '../../src/shared/content/economy';
import type { ItemName } from '../../src/shared/content/items';
import { elevationAt, MAX_DIGIT, terrainAt } from '../../src/shared/grid/cells';
import { distance } from '../../src/shared/grid/hex';
import type { Command } from '../../src/shared/protocol/commands';
import { foesOf } from '../../src/shared/protocol/view';
import type { Act } from '../game/queries/aim';
import type { PlayerQueries } from '../game/queries/player-queries';
import { meritOfGround, pain, worthOf } from './appraisal';

/** How many of each kind of turn are thought through to the turn after. */
const SHORTLIST = { acts: 5, waits: 3, items: 2 };
/** A gain next turn counts for less than one now. */
const DISCOUNT = 0.7;
/** Next turn is seldom worth more than this, so an option that is further behind is not thought through. */
const HOPE = 8;
/** What it costs to use an item, from the last one to one of a full pack, which frees a slot for the next find. */
const ITEM_PRICE = { last: 4, spare: 0 };
/** A salve can wait for the end of the fight, so it costs about what it would give then. */
const SALVE_PRICE = 24;
/** While there is room in the pack, items are looked at only when the best turn without them is worse than this, or health is this low. */
const TROUBLE = { worth: -1, health: 3 };

export interface Situation {
  readonly queries: PlayerQueries;
  /** Whether it looks into the monsters' next phase. */
  readonly looksAhead: boolean;
  /** Whether it fights with strikes alone. It still climbs and leaps to get about. */
  readonly onlyStrikes: boolean;
  readonly items: readonly ItemName[];
  /** There will be no later use for items. */
  readonly isLastFight: boolean;
  /** The turns since the bot last got anywhere. */
  readonly idleTurns: number;
  /** What it is worth to end the turn on a cell, for being nearer to where the bot wants to be. */
  progressAt(cell: number): number;
  /** A little noise, which grows in a stand-off so that no two turns of it need be alike. */
  whim(): number;
}

interface Option {
  readonly commands: readonly Command[];
  readonly worth: number;
}

const WAIT: Command = { type: 'wait' };
const WORST: Option = { commands: [WAIT], worth: -Infinity };

/** The commands of the best turn: each option is previewed, and the best few are followed a turn further. */
export function chooseTurn(situation: Situation): readonly Command[] {
  const { queries, items, isLastFight } = situation;
  const plain = [...best(acts(situation), SHORTLIST.acts), ...best(waits(situation), SHORTLIST.waits)];
  const choice = thinkThrough(plain, situation, WORST);
  const isInTrouble = choice.worth < TROUBLE.worth || queries.view.hero.health <= TROUBLE.health;
  if (!isInTrouble && !isLastFight && items.length < PACK_SLOTS) return choice.commands;
  return thinkThrough(best(uses(situation), SHORTLIST.items), situation, choice).commands;
}

/** Looks one turn ahead for each option, and returns the best of them and `rival`. */
function thinkThrough(options: Option[], situation: Situation, rival: Option): Option {
  const { queries, looksAhead } = situation;
  let choice = rival;
  for (const { commands, worth: gain } of best(options, options.length)) {
    if (gain + DISCOUNT * HOPE < choice.worth) break;
    const prospects = looksAhead ? queries.forecast(commands, (next) => prospectsOf(next, situation)) : 0;
    const worth = gain + situation.whim() + DISCOUNT * prospects;
    if (worth > choice.worth) choice = { commands, worth };
  }
  return choice;
}

function best(options: Option[], count: number): Option[] {
  return options.sort((first, second) => second.worth - first.worth).slice(0, count);
}

function acts(situation: Situation): Option[] {
  return openingsOf(situation.queries, situation.onlyStrikes).flatMap((act) => optionOf(act, situation, 0));
}

function openingsOf(queries: PlayerQueries, onlyStrikes: boolean): Act[] {
  if (!onlyStrikes) return queries.openings();
  const isFree = ({ target }: Act): boolean => !foesOf(queries.view).some(({ cell }) => cell === target);
  return [...queries.openings(['strike']), ...queries.openings(['climb', 'leap']).filter(isFree)];
}

function waits(situation: Situation): Option[] {
  const { queries, idleTurns } = situation;
  const { view } = queries;
  // What the marks do to other monsters hardly depends on where the hero stands.
  const trial = queries.trial(WAIT);
  const effects = trial?.effects.filter(({ id }) => id !== view.hero.id) ?? [];
  const friendlyFire = trial ? worthOf({ ...trial, effects }, view, idleTurns) : 0;
  return view.reach.map((to) => ({
    commands: to === view.hero.cell ? [WAIT] : [{ type: 'move', to }, WAIT],
    worth: friendlyFire - pain(harmAt(to, queries), view, idleTurns) + meritOf(to, situation),
  }));
}

/** The best use of each item, among the few targets that are nearest to foes or furthest from them. */
function uses(situation: Situation): Option[] {
  const { queries, items, isLastFight } = situation;
  const foes = foesOf(queries.view);
  const gapToFoes = (cell: number): number =>
    Math.min(...foes.map((foe) => distance(queries.cells, foe.cell, cell)));
  const scarcity = Math.max(0, PACK_SLOTS - items.length) / (PACK_SLOTS - 1);
  const itemPrice = ITEM_PRICE.spare + scarcity * (ITEM_PRICE.last - ITEM_PRICE.spare);
  return [...new Set(items)].flatMap((item) => {
    const targets = queries.targets({ item }).sort((first, second) => gapToFoes(first) - gapToFoes(second));
    const underfoot = targets.filter((cell) => cell === queries.view.hero.cell);
    const tried = new Set([...targets.slice(0, foes.length + 2), ...targets.slice(-2), ...underfoot]);
    const price = item === 'mend' ? SALVE_PRICE : itemPrice;
    const use = (target: number): Option[] =>
      optionOf({ type: 'use', item, target }, situation, isLastFight ? 0 : price);
    return best([...tried].flatMap(use), 1);
  });
}

function optionOf(command: Command, situation: Situation, price: number): Option[] {
  const { queries, idleTurns } = situation;
  const trial = queries.trial(command);
  if (!trial) return [];
  const worth = worthOf(trial, queries.view, idleTurns) + meritOf(trial.stop, situation) - price;
  return [{ commands: [command], worth }];
}

/** The worth of the best that could be done next turn. */
function prospectsOf(next: PlayerQueries, { onlyStrikes, idleTurns }: Situation): number {
  const { view } = next;
  if (view.status.ending) return view.status.ending.result === 'won' ? HOPE : 0;
  if (!view.status.threatened) return 0;
  let worth = -Infinity;
  for (const act of likelyAttacks(next, onlyStrikes)) {
    const trial = next.trial(act);
    if (trial) worth = Math.max(worth, worthOf(trial, view, idleTurns));
  }
  for (const cell of view.reach.toReversed())
    if (worth < 0) worth = Math.max(worth, -pain(harmAt(cell, next), view, idleTurns));
  return worth;
}

/** Previews are most of a bot's cost, so of the places to strike or throw from it tries only the highest unmarked one. */
function likelyAttacks(queries: PlayerQueries, onlyStrikes: boolean): Act[] {
  const { view, cells } = queries;
  const isMarked = (cell: number): boolean => view.marks.some((mark) => mark.cells.includes(cell));
  const meritOfStand = ({ from }: Act): number => elevationAt(cells, from) - (isMarked(from) ? MAX_DIGIT : 0);
  const foes = foesOf(view).map(({ cell }) => cell);
  const attacks = openingsOf(queries, onlyStrikes)
    .filter(({ target }) => foes.includes(target) || terrainAt(cells, target).loose)
    .sort((first, second) => meritOfStand(second) - meritOfStand(first));
  return attacks.filter(
    (act) =>
      (act.action !== 'strike' && act.action !== 'throw') ||
      act === attacks.find(({ action, target }) => action === act.action && target === act.target),
  );
}

/** The health that it would cost to end the turn on a cell within reach. */
function harmAt(to: number, queries: PlayerQueries): number {
  const { hero, marks } = queries.view;
  if (marks.length === 0) return 0;
  return queries.harm(to === hero.cell ? WAIT : { type: 'move', to }) ?? hero.health;
}

function meritOf(cell: number, { queries, progressAt }: Situation): number {
  return progressAt(cell) + meritOfGround(queries.cells, cell);
}
