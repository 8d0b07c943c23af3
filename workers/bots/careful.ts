import { PACK_SLOTS } from '../../src/shared/content/economy';
import { ITEMS, type ItemName } from '../../src/shared/content/items';
import { LAST_DEPTH } from '../../src/shared/content/regions';
import type { Family } from '../../src/shared/content/relics';
import { Fog, fogAt, isStairsDown, isWalkable, terrainAt } from '../../src/shared/grid/cells';
import { distance } from '../../src/shared/grid/hex';
import type { Command } from '../../src/shared/protocol/commands';
import { type Choice, foesOf, type View } from '../../src/shared/protocol/view';
import { doorsBeside } from '../game/rules/dungeon/room-shape';
import { isEdgeOfKnown } from '../game/rules/movement/routes';
import type { Random } from '../random';
import { stepsToward } from './appraisal';
import { type Bot, facesGuardian, foesFaced, type Seat } from './bot';
import { bestOmen, choiceUnderfoot, waresWanted, woundsOf } from './choices';
import { chooseTurn } from './choose-turn';

/** The one habit, if any, of a player who is otherwise careful. */
export type Habit = 'followsSolver' | 'rushes' | 'brawls' | null;

/** After this many idle turns it varies its play and, if no doors hold it, leaves its foes behind. */
const STAND_OFF_TURNS = 4;
/** No strike reaches some foes, so after this many idle turns even a brawler uses its other actions. */
const BRAWLING_TURNS = 20;
const WHIM = 0.3;
/** What a step toward a foe is worth, for each idle turn; and what a step is worth when it is leaving. */
const HASTE = { closing: 0.1, leaving: 1 };
/** It makes for a vault only with this much health, and gives up if guards keep it away for this many idle turns. */
const VAULT = { health: 4, turns: 40 };

/** Plays to win: clears every room, takes what it finds, and fights by looking ahead through previews. */
export class CarefulBot implements Bot {
  readonly #random: Random;
  readonly #habit: Habit;
  readonly #family: Family | undefined;
  /** The commands that are left of the turn that it has chosen. */
  #planned: Command[] = [];
  /** By cell, what was on offer when it last stood there, on this floor. */
  readonly #offers = new Map<number, readonly Choice[]>();
  #depth = 0;
  /** The turns that it has fought since it last entered a room or a floor, or wounded a foe more deeply than before. */
  #idleTurns = 0;
  readonly #lowestHealth = new Map<number, number>();

  constructor(random: Random, habit: Habit, family?: Family) {
    this.#family = family;
    this.#random = random;
    this.#habit = habit;
  }

