import { ITEMS, type ItemName } from '../../src/shared/content/items';
import { type Family, RELICS, type RelicName } from '../../src/shared/content/relics';
import { distance } from '../../src/shared/grid/hex';
import type { Command } from '../../src/shared/protocol/commands';
import type { MonsterView, View } from '../../src/shared/protocol/view';
import type { Random } from '../random';
import { livingFoes } from './appraisal';
import type { Bot, Seat } from './bot';
import { chooseTurn, type Situation } from './choose-turn';
import { errandAt, errandFor, headingTo, highestGroundNear, nextErrand, vantageNear } from './errands';
import { Notes } from './notes';

/** The one bad habit, if any, of a player who is otherwise careful. */
export type Habit = 'rushes' | 'brawls' | 'runs' | 'camps' | null;

/** With fewer turns than this on the countdown, it stops exploring for its own sake. */
const TIME_TO_LEAVE = 60;
/** How many turns it spends on creeping up on one monster. */
const STALKING_TURNS = 4;
/** After this many turns of getting nowhere, even a runner fights whoever is there. */
const CORNERED_TURNS = 4;
const STAND_OFF_TURNS = 6;
const WHIM = 0.2;
/** What a step is worth when getting somewhere is the aim, and when closing on a foe, for each turn of waiting. */
const HASTE = { urgent: 1, luring: 0.7, closing: 0.05 };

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

    // It picks relics blindly, so that results by relic say something about the relics.
    const wares = status.choices.filter(
      ({ kind, name, shards, unavailable }) =>
        shards > 0 &&
        !unavailable &&
        (kind !== 'relic' || !this.#family || RELICS[name as RelicName].family === this.#family),
    );
    if (wares.length > 0 && this.#habit !== 'runs') return this.#random.pick(wares).command;
    if (errandFor(seat, { type: 'descend' })?.path.length === 1 && this.#isLeaving(seat))
      return { type: 'descend' };
    if (rest?.cell === hero.cell && monsters.length <= rest.monsters) return { type: 'wait' };

    const isCamping = this.#habit === 'camps' && notes.monsters.size > 0;
    if (status.threatened || isCamping || this.#isStalking(seat.view, notes)) return this.#fight(seat, notes);
    notes.lastProgress = status.turn;
    return (
      this.#cure(seat.view) ??
      nextErrand(seat, notes, this.#random, this.#isHurried(seat.view))?.command ?? { type: 'wait' }
    );
  }

  #wants(foe: MonsterView, impatience = 0): boolean {
    return this.#habit !== 'runs' || foe.keeper || impatience > CORNERED_TURNS;
  }

  #isStalking(view: View, { stalked }: Notes): boolean {
    const prey = livingFoes(view).find(
      (foe) => this.#wants(foe) && (stalked.get(foe.id) ?? 0) < STALKING_TURNS,
    );
    if (prey) stalked.set(prey.id, (stalked.get(prey.id) ?? 0) + 1);
    return prey !== undefined;
  }

  #isHurried({ status }: View): boolean {
    return this.#habit === 'runs' || status.countdown < TIME_TO_LEAVE;
  }

  #isLeaving(seat: Seat): boolean {
    const { stairsOpen, threatened } = seat.view.status;
    return (
      stairsOpen && (this.#isHurried(seat.view) || (!threatened && !errandFor(seat, { type: 'explore' })))
    );
  }

  #fight(seat: Seat, notes: Notes): Command {
    const { view, queries } = seat;
    const impatience = view.status.turn - notes.lastProgress;
    const isBrawler = this.#habit === 'brawls';
    const actions = isBrawler ? ['strike'] : view.hero.actions.map(({ name }) => name);
    const bearing = this.#bearing(seat, notes, impatience);
    const [first] = chooseTurn({
      ...bearing,
      queries,
      looksAhead: this.#habit !== 'rushes',
      cells: view.cells,
      actions: actions.filter((action) => !notes.isThwarted(view, action)),
      items: isBrawler ? [] : (view.hero.items as ItemName[]),
      wants: (foe) => this.#wants(foe, impatience),
      impatience,
      whim: () => WHIM * this.#random.between(0, Math.max(0, impatience - STAND_OFF_TURNS)),
    });
    if (first.type === 'act') notes.attempt(view, first.action);
    if (first.type !== 'move') return first;
    this.#rest = { cell: first.to, monsters: view.monsters.length };
    if (bearing.haste === HASTE.urgent && !notes.trodden.has(first.to)) notes.lastProgress = view.status.turn;
    notes.trodden.add(first.to);
    return first;
  }

  /** Where it would like to get to during a fight, and how badly. */
  #bearing(seat: Seat, notes: Notes, impatience: number): Pick<Situation, 'heading' | 'haste'> {
    const { view } = seat;
    if (this.#habit === 'camps' && notes.monsters.size > 0) {
      notes.camp ??= highestGroundNear(seat);
      return { heading: headingTo(seat, notes.camp), haste: HASTE.urgent };
    }
    const gapTo = ({ cell }: MonsterView): number => distance(view.cells, view.hero.cell, cell);
    const [prey] = livingFoes(view)
      .filter((foe) => this.#wants(foe, impatience))
      .sort((first, second) => gapTo(first) - gapTo(second));
    const isPressed = view.status.countdown === 0 || this.#habit === 'runs';
    const isRunning = this.#isLeaving(seat) || (isPressed && !livingFoes(view).some(({ keeper }) => keeper));
    if (isRunning && impatience <= CORNERED_TURNS) {
      return { heading: nextErrand(seat, notes, this.#random, true)?.path ?? [], haste: HASTE.urgent };
    }
    // In a stand-off it takes turns at pressing on and at drawing the foe to better ground.
    if (Math.floor(impatience / STAND_OFF_TURNS) % 2 === 1) {
      notes.vantage ??= vantageNear(seat, this.#random);
      return { heading: headingTo(seat, notes.vantage), haste: HASTE.luring };
    }
    notes.vantage = undefined;
    return {
      heading: (prey && errandAt(seat, prey.cell)?.path) ?? [],
      haste: HASTE.closing * (1 + impatience),
    };
  }

  #cure({ hero }: View): Command | undefined {
    const item = (hero.items as ItemName[]).find((name) => {
      const { effect, power } = ITEMS[name];
      return effect === 'heal' && hero.maxHealth - hero.health >= power;
    });
    return item && this.#habit !== 'brawls' ? { type: 'use', item, target: hero.cell } : undefined;
  }
}
