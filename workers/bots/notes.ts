import type { Choice, View } from '../../src/shared/protocol/view';

/** What a bot remembers of the floor that it is on. */
export class Notes {
  readonly depth: number;
  /** By cell, what was on offer when it last stood there. */
  readonly offers = new Map<number, readonly Choice[]>();
  readonly #attempts = new Set<string>();
  readonly #lowestHealth = new Map<number, number>();
  /** By monster, the commands spent on creeping up on it. */
  readonly stalked = new Map<number, number>();
  readonly #trodden = new Set<number>();
  #turn = 0;
  /** The last turn in which it was getting somewhere. */
  lastProgress: number;
  camp: number | undefined;
  vantage: number | undefined;
  /** Where it is roaming to. */
  goal: number | undefined;

  constructor({ floor, status }: View) {
    this.depth = floor.depth;
    this.lastProgress = status.turn;
  }

  /** To run or walk on to a new cell is progress, and to come back to one is not. */
  tread(cell: number, turn: number): void {
    if (!this.#trodden.has(cell)) this.lastProgress = turn;
    this.#trodden.add(cell);
  }

  attempt({ status, hero }: View, action: string): void {
    this.#attempts.add(`${status.turn} ${hero.cell} ${action}`);
  }

  /** An action that neither moved the hero nor ended the turn has met something unseen. */
  isThwarted({ status, hero }: View, action: string): boolean {
    return this.#attempts.has(`${status.turn} ${hero.cell} ${action}`);
  }

  update({ hero, monsters, status }: View): void {
    for (const monster of monsters) {
      // Damage that is mended, and dealt again, is no progress.
      const lowest = this.#lowestHealth.get(monster.id) ?? monster.health;
      if (monster.health < lowest) this.lastProgress = status.turn;
      this.#lowestHealth.set(monster.id, Math.min(lowest, monster.health));
    }
    // A walk of several turns was not a stand-off.
    if (status.turn > this.#turn + 1) this.lastProgress = status.turn;
    this.#turn = status.turn;
    this.offers.set(hero.cell, status.choices);
    if (!status.threatened && monsters.length === 0) this.camp = undefined;
  }
}