  next(seat: Seat): Command {
    const { view, queries } = seat;
    this.#note(view);
    const { fight } = view.status;
    if (this.#habit === 'followsSolver' && fight?.par && fight.turn === 1 && this.#planned.length === 0)
      this.#planned = [...(seat.solve?.() ?? [])];
    const planned = this.#planned.shift();
    if (planned) return planned;
    const choice = choiceUnderfoot(view, this.#random, this.#family);
    if (choice) return choice.command;
    const isCalm = !view.status.threatened && !view.marks.some(({ cells }) => cells.includes(view.hero.cell));
    const isLeaving = !view.status.fight && this.#idleTurns > STAND_OFF_TURNS;
    for (const command of isCalm ? this.#errands(seat) : isLeaving ? exits(view) : [])
      if (queries.plan(command).ok) return command;
    this.#planned = [...this.#fight(seat)];
    return this.#planned.shift() as Command;
  }

  #note({ floor, hero, monsters, status }: View): void {
    if (floor.depth !== this.#depth) for (const notes of [this.#offers, this.#lowestHealth]) notes.clear();
    if (floor.depth !== this.#depth || status.fight?.turn === 1) this.#idleTurns = 0;
    this.#depth = floor.depth;
    this.#offers.set(hero.cell, status.choices);
    for (const { id, health } of monsters) {
      const lowest = this.#lowestHealth.get(id) ?? health;
      if (health < lowest) this.#idleTurns = 0;
      this.#lowestHealth.set(id, Math.min(lowest, health));
    }
  }

  #items({ hero }: View): readonly ItemName[] {
    return this.#habit === 'brawls' ? [] : (hero.items as ItemName[]);
  }

  /** What it would do while nothing threatens it, best first. The rules refuse those that are done, or out of reach. */
  *#errands({ view, queries }: Seat): Generator<Command> {
    const { hero, cells, monsters } = view;
    const isWorthMending = woundsOf(hero) >= ITEMS.mend.power / (hero.items.length < PACK_SLOTS ? 1 : 2);
    if (isWorthMending && this.#items(view).includes('mend'))
      yield { type: 'use', item: 'mend', target: hero.cell };
    const clicksOn = (targets: readonly number[]): Command[] =>
      targets.flatMap((cell) => {
        const command = queries.commandFor({ cell });
        return command.ok && cell !== hero.cell ? command.value : [];
      });
    // A hunter that cannot come down from a cliff still follows along its edge, and would block every climb.
    const hunters = foesOf(view).flatMap(({ state, cell }) => (state === 'hunt' ? cell : []));
    yield* clicksOn(hunters.filter((cell) => distance(cells, cell, hero.cell) === 1));
    yield { type: 'explore' };

    const vaults = clicksOn(
      [...cells.words.keys()].filter((cell) => terrainAt(cells, cell).feature === 'vault'),
    );
    const rooms = clicksOn(monsters.filter(({ frozen }) => frozen).map(({ cell }) => cell));
    const isBold = hero.health >= VAULT.health && this.#idleTurns < VAULT.turns;
    yield* vaults.filter(({ type }) => type === 'move' || isBold);
    yield* rooms.filter((room) => !vaults.some((vault) => JSON.stringify(vault) === JSON.stringify(room)));
    for (const [to, choices] of this.#offers)
      if (waresWanted(choices, hero, this.#family).length > 0) yield { type: 'move', to };
    yield bestOmen(view)?.command ?? { type: 'descend' };

    // Something bars the way to the end of the floor.
    yield* rooms;
    yield* clicksOn(foesOf(view).map(({ cell }) => cell));
  }

  #fight({ view, queries }: Seat): readonly Command[] {
    const { hero, cells, floor, status } = view;
    const idleTurns = this.#idleTurns++;
    // In a stand-off it takes turns at closing in and at getting away. In a room, that draws its foes to other ground.
    const patience = status.fight ? 3 * STAND_OFF_TURNS : STAND_OFF_TURNS;
    const isGettingAway = idleTurns > patience && Math.floor(idleTurns / STAND_OFF_TURNS) % 3 > 0;
    const ways = isGettingAway && !status.fight ? waysOn(view) : [];
    const steps = stepsToward(
      cells,
      ways.length > 0 ? ways : foesFaced(view).map(({ cell }) => cell),
      hero.cell,
    );
    const stepsFrom = (cell: number): number => steps.get(cell) ?? steps.size;
    const hasteToFoes = isGettingAway ? -HASTE.leaving : HASTE.closing * Math.max(1, idleTurns);
    const haste = ways.length > 0 ? HASTE.leaving : hasteToFoes;
    return chooseTurn({
      queries,
      looksAhead: this.#habit !== 'rushes',
      onlyStrikes: this.#habit === 'brawls' && idleTurns < BRAWLING_TURNS,
      items: this.#items(view),
      isLastFight: floor.depth === LAST_DEPTH && facesGuardian(view),
      idleTurns,
      progressAt: (cell) => haste * (stepsFrom(hero.cell) - stepsFrom(cell)),
      whim: () => WHIM * this.#random.between(0, Math.max(0, idleTurns - STAND_OFF_TURNS)),
    });
  }
}

/** The commands that would get it away from a hall's foes. */
function exits(view: View): Command[] {
  const rooms = view.status.choices.filter(({ kind }) => kind === 'room').map(({ command }) => command);
  return [...rooms, bestOmen(view)?.command ?? { type: 'descend' }];
}

/** The stairs or, until they are found, the doors and the edge of the known ground. */
function waysOn({ cells, status }: View): number[] {
  const all = [...cells.words.keys()].filter(
    (cell) => isWalkable(cells, cell) && fogAt(cells, cell) === Fog.clear,
  );
  const stairs = status.stairsOpen ? all.filter((cell) => isStairsDown(cells, cell)) : [];
  const isWayOn = (cell: number): boolean =>
    isEdgeOfKnown(cells, cell) || doorsBeside(cells, cell).length > 0;
  return stairs.length > 0 ? stairs : all.filter(isWayOn);
}
