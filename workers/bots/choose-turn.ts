import { PACK_SLOTS } from '../../src/shared/content/economy';
import { ITEMS, type ItemName } from '../../src/shared/content/items';
import { type Cells, elevationAt, MAX_DIGIT, terrainAt } from '../../src/shared/grid/cells';
import { distance } from '../../src/shared/grid/hex';
import type { Command } from '../../src/shared/protocol/commands';
import { foesOf } from '../../src/shared/protocol/view';
import type { Act } from '../game/queries/aim';
import type { PlayerQueries } from '../game/queries/player-queries';
import { damageMarkedOn, type Mood, meritOfGround, pain, worthOf } from './appraisal';

/** How many of each kind of turn are thought through to the turn after. */
const SHORTLIST = { acts: 4, waits: 3, items: 2 };
/** A gain next turn is less sure than one now. */
const DISCOUNT = 0.7;
/** Next turn is seldom worth more than this, so an option that is further behind is not thought through. */
const HOPE = 8;
/** Finishing a climb is worth as much as this many steps. */
const PERSISTENCE = 4;
/** What it costs to use an item, from the last one to one of a full pack, which frees a slot for the next find. */
const ITEM_PRICE = { last: 4, spare: -1 };
/** A cure can wait for the end of the fight, so it costs about what it would give then. */
const CURE_PRICE = 26;
/** While there is room in the pack, items are looked at only when the best turn without them is worse than this, or health is this low. */
const TROUBLE = { worth: -1, health: 3 };

