import { Fog, fogAt } from '../../src/shared/grid/cells';
import type { MonsterView, View } from '../../src/shared/protocol/view';
import { livingFoes } from './appraisal';

/** What a bot remembers of the floor that it is on. */
export class Notes {
  readonly depth: number;
  /** Where each monster was last seen, until it is seen dead or its cell is seen empty. */
  readonly monsters = new Map<number, MonsterView>();
  readonly #attempts = new Set<string>();
  readonly #lowestHealth = new Map<number, number>();
  /** By monster, the commands spent on creeping up on it. */
  readonly stalked = new Map<number, number>();
  /** Where it has ended turns. Running back to such a cell is getting nowhere. */
  readonly trodden = new Set<number>();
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

  attempt({ status, hero }: View, action: string): void {
    this.#attempts.add(`${status.turn} ${hero.cell} ${action}`);
  }

  /** An action that neither moved the hero nor ended the turn has met something unseen. */
  isThwarted({ status, hero }: View, action: string): boolean {
    return this.#attempts.has(`${status.turn} ${hero.cell} ${action}`);
  }

  update({ monsters, cells, status }: View): void {
    for (const monster of monsters) {
      // Damage that is mended, and dealt again, is no progress.
      const lowest = this.#lowestHealth.get(monster.id) ?? monster.health;
      if (monster.health < lowest) this.lastProgress = status.turn;
      this.#lowestHealth.set(monster.id, Math.min(lowest, monster.health));
      this.monsters.delete(monster.id);
    }
    for (const [id, { cell }] of this.monsters)
      if (fogAt(cells, cell) === Fog.inSight) this.monsters.delete(id);
    for (const monster of livingFoes({ monsters })) this.monsters.set(monster.id, monster);
    if (this.monsters.size === 0) this.camp = undefined;
  }
}
