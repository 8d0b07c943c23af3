import { PACK_SLOTS } from '../../src/shared/content/economy';
import { ITEMS, type ItemName } from '../../src/shared/content/items';
import { MONSTERS, type MonsterName } from '../../src/shared/content/monsters';
import { LAST_DEPTH } from '../../src/shared/content/regions';
import type { Family } from '../../src/shared/content/relics';
import { distance } from '../../src/shared/grid/hex';
import type { Command } from '../../src/shared/protocol/commands';
import { foesOf, type MonsterView, type View } from '../../src/shared/protocol/view';
import type { Random } from '../random';
import { carriesShards, damageMarkedOn, isBroken } from './appraisal';
import type { Bot, Seat } from './bot';
import { choiceUnderfoot, woundsOf } from './choices';
import { chooseTurn, type Situation } from './choose-turn';
import {
  campNear,
  descent,
  type Errand,
  errandAt,
  errandFor,
  headingTo,
  shrineErrand,
  vantageNear,
  vaultErrand,
  wayOut,
} from './errands';
import { Notes } from './notes';

/** The one bad habit, if any, of a player who is otherwise careful. */
export type Habit = 'rushes' | 'brawls' | 'runs' | 'camps' | null;

type Bearing = Pick<Situation, 'heading' | 'haste' | 'camp'>;

/** With fewer turns than this on the countdown, it stops exploring for its own sake. */
const TIME_TO_LEAVE = 20;
/** How many turns it spends on creeping up on one monster. */
const STALKING_TURNS = 4;
/** After this many turns of getting nowhere, even a runner fights whoever is there. */
const CORNERED_TURNS = 4;
const STAND_OFF_TURNS = 6;
/** A camper waits this many turns for a foe to come, while the countdown is above this. */
const CAMPING = { patience: 4, countdown: 30 };
const WHIM = 0.2;
/** What a step is worth when getting somewhere is the aim, and when closing on a foe, for each turn of waiting. */
const HASTE = { urgent: 1, luring: 0.7, stalking: 0.3, closing: 0.05 };

/** Plays to win: explores, takes what it finds, and fights by looking ahead through previews. */
export class CarefulBot implements Bot {
  readonly #random: Random;
  readonly #habit: Habit;
  readonly #family: Family | undefined;
  #notes: Notes | undefined;
  /** The cell at which the move just sent should end the turn, and how many monsters were in view then. */
  #rest: { cell: number; monsters: number } | undefined;

  constructor(random: Random, habit: Habit, family?: Family) {
    this.#family = family;
    this.#random = random;
    this.#habit = habit;
  }