export interface Situation extends Mood {
  readonly queries: PlayerQueries;
  /** Whether it looks into the monsters' next phase. */
  readonly looksAhead: boolean;
  readonly cells: Cells;
  readonly actions: readonly string[];
  readonly items: readonly ItemName[];
  /** There will be no later use for items. */
  readonly isLastFight: boolean;
  /** The cell on or beside which it wants to do its fighting, if there is one. */
  readonly camp?: number;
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
const WORST: Option = { commands: [WAIT], worth: -Infinity };

/** The commands of the best turn: each option is previewed, and the best few are followed a turn further. */
export function chooseTurn(situation: Situation): readonly Command[] {
  const { queries, items, isLastFight } = situation;
  const { camp, cells } = situation;
  const isAtCamp = ({ from }: Act): boolean => camp === undefined || distance(cells, from, camp) <= 1;
  const plain = [
    ...best(acts(situation, isAtCamp), SHORTLIST.acts),
    ...best(waits(situation), SHORTLIST.waits),
  ];
  let choice = thinkThrough(plain, situation);
  // A camper fights elsewhere only to get out of trouble.
  if (camp !== undefined && choice.worth < TROUBLE.worth)
    choice = thinkThrough(
      best(
        acts(situation, (act) => !isAtCamp(act)),
        SHORTLIST.acts,
      ),
      situation,
      choice,
    );
  const isInTrouble = choice.worth < TROUBLE.worth || queries.view.hero.health <= TROUBLE.health;
  const hasPlenty = queries.view.status.threatened && (isLastFight || items.length >= PACK_SLOTS - 1);
  if (!isInTrouble && !hasPlenty) return choice.commands;
  return thinkThrough(best(uses(situation), SHORTLIST.items), situation, choice).commands;
}

/** The best of the options and their rival, once the next turn is counted in. */
function thinkThrough(options: Option[], situation: Situation, rival = WORST): Option {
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

function acts(situation: Situation, isWanted: (act: Act) => boolean): Option[] {
  const { queries, actions, heading } = situation;
  const isInDanger = damageMarkedOn(queries.view.hero.cell, queries.view) > 0;
  const isOnTheWay = ({ from, target }: Act): boolean =>
    heading.includes(from) && heading[heading.indexOf(from) + 1] === target;
  const isUseful = (act: Act): boolean =>
    hasTarget(act, queries, situation.cells) ||
    (isInDanger && act.action === 'leap') ||
    isOnTheWay(act) ||
    isUnderWay(act, queries);
  return queries
    .openings(actions)
    .filter((act) => isWanted(act) && isUseful(act))
    .flatMap((act) =>
      optionOf(act, situation, isUnderWay(act, queries) ? -PERSISTENCE * situation.haste : 0),
    );
}

function waits(situation: Situation): Option[] {
  const { queries } = situation;
  const { view } = queries;
  // What the marks do to other monsters hardly depends on where the hero stands.
  const { effects = [], pay = 0 } = queries.trial(WAIT) ?? {};
  const friendlyFire = worthOf(
    { effects: effects.filter(({ id }) => id !== view.hero.id), pay },
    view,
    situation,
  );
  return view.reach.map((to) => ({
    commands: to === view.hero.cell ? [WAIT] : [{ type: 'move', to }, WAIT],
    worth: friendlyFire - pain(damageMarkedOn(to, view), view, situation) + meritOf(to, situation),
  }));
}

/** The best use of each item, among the few targets that are nearest to foes or furthest from them. */
function uses(situation: Situation): Option[] {
  const { queries, items, cells } = situation;
  const foes = foesOf(queries.view);
  const gapToFoes = (cell: number): number => Math.min(...foes.map((foe) => distance(cells, foe.cell, cell)));
  const scarcity = situation.isLastFight ? 0 : Math.max(0, PACK_SLOTS - items.length) / (PACK_SLOTS - 1);
  const itemPrice = ITEM_PRICE.spare + scarcity * (ITEM_PRICE.last - ITEM_PRICE.spare);
  return [...new Set(items)].flatMap((item) => {
    const targets = queries.targets({ item }).sort((first, second) => gapToFoes(first) - gapToFoes(second));
    const underfoot = targets.filter((cell) => cell === queries.view.hero.cell);
    const tried = new Set([...targets.slice(0, foes.length + 2), ...targets.slice(-2), ...underfoot]);
    const curePrice = situation.isLastFight ? 0 : CURE_PRICE;
    const price = ITEMS[item].effect === 'heal' ? curePrice : itemPrice;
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
  const worth = worthOf(preview, situation.queries.view, situation) + meritOf(end, situation) - price;
  return [{ commands: [command], worth }];
}

/** The worth of the best that could be done next turn. */
function prospectsOf(next: PlayerQueries, situation: Situation): number {
  const { view } = next;
  if (view.status.ending) return 0;
  let worth = -Math.min(...view.reach.map((cell) => pain(damageMarkedOn(cell, view), view, situation)));
  if (foesOf(view).length === 0) return worth;
  for (const act of likelyAttacks(next, situation)) {
    const preview = next.trial(act);
    if (preview) worth = Math.max(worth, worthOf(preview, view, situation));
  }
  return worth;
}

/** Previews are most of a bot's cost, so of the places to strike or throw from it tries only the safest and highest. */
function likelyAttacks(queries: PlayerQueries, { actions, cells }: Situation): Act[] {
  const { view } = queries;
  const meritOfStand = ({ from }: Act): number =>
    elevationAt(cells, from) - MAX_DIGIT * damageMarkedOn(from, view);
  const attacks = queries
    .openings(actions.filter((action) => action !== 'climb'))
    .filter((act) => hasTarget(act, queries, cells));
  attacks.sort((first, second) => meritOfStand(second) - meritOfStand(first));
  return attacks.filter(
    (act) =>
      (act.action !== 'strike' && act.action !== 'throw') ||
      act === attacks.find(({ action, target }) => action === act.action && target === act.target),
  );
}

/** Whether this would finish a climb. */
function isUnderWay(act: Act, queries: PlayerQueries): boolean {
  return (
    act.action === 'climb' && act.from === queries.view.hero.cell && queries.trial(act)?.stop === act.target
  );
}

/** Whether it is aimed at a foe, a boulder or a keg. */
function hasTarget({ target }: Act, { view }: PlayerQueries, cells: Cells): boolean {
  return (
    terrainAt(cells, target).loose || view.monsters.some(({ cell, health }) => cell === target && health > 0)
  );
}

function meritOf(cell: number, { cells, heading, haste }: Situation): number {
  return haste * Math.max(0, heading.indexOf(cell)) + meritOfGround(cells, cell);
}