  next(seat: Seat): Command {
    const { hero, status, monsters, floor } = seat.view;
    const notes = this.#notes?.depth === floor.depth ? this.#notes : new Notes(seat.view);
    const rest = this.#rest;
    this.#notes = notes;
    this.#rest = undefined;
    notes.update(seat.view);

    const choice =
      this.#habit === 'runs' ? undefined : choiceUnderfoot(seat.view, this.#random, this.#family);
    if (choice) return choice.command;
    const isGettingNowhere = status.turn - notes.lastProgress > CORNERED_TURNS;
    const exit = status.threatened && (isGettingNowhere || this.#isLeaving(seat.view)) && descent(seat);
    if (exit) return exit.command;
    if (rest?.cell === hero.cell && monsters.length <= rest.monsters) return { type: 'wait' };

    const isInDanger = status.threatened || damageMarkedOn(hero.cell, seat.view) > 0;
    if (isInDanger || this.#isStalking(seat.view, notes) || this.#canCashIn(seat, notes))
      return this.#fight(seat, notes);
    notes.tread(hero.cell, status.turn);
    const command = this.#cure(seat.view) ?? this.#errand(seat, notes)?.command;
    // A click on a foe beyond a cliff climbs or leaps at it, which a brawler does not do.
    const isBarred = this.#habit === 'brawls' && command?.type === 'act' && command.action !== 'strike';
    return command && !isBarred ? command : { type: 'wait' };
  }

  #wants(foe: MonsterView, impatience = 0): boolean {
    if (this.#habit === 'runs') return foe.keeper || impatience > CORNERED_TURNS;
    return !isBroken(foe) || carriesShards(foe);
  }

  #isStalking(view: View, { stalked }: Notes): boolean {
    const prey = foesOf(view).find((foe) => this.#wants(foe) && (stalked.get(foe.id) ?? 0) < STALKING_TURNS);
    if (prey) stalked.set(prey.id, (stalked.get(prey.id) ?? 0) + 1);
    return prey !== undefined;
  }

  #actions(view: View, notes: Notes): string[] {
    const actions = this.#habit === 'brawls' ? ['strike'] : view.hero.actions.map(({ name }) => name);
    return actions.filter((action) => !notes.isThwarted(view, action));
  }

  /** A broken monster is not worth a chase, but it is worth a turn that pays. */
  #canCashIn({ view, queries }: Seat, notes: Notes): boolean {
    if (this.#habit === 'runs' || !foesOf(view).some(isBroken)) return false;
    return queries.openings(this.#actions(view, notes)).some((act) => (queries.trial(act)?.pay ?? 0) > 0);
  }

  #errand(seat: Seat, notes: Notes): Errand | undefined {
    if (this.#isHurried(seat.view)) return wayOut(seat, notes, this.#random);
    return (
      vaultErrand(seat, notes) ??
      errandFor(seat, { type: 'explore' }) ??
      shrineErrand(seat, notes, this.#family) ??
      wayOut(seat, notes, this.#random)
    );
  }

  #isHurried({ status }: View): boolean {
    return this.#habit === 'runs' || status.countdown < TIME_TO_LEAVE;
  }

  #isLeaving(view: View): boolean {
    return view.status.stairsOpen && this.#isHurried(view);
  }

  #fight(seat: Seat, notes: Notes): Command {
    const { view, queries } = seat;
    const impatience = view.status.turn - notes.lastProgress;
    const bearing = this.#bearing(seat, notes, impatience);
    const [first] = chooseTurn({
      ...bearing,
      queries,
      looksAhead: this.#habit !== 'rushes',
      cells: view.cells,
      actions: this.#actions(view, notes),
      items: this.#habit === 'brawls' ? [] : (view.hero.items as ItemName[]),
      wants: (foe) => this.#wants(foe, impatience),
      isLastFight: view.floor.depth === LAST_DEPTH && foesOf(view).some(({ keeper }) => keeper),
      impatience,
      whim: () => WHIM * this.#random.between(0, Math.max(0, impatience - STAND_OFF_TURNS)),
    });
    if (first.type === 'act') notes.attempt(view, first.action);
    if (first.type !== 'move') return first;
    this.#rest = { cell: first.to, monsters: view.monsters.length };
    if (bearing.haste === HASTE.urgent) notes.tread(first.to, view.status.turn);
    return first;
  }

  /** Where it would like to get to during a fight, and how badly. */
  #bearing(seat: Seat, notes: Notes, impatience: number): Bearing {
    const { view } = seat;
    // A camper goes out to wake its foes, and again to fetch those that will not come. It gives up when time is short.
    const hasTime = impatience < CAMPING.patience && view.status.countdown > CAMPING.countdown;
    if (this.#habit === 'camps' && view.status.threatened && hasTime) {
      notes.camp ??= campNear(seat);
      return { heading: headingTo(seat, notes.camp), haste: HASTE.urgent, camp: notes.camp };
    }
    const gapTo = ({ cell }: MonsterView): number => distance(view.cells, view.hero.cell, cell);
    const nearest = (foes: readonly MonsterView[]): MonsterView | undefined =>
      foes
        .filter((foe) => this.#wants(foe, impatience))
        .sort((first, second) => gapTo(first) - gapTo(second))[0];
    const carrier = nearest(foesOf(view).filter((foe) => isBroken(foe) && carriesShards(foe)));
    const prey = carrier ?? nearest(foesOf(view)) ?? nearest(view.ghosts);
    const isPressed = view.status.countdown === 0 || this.#habit === 'runs';
    const isRunning = this.#isLeaving(view) || (isPressed && !foesOf(view).some(({ keeper }) => keeper));
    const onward = (): Bearing => ({
      heading: wayOut(seat, notes, this.#random)?.path ?? [],
      haste: HASTE.urgent,
    });
    if (isRunning && impatience <= CORNERED_TURNS) return onward();
    // In a stand-off it takes turns at pressing on and at drawing the foe to better ground.
    const canBeDrawn = prey && MONSTERS[prey.kind as MonsterName].speed > 0;
    if (canBeDrawn && Math.floor(impatience / STAND_OFF_TURNS) % 2 === 1) {
      notes.vantage ??= vantageNear(seat, this.#random);
      return { heading: headingTo(seat, notes.vantage), haste: HASTE.luring };
    }
    notes.vantage = undefined;
    const approach = prey && errandAt(seat, prey.cell);
    // A foe that it cannot get at is left behind.
    if (!approach && (impatience > CORNERED_TURNS || (prey && !canBeDrawn))) return onward();
    return {
      heading: approach?.path ?? [],
      haste:
        (view.status.threatened && !carrier ? HASTE.closing : HASTE.stalking) + HASTE.closing * impatience,
    };
  }

  #cure({ hero }: View): Command | undefined {
    const item = (hero.items as ItemName[]).find((name) => {
      const { effect, power } = ITEMS[name];
      return effect === 'heal' && woundsOf(hero) >= (hero.items.length < PACK_SLOTS ? power : 1);
    });
    return item && this.#habit !== 'brawls' ? { type: 'use', item, target: hero.cell } : undefined;
  }
}
